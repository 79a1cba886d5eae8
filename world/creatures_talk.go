package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// localWords stand for everyone who lives in a place.
var localWords = []string{"local", "people", "villager", "servant", "everyone", "everybody", "someone", "anyone", "them", "folk"}

// listeners returns the creatures that typed means. With none and ok true, the room's
// own talk answers. Otherwise p has been told why nobody does.
func (cs *creatures) listeners(p *player, typed string) (found []*atlas.Creature, ok bool) {
	if cs.errands.answers(p, typed) {
		return nil, false
	}
	present, hasTalk := cs.here(p), len(p.room.Talk) > 0
	if typed == "" || parse.Has(localWords, parse.Phrase(typed)) && !cs.nouns.names(p, typed, creature) {
		if len(present) == 0 && !hasTalk {
			cs.say(p, worded(msg.Plain, either(p.inOwnWorld(), "", cs.atlas.Words.NoLocals), "There is nobody here to talk to."))
		}
		if o, ok := cs.nouns.addressee(p); ok && typed == "" && o.is(creature) && parse.Parse(p.command).Verb != "talk" {
			return []*atlas.Creature{o.creature}, true
		}
		return present, len(present) > 0 || hasTalk
	}
	// A room's own talk is that of people who are only described.
	if o, _ := cs.nouns.quietly(p, typed); hasTalk && !o.is(beingKinds) && !cs.nouns.names(p, typed, creature) {
		return nil, true
	}
	o, ok := cs.nouns.one(p, typed, creature)
	switch {
	case !ok:
	case o.is(creature):
		return []*atlas.Creature{o.creature}, true
	case o.is(person):
		cs.say(p, about(teach(msg.Plain, "{name} is a player, like you: `say to {name} WORDS`."), o))
	case o.is(lostSoul):
		cs.errands.hear(p, o)
	case o.is(villain):
		cs.say(p, about(teach(msg.Plain, "{It} is not in this room, and would not be talked round."), o))
	case len(present) > 0:
		cs.say(p, joined(about(teach(msg.Plain, "You get no answer from {it}."), o), named(teach(msg.Plain, " You could `talk to {name}`."), strings.ToLower(present[0].Name))))
	default:
		cs.say(p, about(teach(msg.Plain, "You get no answer from {it}, and are rather glad."), o))
	}
	return nil, false
}

// splitTopic cuts "to the smith about the barn" in two.
func splitTopic(typed string) (whom, topic string) {
	words := strings.Fields(typed)
	if len(words) > 0 && isOneOf(words[0], "to", "with") {
		words = words[1:]
	}
	at := slices.IndexFunc(words, func(word string) bool {
		return isOneOf(word, "about", "abt", "re", "regarding", "for", "if", "what", "where", "who", "why", "how", "when")
	})
	if at < 0 {
		return strings.Join(words, " "), ""
	}
	return strings.Join(words[:at], " "), strings.Join(words[at+1:], " ")
}

func (cs *creatures) talk(p *player, typed string) {
	whom, topic := splitTopic(typed)
	if topic != "" && !cs.inBarn(p) {
		cs.ask(p, typed)
		return
	}
	found, ok := cs.listeners(p, whom)
	if ok && len(p.room.Talk) > 0 && (len(found) != 1 || !cs.nouns.names(p, whom, creature) && whom != "" || whom == "") {
		cs.recite(p, p.room.Talk)
		return
	}
	for _, c := range found {
		cs.greet(p, c)
	}
}

func (cs *creatures) recite(p *player, talk []atlas.Text) {
	for _, paragraph := range talk {
		cs.sayText(p, msg.Plain, paragraph)
	}
}

func (cs *creatures) ask(p *player, typed string) {
	whom, topic := splitTopic(typed)
	for _, link := range []string{" to ", " her ", " his ", " their "} {
		if asked, request, ok := strings.Cut(whom, link); ok && topic == "" && cs.nouns.names(p, asked, creature) {
			whom, topic = asked, either(link == " to ", "", "your ")+request
		}
	}
	if word, rest := parse.FirstWord(whom); topic == "" && rest != "" && !cs.nouns.names(p, whom, anyKind) && (cs.nouns.names(p, word, beingKinds) || parse.ReadNoun(word).Personal) {
		whom, topic = word, rest
	}
	if o, _ := cs.nouns.quietly(p, whom); topic == "" && !o.is(creature) && !cs.nouns.names(p, whom, creature) {
		cs.say(p, teach(msg.Plain, "Ask whom about what? `ask NAME about TOPIC`."))
		return
	}
	if topic == "" {
		cs.talk(p, whom)
		return
	}
	words := topicWords(p, topic)
	found, ok := cs.listeners(p, whom)
	// "Tell the sphinx a man" is an answer, and no question.
	isTold := ok && parse.Parse(p.command).Verb == "tell"
	switch {
	case !ok, isTold && len(cs.answersIn(p, topic)) > 0 && cs.hear(p, topic), cs.answerOneOf(p, found, words):
	case len(found) == 1 && isAboutHearer(topic):
		cs.greet(p, found[0])
	case !isTold || !cs.hear(p, topic):
		cs.makeDo(p, found, words)
	}
}

// makeDo answers for creatures that have no topic among some words.
func (cs *creatures) makeDo(p *player, found []*atlas.Creature, words []string) {
	if len(found) > 0 && cs.direct(p, found[0], words) {
		return
	}
	// What they would have said anyway may be to the point.
	for _, c := range found {
		if paragraph := mentioning(c.Talk, words); paragraph != "" {
			(&speech{cs: cs, p: p, speaker: c}).Say(paragraph)
			return
		}
	}
	switch paragraph := mentioning(p.room.Talk, words); {
	case paragraph != "":
		cs.sayText(p, msg.Plain, paragraph)
	case len(found) == 1 && knownTopics(p, found[0]) != nil:
		cs.say(p, text(noAnswerFrom(found[0])))
		cs.offerTopics(p, found[0], knownTopics(p, found[0]))
	case len(found) == 1 && len(found[0].Talk)+len(found[0].Talking) > 0:
		cs.say(p, joined(text(noAnswerFrom(found[0])), named(teach(msg.Faint, " You could just `talk to {name}`."), strings.ToLower(found[0].Name))))
	case len(found) == 1:
		cs.say(p, text(noAnswerFrom(found[0])))
	default:
		cs.say(p, teach(msg.Plain, "Nobody here has anything to say about that. You could just `talk`."))
	}
}

// direct has a creature tell the way, if that is what it was asked, and reports whether it has.
func (cs *creatures) direct(p *player, c *atlas.Creature, words []string) bool {
	if p.inOwnWorld() || !p.commandHas("where", "way") {
		return false
	}
	for _, word := range slices.Backward(words) {
		if room := cs.turns.moves.placeElsewhere(p, word); room != nil && !parse.IsSmall(word) {
			cs.say(p, joined(text(titled(c.Name)+" points the way. "), cs.turns.moves.wayTo(p, room)))
			return true
		}
	}
	return false
}

// topicWords are those that a creature's topic is looked for in. "It" is the thing last spoken of.
func topicWords(p *player, topic string) []string {
	words, gist := parse.Words(parse.Head(topic)), parse.GistOf(topic)
	if len(words) > limit.NounsPerCommand {
		words = gist.Words
	}
	if len(p.it) > 0 && (parse.ReadNoun(topic).Pronoun || gist.OfThing && len(gist.Words) == 0) {
		return parse.Words(p.it[0])
	}
	// One who is asked "what her name is" is asked for her own.
	if at := slices.Index(words, "name"); at > 0 && words[at-1] == "her" && !p.inOwnWorld() {
		words[at-1] = "your"
	}
	return words
}

func isAboutHearer(topic string) bool {
	gist := parse.GistOf(topic)
	return !gist.OfThing && !slices.ContainsFunc(gist.Words, func(word string) bool {
		return !isOneOf(word, "name", "self", "himself", "herself", "help", "needs", "need", "wants")
	})
}

// answerOneOf has the first of some creatures to know of a topic speak on it, and reports whether any does.
func (cs *creatures) answerOneOf(p *player, found []*atlas.Creature, words []string) bool {
	for _, c := range found {
		switch known := cs.topicOf(c, words); {
		case known == nil:
			continue
		case mayLose(known) && parse.Parse(p.command).Verb != "ask":
			// A guess at what was meant must not cost the run.
			cs.suggest(p, msg.Line{}, known.Typed, "")
		default:
			if asksMoreThan(p, known, words) {
				cs.say(p, aside(`(Taking that as a question about "`+known.Phrase+`".)`))
			}
			cs.answer(p, c, known)
		}
		return true
	}
	return false
}

// asksMoreThan reports whether a topic was picked out of a question that has more to it. A
// stranger's words are shown only as story, so theirs never counts.
func asksMoreThan(p *player, topic *atlas.Command, words []string) bool {
	own := strings.Fields(topic.Phrase)
	isMore := func(word string) bool {
		return !parse.IsSmall(word) && !slices.ContainsFunc(own, func(meant string) bool { return parse.Same(word, meant) || parse.IsSlip(word, meant) })
	}
	return !p.amongStrangers() && isOneOf(parse.Parse(p.command).Verb, "ask", "tell") &&
		(len(words) > len(own) && slices.ContainsFunc(words, isMore) || p.commandHas("where", "why", "when", "how"))
}

// respondAs has a creature or a soul answer words that were put to it, and reports false for anything else.
func (cs *creatures) respondAs(p *player, o object, said string) bool {
	switch {
	case o.is(lostSoul):
		cs.say(p, takenAs("talk to "+o.name))
		cs.errands.hear(p, o)
	case o.is(creature):
		cs.respond(p, o.creature, said)
	}
	return o.is(creature | lostSoul)
}

// respond takes some words for an answer, a question, a greeting or mere politeness.
func (cs *creatures) respond(p *player, c *atlas.Creature, said string) {
	p.whom, said = c.Name, parse.Head(said)
	s, gist := parse.Parse(said), parse.GistOf(said)
	switch {
	case cs.inBarn(p), said == "":
		cs.greet(p, c)
	case gist.Asks == "" && cs.hear(p, said):
	case isOneOf(s.Verb, "hello", "next", "more", "forward") && len(parse.GistOf(s.Rest).Words) < 2:
		cs.greet(p, c)
	case cs.answerOneOf(p, []*atlas.Creature{c}, topicWords(p, said)):
	case gist.IsQuestion || s.Verb == "explain":
		cs.ask(p, c.Name+" about "+said)
	default:
		heard, known := text(titled(c.Name)+" hears you out."), knownTopics(p, c)
		if known == nil {
			heard = joined(heard, named(teach(msg.Faint, " You could just `talk to {name}`."), strings.ToLower(c.Name)))
		}
		cs.say(p, heard)
		cs.offerTopics(p, c, known)
	}
}

// mentioning returns the first paragraph that has one of some words, or "".
func mentioning(talk []atlas.Text, words []string) atlas.Text {
	for _, paragraph := range talk[:min(len(talk), limit.Named)] {
		said := spell.Words(paragraph)
		if slices.ContainsFunc(words, func(word string) bool { return !parse.IsSmall(word) && parse.Has(said, word) }) {
			return paragraph
		}
	}
	return ""
}

// topicOf returns the topic that some words have in them, or that they are the main word of, or nil.
// Of two that fit as well, the one that is named first is the subject.
func (cs *creatures) topicOf(c *atlas.Creature, words []string) (found *atlas.Command) {
	best := 0
	// "Dagger" is no slip for "danger".
	isSlip := func(typed, own string) bool {
		return typed == own || parse.IsSlip(typed, own) && !cs.atlas.IsThingWord(typed) && !cs.nouns.isWorldWord(typed)
	}
	placeOf := func(topic *atlas.Command) int {
		return slices.IndexFunc(words, func(word string) bool { return parse.Has(strings.Fields(topic.Phrase), word) })
	}
	for _, topic := range c.Topics[:min(len(c.Topics), limit.PhrasesCompared)] {
		own := strings.Fields(topic.Phrase)
		score := 0
		switch {
		case parse.Fits(own, parse.Whole, strings.Join(words, " ")) != parse.None:
			score = 2 + len(own)
		case parse.Has(words, own[len(own)-1]) && parse.Fits(words, parse.Whole, topic.Phrase) != parse.None:
			score = 2
		case len(words) == len(own) && slices.EqualFunc(words, own, isSlip):
			score = 1
		}
		if score > best || score == best && score > 2 && placeOf(topic) < placeOf(found) {
			found, best = topic, score
		}
	}
	return found
}

func noAnswerFrom(c *atlas.Creature) string {
	return titled(c.Name) + " has nothing to say about that."
}
