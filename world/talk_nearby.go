package world

import (
	"strings"

	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// wording is one deed as its doer, its target and the onlookers are told it.
type wording struct{ own, target, others string }

// address is speak for p's place, with a line of its own for the target, who may be nil.
func (t *talk) address(p, target *player, channel string, said wording) {
	if target != nil {
		p.whom = target.Name
		t.reveal(target.namedIn)
	}
	t.hear(p, t.utter(channel, p, msg.Plain, said.own))
	heard := t.utter(channel, p, msg.Name, said.others)
	for _, other := range t.place(p.room).players {
		switch {
		case other == p || other.Ignores(p.ID):
		case other == target:
			t.hear(other, t.utter(channel, p, msg.Question, said.target))
		default:
			t.hear(other, heard)
		}
	}
}

func (t *talk) sayVerb(p *player, words string) {
	// "Say hello to the miller" is "say to the miller hello".
	if greeting, whom, ok := strings.Cut(parse.Head(words), " to "); ok && isOneOf(greeting, "hello", "hi", "goodbye", "bye", "thanks", "thank you", "sorry") && t.nouns.names(p, whom, beingKinds) {
		switch o, _ := t.nouns.quietly(p, whom); {
		case o.is(person):
			t.sayAt(p, o.player, o.name, greeting)
			return
		case o.is(creature | lostSoul):
			t.sayToCreature(p, o.name, greeting)
			return
		}
	}
	other, _ := t.spokenTo(p, words)
	if typed, ok := cutWord(words, "to"); ok && other == nil {
		if hearer, rest, ok := t.cutHearer(p, typed); ok && rest != "" {
			t.sayToCreature(p, hearer, rest)
			return
		}
	}
	if t.sayToPlayers(p, words); other == nil && words != "" {
		t.creatures.overhear(p, words)
	}
}

// sayToPlayers is say, with no answer from the room.
func (t *talk) sayToPlayers(p *player, words string) {
	switch other, rest := t.spokenTo(p, words); {
	case words == "":
		t.say(p, text("Say what?"))
	case other != nil:
		t.sayAt(p, other, other.Name, rest)
	default:
		t.speak(p, "say", t.place(p.room).players, `You say, "`+words+`"`, p.Name+` says, "`+words+`"`)
	}
}

// spokenTo reads "to NAME WORDS". Only a whole name counts, or "say to be honest" would be said to Ben.
func (t *talk) spokenTo(p *player, words string) (*player, string) {
	if typed, ok := cutWord(words, "to"); ok {
		name, rest := cutName(typed)
		if other := t.byName[naming.Fold(name)]; other != nil && other != p && other.room == p.room && rest != "" {
			return other, rest
		}
	}
	return nil, words
}

func (t *talk) sayAt(p, target *player, name, words string) {
	quoted := `, "` + words + `"`
	t.address(p, target, "say", wording{"You say to " + name + quoted, p.Name + " says to you" + quoted, p.Name + " says to " + name + quoted})
}

// sayToCreature is for a soul too.
func (t *talk) sayToCreature(p *player, name, words string) {
	called := the(name) + name
	if found, _ := t.nouns.best(p, spell.Words(name), creature|lostSoul, parse.Whole); found != nil {
		called = found[0].called()
	}
	t.sayAt(p, nil, called, words)
	t.putTo(p, name, words)
}

// putTo has the creature or soul with a name answer some words.
func (t *talk) putTo(p *player, name, words string) bool {
	found, _ := t.nouns.best(p, spell.Words(name), creature|lostSoul, parse.Whole)
	return found != nil && t.creatures.respondAs(p, found[0], words)
}

func (t *talk) sayToVerb(p *player, typed string) {
	switch other, creature, words := t.listener(p, typed, "Say what to whom? `say to NAME WORDS`."); {
	case other != nil:
		t.sayAt(p, other, other.Name, words)
	case creature != "":
		t.sayToCreature(p, creature, words)
	}
}

func (t *talk) whisper(p *player, typed string) {
	switch other, creature, words := t.listener(p, typed, "Whisper what to whom? `whisper NAME WORDS`."); {
	case creature != "":
		t.putTo(p, creature, words)
	case other != nil:
		p.whom = other.Name
		t.reveal(other.namedIn)
		t.hear(p, t.utter("whisper", p, msg.Plain, "You whisper to "+other.Name+`, "`+words+`"`))
		t.announceExcept(p, other, "whispers something to "+other.Name+".")
		if !other.Ignores(p.ID) {
			other.replyTo = p.Ref()
			t.hear(other, t.utter("whisper", p, msg.Question, p.Name+` whispers to you, "`+words+`"`))
		}
		t.mentionAFK(p, other)
	}
}

// listener splits "[to] NAME WORDS" into a player or a creature here, and the words. If
// it returns neither, it has told p why.
func (t *talk) listener(p *player, typed string, usage ownText) (other *player, creature, words string) {
	typed, _ = cutWord(typed, "to")
	name, words := cutName(typed)
	meant := t.sight.playersMeant(p, name)
	if len(meant) == 0 {
		if creature, rest, ok := t.cutHearer(p, typed); ok && rest != "" {
			return nil, creature, rest
		}
	}
	switch {
	case words == "":
		t.say(p, teach(msg.Plain, usage))
	case len(meant) == 0 && t.byName[naming.Fold(name)] != nil:
		t.say(p, teach(msg.Plain, "They are not here. `tell NAME WORDS` reaches a player anywhere."))
	case len(meant) == 0 && t.putTo(p, name, words):
	case len(meant) == 0:
		t.say(p, text(`No player here is named "`+excerpt(name)+`".`))
		t.say(p, teach(msg.Faint, usage))
	case meant[0] == p:
		t.say(p, text("That is you."))
	default:
		other = t.oneOf(p, meant)
	}
	return other, "", words
}

func (t *talk) emote(p *player, deed string) {
	if deed == "" {
		t.say(p, teach(msg.Plain, "Emote what? `emote WAVES` shows everyone here your name, and then that."))
		return
	}
	shown := p.Name + either(t.joinsName(p, deed), "", " ") + deed
	t.speak(p, "emote", t.place(p.room).players, shown, shown)
}

// joinsName reports whether a deed follows p's name with no space, as "'s hat falls" does.
// A name may have an apostrophe, so Ann must not act or speak as a player named Ann's.
func (t *talk) joinsName(p *player, deed string) bool {
	first, rest := parse.FirstWord(deed)
	if !isOneOf(first, "'s", "’s") {
		return first == ","
	}
	next, _ := cutName(rest)
	return t.byName[naming.Fold(p.Name+first)] == nil && !isOneOf(next, "says", "tells", "shouts", "whispers", "chats")
}
