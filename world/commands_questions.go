package world

import (
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
)

// question is one that no verb accounts for.
type question struct {
	*commands
	parse.Gist
	p *player
}

func (c *commands) newQuestion(p *player, typed string) question {
	return question{commands: c, Gist: parse.GistOf(typed), p: p}
}

// answerQuestion reports whether typed was a question. The player is always told
// what it was taken for, which also teaches the command.
func (c *commands) answerQuestion(p *player, typed string, v *verb, args string, s parse.Sentence) bool {
	if len(typed) > limit.CommandBytes || v != nil && (args == "" || !mayLeaveOpen(v)) {
		return false
	}
	q := c.newQuestion(p, typed)
	if v != nil && v.name == "help" && q.offersHelp() {
		return true
	}
	if v == nil && !q.hasNoVerb(s) || v != nil && !q.isLeftOpen(v, args, s) {
		return false
	}
	if c.inBarn(p) && q.Asks == "how" && q.has("leave") {
		c.say(p, teach(msg.Plain, barnLeaves))
		return true
	}
	isGuess := q.Asks == "" && q.OfThing
	if !c.turns.loosely(p, v, typed) && (!isGuess || !c.turns.creatures.hearAlone(p, typed)) &&
		(s.Verb != "help" || !q.isAboutCommand(args) || !c.helpAbout(p, args)) {
		q.answer(typed)
	}
	return true
}

// offersHelp answers "how can I help him?", and reports whether that is what was asked.
func (q question) offersHelp() bool {
	if !q.IsQuestion || !q.OfSpeaker {
		return false
	}
	_, whom, _ := strings.Cut(parse.Phrase(q.p.command), " help ")
	o, _ := q.nouns.quietly(q.p, whom)
	if word, _ := parse.FirstWord(whom); word == "you" || strings.HasPrefix(whom, "with any") {
		o, _ = q.nouns.hearer(q.p)
	}
	if o.is(creature | lostSoul) {
		q.offerNearest(q.p, "talk to "+either(o.is(creature), strings.ToLower(o.name), o.name))
	}
	return o.is(creature | lostSoul)
}

// isOfLastThing tells the "it" of "is it safe?" from that of "is it safe here?" and "is it safe to go?".
func (q question) isOfLastThing() bool {
	p := q.p
	return q.OfThing && len(p.it) == 1 && p.it[0] != p.whom && !p.commandHas("here") && (!q.has(dangerWords) || !p.commandHas("to"))
}

func (q question) answer(typed string) {
	p := q.p
	if q.isOfLastThing() && len(q.Words) < limit.NounsPerCommand {
		q.Words = append(q.Words, strings.ToLower(p.it[0]))
	}
	for _, reading := range readings {
		switch command := reading.read(q); {
		case command == "":
			continue
		case reading.isSure:
			q.takeAs(p, command)
		default:
			if q.offerNearest(p, command); command == "exits" && q.has(dangerWords) && !p.inOwnWorld() && !q.inBarn(p) {
				q.say(p, text("Nothing harms you where you stand, and a way is safe to take unless that list warns of it."))
			}
		}
		return
	}
	if o, _ := q.nouns.addressee(p); q.inBarn(p) || !q.turns.creatures.respondAs(p, o, typed) {
		q.balk(p, joined(text("The game has no answer to that. "), q.whoMayKnow(p)))
	}
}

// whoMayKnow points to where answers are to be had.
func (c *commands) whoMayKnow(p *player) msg.Line {
	advice := teach(msg.Plain, ownText(either(p.room.Adventure != nil, "`goal` says what to do, and `hint` helps if you are stuck.", "`goal` says what there is to do, and `help` lists the commands.")))
	if here := c.turns.creatures.names(p); len(here) > 0 {
		advice = joined(named(teach(msg.Plain, "You could `talk to {name}`. "), strings.ToLower(here[0])), advice)
	}
	if len(c.place(p.room).players) > 1 {
		advice = joined(advice, teach(msg.Plain, " `say WORDS` asks the players here."))
	}
	return advice
}

// hasNoVerb reports whether a sentence with none of the game's verbs is a question that nothing else would answer.
func (q question) hasNoVerb(s parse.Sentence) bool {
	switch {
	case s.Verb == "show":
		return parse.IsClause(s.Rest)
	case !q.IsQuestion, q.Asks == "" && q.byName[naming.Fold(bareName(s.Typed))] != nil && !parse.IsSmall(s.Typed):
		return false
	case s.Verb == "hello":
		// "Is anyone there?" is a greeting, and "is anyone selling swords?" is not.
		return s.Rest != "" && len(q.Words) > 1 && q.Words[0] != s.Typed || s.Typed == "are you" && len(q.Words) > 0 && q.ofHearer() != ""
	}
	return stockReplies[s.Verb] == nil && !q.turns.knowsVerb(q.p, s.Verb) && (s.Rest != "" || q.Asks != "") && q.nearest(s.Typed) == ""
}

// mayLeaveOpen reports whether a question can start like a verb.
func mayLeaveOpen(v *verb) bool {
	return isOneOf(v.name, "who", "goal", "hp", "inventory", "exits", "help", "get", "give", "explain", "look", "read", "find")
}

// isLeftOpen reports whether such a verb would leave the question unanswered.
func (q question) isLeftOpen(v *verb, args string, s parse.Sentence) bool {
	switch v.name {
	case "help":
		return q.Asks == "how" || s.Typed == "help" && parse.IsRemark(q.p.command) && q.soulHelped(q.p, s) == ""
	case "get":
		return q.IsQuestion && !q.nouns.names(q.p, parse.Split(args).First, lyingKinds) && q.ofLore() != ""
	case "give":
		return strings.HasPrefix(strings.ToLower(args), "me ")
	case "explain":
		return !q.isNamed(v, args) || q.ofAddressee() != "" && !q.nouns.names(q.p, args, anyKind)
	case "look", "read", "find":
		return (q.IsQuestion || parse.IsClause(args)) && !q.isNamed(v, args)
	}
	return q.IsQuestion && len(parse.GistOf(args).Words) > 0 && s.Typed != "am i ready" && !strings.HasPrefix(s.Typed, "how do")
}

// isNamed reports whether all of some words are the name of something that a verb can speak of.
func (q question) isNamed(v *verb, args string) bool {
	noun := parse.ReadNoun(args)
	o, isHere := q.nouns.quietly(q.p, args)
	switch {
	case noun.Pronoun:
		return isHere && (!o.is(beingKinds) || noun.Personal || q.Asks == "who")
	case parse.IsClause(args):
		return q.nouns.names(q.p, args, anyKind)
	case isHere || q.verbs.screen(args) != nil || q.byName[naming.Fold(args)] != nil:
		return true
	case v.name == "find":
		return q.moves.placesNamed(q.p, args) != nil || seeksPlayers(args) ||
			q.p.room.Adventure != nil && q.ofSubject() == "" && q.ofGame() == ""
	}
	// A short name may be a command's, a topic's or a lost soul's.
	return len(noun.Words) == 1 && q.ofStory() == "" && q.ofSubject() == ""
}

// isAboutCommand tells "how do I whisper?" from "how long is it?" and "how do I get the mill going?".
func (q question) isAboutCommand(args string) bool {
	word, rest := parse.FirstWord(args)
	if q.Asks != "how" || isOneOf(word, "much", "many", "long", "far", "old", "come", "did", "is", "are", "was", "about") ||
		q.p.inOwnWorld() && rest != "" && q.verbs.byWord[strings.ToLower(word)] == nil {
		return false
	}
	isLight := isOneOf(word, "get", "go", "make", "use", "find", "open") && rest != "" && !isOneOf(rest, "things", "items", "stuff", "something")
	return !isLight || !q.p.inOwnWorld() && q.topicAmong(q.Words) != nil
}
