package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/rules"
	"barnmud/world/spell"
)

// speech is all that one creature says in answer to one command. Its cues, the words
// that can be asked about, are shown as links.
type speech struct {
	// Listener hears the rest of what a rule does.
	rules.Listener
	cs      *creatures
	p       *player
	speaker *atlas.Creature
	// topic is what it was asked about, or nil.
	topic *atlas.Command
	// cues counts those shown. Named has the speaker's own topics among them, and
	// passed those that it leaves to others who are here.
	cues   int
	named  []*atlas.Command
	passed []referral
}

// referral is a topic to take up with someone else.
type referral struct {
	to    *atlas.Creature
	topic *atlas.Command
}

func (s *speech) Say(prose atlas.Text) {
	var unmarked []string
	for row := range strings.Lines(prose) {
		if row = strings.TrimSuffix(row, "\n"); s.p.amongStrangers() {
			row = clipped(row, limit.StoryBytes+1)
		}
		var l msg.Line
		for ; s.cues < limit.Cues; s.cues++ {
			before, cue, after, found := atlas.CutCue(row)
			phrase := s.speaker.Cues[cue]
			if !found || phrase == "" {
				break
			}
			l, row = joined(joined(l, spoken(s.p, before)), line(s.mark(cue, phrase, prose))), after
		}
		l = joined(l, spoken(s.p, row))
		if unmarked = append(unmarked, l.String()); !s.cs.sayStory(s.p, l) {
			break
		}
	}
	if teller, ok := s.Listener.(*narrator); ok {
		teller.keepForTeam(strings.Join(unmarked, "\n"))
	}
}

// mark links a cue to whoever here has something to say of it. With nobody, it only stands out.
func (s *speech) mark(cue, phrase string, prose atlas.Text) msg.Span {
	s.p.hearOf(phrase)
	topic := topicNamed(s.speaker, phrase)
	if topic != nil && (s.topic == nil || !isSameAction(topic, s.topic)) {
		if indexOfAction(s.named, topic) < 0 {
			s.named = append(s.named, topic)
		}
		return msg.Span{Text: cue, Style: msg.Command, Command: topic.Typed}
	}
	other := s.refer(phrase, prose)
	if other.to == nil {
		return span(msg.Name, cue)
	}
	if !slices.Contains(s.passed, other) {
		s.passed = append(s.passed, other)
	}
	return msg.Span{Text: cue, Style: msg.Command, Command: other.topic.Typed}
}

// refer finds another creature here with a topic, and prefers one that the speech names.
func (s *speech) refer(phrase string, prose atlas.Text) (found referral) {
	said := spell.Words(parse.Head(prose))
	for _, c := range s.cs.here(s.p) {
		topic := topicNamed(c, phrase)
		if c == s.speaker || topic == nil {
			continue
		}
		if !slices.ContainsFunc(spell.Words(c.Name), func(word string) bool { return !slices.Contains(said, word) }) {
			return referral{c, topic}
		}
		if found.to == nil {
			found = referral{c, topic}
		}
	}
	return found
}

// topicNamed returns a creature's topic with a phrase, or nil.
func topicNamed(c *atlas.Creature, phrase string) *atlas.Command {
	topics := c.Topics[:min(len(c.Topics), limit.PhrasesCompared)]
	if i := slices.IndexFunc(topics, func(topic *atlas.Command) bool { return topic.Phrase == phrase }); i >= 0 {
		return topics[i]
	}
	return nil
}

// spoken marks the commands in some words, if their backticks are few and in pairs.
func spoken(p *player, words string) msg.Line {
	if marks := strings.Count(words, "`"); marks%2 == 0 && marks <= limit.Cues {
		return marked(p, msg.Plain, words)
	}
	return text(words)
}

// heardTopic is a topic's phrase, and the adventure that it was heard in. The areas and
// their annexes are one story, with no name.
type heardTopic struct{ story, phrase string }

func (p *player) story() string {
	if p.inOwnWorld() {
		return p.room.Adventure.Name
	}
	return ""
}

func (p *player) hearOf(phrase string) {
	heard := heardTopic{p.story(), phrase}
	p.heardOf = slices.DeleteFunc(p.heardOf, func(other heardTopic) bool { return other == heard })
	p.heardOf = append(p.heardOf[max(0, len(p.heardOf)+1-limit.CuesHeard):], heard)
}

// apply plays some of the speaker's rules.
func (s *speech) apply(matching []*atlas.Rule, ifSilent string) {
	s.cs.turns.take(s.p, s.p.room, "", func(turn *rules.Turn) bool {
		said := len(s.cs.effects.Say)
		s.Listener, turn.Listener, turn.Command = turn.Listener, s, s.topic
		if turn.Do(matching); len(s.cs.effects.Say) == said && turn.End == nil && ifSilent != "" {
			s.cs.say(s.p, text(either(turn.Moved, "Done.", ifSilent)))
		}
		return true
	})
}

// offerTopics follows the speech with some of the speaker's topics, and those that it passed on.
func (s *speech) offerTopics(own []*atlas.Command) {
	s.cs.offerTopics(s.p, s.speaker, own)
	for _, other := range s.passed {
		s.cs.offerTopics(s.p, other.to, []*atlas.Command{other.topic})
	}
}

// answer has a creature speak on one of its topics.
func (cs *creatures) answer(p *player, c *atlas.Creature, topic *atlas.Command) {
	s, room := &speech{cs: cs, p: p, speaker: c, topic: topic}, p.room
	p.whom = c.Name
	// A topic is offered again by its first name, whichever it was asked by.
	p.hearOf(c.Topics[indexOfAction(c.Topics, topic)].Phrase)
	if s.apply(topic.Rules, noAnswerFrom(c)); p.room == room {
		s.offerTopics(s.named)
	}
}

// greet has a creature say what it says unasked.
func (cs *creatures) greet(p *player, c *atlas.Creature) {
	s, said := &speech{cs: cs, p: p, speaker: c}, len(cs.effects.Say)
	p.whom = c.Name
	for _, paragraph := range c.Talk {
		s.Say(paragraph)
	}
	if len(c.Talking) > 0 && !cs.inBarn(p) {
		s.apply(c.Talking, "")
	}
	if len(cs.effects.Say) == said {
		cs.say(p, text(titled(c.Name)+either(len(c.Topics) > 0, " waits to be asked about something.", " has nothing to say.")))
	}
	s.offerTopics(knownTopics(p, c, s.named...))
}

// knownTopics returns those of a creature's that p has heard of, from anyone in the same
// story, or that its talk marks. They follow any that are known already.
func knownTopics(p *player, c *atlas.Creature, known ...*atlas.Command) []*atlas.Command {
	add := func(topic *atlas.Command) {
		if topic != nil && len(known) < limit.TopicsOffered && !slices.ContainsFunc(known, func(other *atlas.Command) bool { return other.Rules[0] == topic.Rules[0] }) {
			known = append(known, topic)
		}
	}
	cues := 0
	for _, paragraph := range c.Talk {
		for _, cue, rest, found := atlas.CutCue(paragraph); found && cues < limit.PhrasesCompared; _, cue, rest, found = atlas.CutCue(rest) {
			cues++
			add(topicNamed(c, c.Cues[cue]))
		}
	}
	for _, heard := range slices.Backward(p.heardOf) {
		if heard.story == p.story() {
			add(topicNamed(c, heard.phrase))
		}
	}
	return known
}

// offerTopics names some topics in plain words, for those who see no colour.
func (cs *creatures) offerTopics(p *player, c *atlas.Creature, topics []*atlas.Command) {
	l := cs.newListing("You could ask " + strings.ToLower(c.Name) + " about: ")
	for _, topic := range topics {
		l.add(msg.Span{Text: strings.TrimPrefix(topic.Typed, "ask "+c.Name+" about "), Style: msg.Command, Command: topic.Typed})
	}
	cs.sayListing(p, l)
}
