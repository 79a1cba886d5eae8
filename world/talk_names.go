package world

import (
	"slices"
	"strings"
	"unicode"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// bareName takes off the punctuation around a name. No name has any of it.
func bareName(typed string) string { return strings.Trim(typed, ` .,:;!?…"“”()<>[]@`) }

// cutName splits "Bob hi", "Bob, hi", "Bob:hi" or "Bob = hi" into the name and the rest.
func cutName(typed string) (name, rest string) {
	end := strings.IndexFunc(typed, func(r rune) bool { return r == ',' || r == ':' || r == '=' || unicode.IsSpace(r) })
	if end < 0 {
		return bareName(typed), ""
	}
	if name, rest = typed[:end], typed[end:]; strings.ContainsAny(rest[:1], ",:=") {
		rest = rest[1:]
	}
	rest = strings.TrimPrefix(rest, " = ")
	return bareName(name), strings.TrimSpace(rest)
}

func isOneOf(word string, words ...string) bool { return slices.Contains(words, strings.ToLower(word)) }

// cutWord takes one of some words, such as "to", from the front of typed if more follows it.
func cutWord(typed string, words ...string) (rest string, found bool) {
	if word, rest := parse.FirstWord(typed); rest != "" && isOneOf(word, words...) {
		return rest, true
	}
	return typed, false
}

func meansSelf(word string) bool { return isOneOf(word, "me", "myself", "self", "yourself") }

func meansEveryone(word string) bool { return isOneOf(word, "all", "everyone", "everybody") }

// cutCreature splits "the old sexton, hello" into the name of a creature here and the rest.
func (t *talk) cutCreature(p *player, typed string) (name, rest string, found bool) {
	typed, _ = cutWord(typed, "the")
	for _, c := range t.creatures.here(p) {
		for _, name := range append([]string{c.Name}, c.Names...) {
			if rest, ok := cutEndOf(spell.Words(name), typed); ok {
				return c.Name, rest, true
			}
		}
	}
	return "", "", false
}

// cutHearer is cutCreature for a lost soul too.
func (t *talk) cutHearer(p *player, typed string) (name, rest string, found bool) {
	if name, rest, found = t.cutCreature(p, typed); found {
		return name, rest, true
	}
	typed, _ = cutWord(typed, "the")
	for soul := range t.nouns.objects(p, lostSoul, nil) {
		for _, name := range append([]string{soul.name}, soul.others...) {
			if rest, ok := cutEndOf(spell.Words(name), typed); ok {
				return soul.name, rest, true
			}
		}
	}
	return "", "", false
}

// cutEndOf takes the last words of a name from the front of typed. "Old" is not the Old
// Man, but "keeper" is the Keeper of the Keys.
func cutEndOf(name []string, typed string) (rest string, found bool) {
	for first := range name {
		rest, next := typed, first
		for ; next < len(name); next++ {
			word, after := cutName(rest)
			if spell.Bare(word) != name[next] {
				break
			}
			rest = after
		}
		if next > first && (next == len(name) || name[next] == "of") {
			return rest, true
		}
	}
	return "", false
}

// pointToTalk tells p how a creature is spoken with.
func (t *talk) pointToTalk(p *player, style msg.Style, creature string) {
	t.say(p, line(
		span(style, titled(creature)+" is not a player. Try '"), command("talk to "+creature),
		span(style, "', or '"), span(msg.Command, "ask "+creature+" about TOPIC"), span(style, "'."),
	))
}

// oneOf returns the only player of several that a name may mean, or asks p which and returns nil.
func (t *talk) oneOf(p *player, meant []*player) *player {
	if len(meant) == 1 {
		return meant[0]
	}
	var names []string
	for _, other := range meant[:min(len(meant), limit.Named)] {
		t.reveal(other.namedIn)
		names = append(names, other.Name)
	}
	if len(meant) > len(names) {
		names = append(names, "someone else")
	}
	t.say(p, text("Do you mean "+series(names, "or")+"? Give more of the name."))
	return nil
}

// withPlayer gives then the other player whose name typed starts with, or tells p why none.
func (t *talk) withPlayer(p *player, typed string, then func(*record.Character)) {
	name, _ := cutName(typed)
	t.withAnyone(p, name, func(c *record.Character) {
		switch {
		case c == nil:
			t.noSuchPlayer(p, typed)
		case c.ID == p.ID:
			t.say(p, text("That is you."))
		default:
			then(c)
		}
	})
}

// noSuchPlayer answers words that start with no player's name.
func (t *talk) noSuchPlayer(p *player, typed string) {
	if creature, _, ok := t.cutCreature(p, typed); ok {
		t.pointToTalk(p, msg.Plain, creature)
		return
	}
	typed, _ = cutWord(typed, "the")
	name, _ := cutName(typed)
	if meansEveryone(name) {
		t.say(p, teach(msg.Plain, "That is for one player at a time. `shout WORDS` reaches everyone."))
		return
	}
	t.say(p, nobodyNamed(name))
}

func nobodyNamed(name string) msg.Line {
	return joined(text(`Nobody is named "`+excerpt(name)+`". `), teach(msg.Plain, "`who` lists the players."))
}
