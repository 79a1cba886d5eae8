package world

import (
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// unknown answers a command with no verb that the game knows, from whatever else it
// can recognise in it.
func (c *commands) unknown(p *player, typed string, s parse.Sentence) {
	if !c.answerWithoutVerb(p, typed, s) {
		c.refuse(p, typed, s)
	}
}

// answerWithoutVerb reports whether a command starts with a room's verb or a name, or is only a name.
func (c *commands) answerWithoutVerb(p *player, typed string, s parse.Sentence) bool {
	word, _ := parse.FirstWord(typed)
	lacking := vocabulary.byWord[s.Verb] != nil
	switch other := c.byName[naming.Fold(strings.Trim(word, "@,:!?."))]; {
	case c.turns.knowsVerb(p, s.Verb) && s.Rest == "":
		c.askFor(p, text(capitalised(s.Typed)+" what?"), "")
	case c.turns.knowsVerb(p, s.Verb):
		c.balk(p, joined(text("Nothing happens. "), c.pointer(p, s.Rest)))
	case lacking:
		c.balk(p, named(teach(msg.Plain, "I don't know \"{name}\" in this world. `help` lists what it has."), s.Verb))
	case other != nil && other != p && strings.HasPrefix(word, "@") && s.Raw != "":
		c.forward(p, "tell", other.Name+" "+s.Raw)
	case other != nil && other != p && s.Rest != "":
		c.reveal(other.namedIn)
		c.balk(p, named(teach(msg.Plain, "To speak to {name}: `tell {name} WORDS`, or `say WORDS` for all here."), other.Name))
	case s.Rest != "" && c.nouns.names(p, s.Typed, creature):
		c.forward(p, "ask", s.Typed+" about "+s.Rest)
	default:
		o, ok := c.nouns.quietly(p, typed)
		// "Pin a note" is not the pins.
		ok = ok && (s.Rest == "" || c.nouns.names(p, typed, anyKind) || !o.is(anyKind) || c.nouns.names(p, s.Rest, anyKind))
		if !ok || o.is(backdrop) || len(parse.Words(typed)) > len(spell.Words(o.name))+1 || c.nearest(s.Typed) != "" {
			return false
		}
		c.takeAs(p, "look "+typed)
	}
	return true
}

func (c *commands) refuse(p *player, typed string, s parse.Sentence) {
	word, _ := parse.FirstWord(typed)
	if s.Typed != "" {
		word = s.Typed
	}
	answer := text(`I don't know "` + excerpt(word) + `". `)
	// The start of a verb is an abbreviation only if it is not a word of its own, as "keep" is.
	if nearest := c.nearest(word); nearest != "" && (s.Rest == "" || c.verbs.byWord[nearest] == nil || c.verbs.byWord[nearest].args != "") {
		c.suggest(p, answer, nearest, s.Raw)
		return
	}
	if c.turns.creatures.hearAlone(p, typed) {
		return
	}
	// "I would like a room" is for whoever here knows about rooms.
	if parse.IsSmall(s.Verb) && !p.inOwnWorld() {
		if command := c.newQuestion(p, typed).ofLore(); command != "" {
			c.offerNearest(p, command)
			return
		}
	}
	if s.Rest != "" && (parse.IsSmall(s.Verb) || parse.IsRemark(typed) || s.Verb == "dont") {
		answer = text("That is more than the game can follow. ")
	}
	c.balk(p, joined(answer, c.pointer(p, typed)))
}

// pointer returns the most that can be said for words that make no command.
func (c *commands) pointer(p *player, typed string) msg.Line {
	words := spell.Words(typed)
	words = words[:min(len(words), limit.NounsPerCommand)]
	if to, _ := c.moves.knownPlaces(p, words); len(to) == 1 && to[0] != p.room && !c.inBarn(p) && isTitle(words, to[0].Title) {
		return named(teach(msg.Plain, "`go to {name}` takes you there."), strings.ToLower(to[0].Title))
	}
	topic := c.topicAmong(words)
	for _, word := range slices.Backward(words) {
		if o, ok := c.nouns.quietly(p, word); ok && topic == nil && (word == "it" || !parse.IsSmall(word) && c.nouns.names(p, word, anyKind)) {
			return c.pointerTo(p, o)
		}
	}
	if topic == nil && c.inBarn(p) && len(words) > 1 {
		topic = c.topic("barn")
	}
	switch {
	case topic != nil:
		return named(teach(msg.Plain, "`help {name}` may have what you want."), topic.Names[0])
	case p.room.Adventure != nil:
		return teach(msg.Plain, "`search` lists what is worth a look, `use THING` does what it is for, `hint` helps, and `leave` stops.")
	case len(words) > 2 && !c.atlas.Solo:
		return teach(msg.Plain, "Commands are short, like `look` or `get THING`, and `help` lists them. To speak to other players, `say WORDS`.")
	}
	return teach(msg.Plain, "Try `help`. `search` lists what is worth a look here.")
}

// pointerTo says what can be done with a thing that some words have named.
func (c *commands) pointerTo(p *player, o object) msg.Line {
	wording := ownText("Try `look {name}`, or `help`.")
	switch {
	case o.is(creature | lostSoul):
		wording = "Try `talk to {name}`, or `help`."
	case o.is(person):
		wording = "`say to {name} WORDS` speaks, and `emote DEED` acts out anything."
	case c.turns.actionsOn(p, o) != nil:
		wording = "Try `use {name}` or `look {name}`."
	}
	return named(teach(msg.Plain, wording), either(o.is(person), o.name, strings.ToLower(o.name)))
}

// nearest returns the verb that a word is a slip for or the start of, or "".
func (c *commands) nearest(word string) string {
	if parse.IsSmall(word) {
		return ""
	}
	if len(word) > 2 {
		if started := withPrefix(c.verbs.names, word); len(started) == 1 {
			return started[0]
		}
	}
	for _, known := range [][]string{c.verbs.names, c.verbs.otherWords, stockVerbs} {
		if i := slices.IndexFunc(known, func(verb string) bool { return parse.IsSlip(word, verb) }); i >= 0 {
			return known[i]
		}
	}
	return ""
}
