package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/rules"
)

// speech is all that one creature says in answer to one command. Its cues, the words
// that can be asked about, are shown as links.
type speech struct {
	// Listener hears the rest of what a rule does.
	rules.Listener
	cs      *creatures
	p       *player
	speaker *atlas.Creature
	// cues counts those shown, and fresh has the topics that p had not heard of.
	cues  int
	fresh []*atlas.Command
}

func (s *speech) Say(prose atlas.Text) {
	for row := range strings.Lines(prose) {
		row = strings.TrimSuffix(row, "\n")
		var l msg.Line
		for s.cues < limit.Cues {
			before, cue, after, found := atlas.CutCue(row)
			topic := s.speaker.Cues[cue]
			if !found || topic == nil {
				break
			}
			l = joined(joined(l, spoken(before)), line(msg.Span{Text: cue, Style: msg.Command, Command: topic.Typed}))
			if s.cues, row = s.cues+1, after; s.p.hearOf(topic) {
				s.fresh = append(s.fresh, topic)
			}
		}
		s.cs.say(s.p, joined(l, spoken(row)))
	}
}

// spoken marks the commands in some words, if their backticks are few and in pairs.
func spoken(words string) msg.Line {
	if marks := strings.Count(words, "`"); marks%2 == 0 && marks <= limit.Cues {
		return worded(msg.Plain, words)
	}
	return text(words)
}

// hearOf reports whether a topic is new to p.
func (p *player) hearOf(topic *atlas.Command) bool {
	if slices.Contains(p.heardOf, topic.Phrase) {
		return false
	}
	p.heardOf = append(p.heardOf[max(0, len(p.heardOf)+1-limit.CuesHeard):], topic.Phrase)
	return true
}

// apply plays some of the speaker's rules.
func (s *speech) apply(matching []*atlas.Rule, ifSilent string) {
	s.cs.turns.take(s.p, s.p.room, "", func(turn *rules.Turn) bool {
		said := len(s.cs.effects.Say)
		s.Listener, turn.Listener = turn.Listener, s
		if turn.Do(matching); len(s.cs.effects.Say) == said && turn.End == nil && ifSilent != "" {
			s.cs.say(s.p, text(either(turn.Moved, "Done.", ifSilent)))
		}
		return true
	})
}

// answer has a creature speak on one of its topics.
func (cs *creatures) answer(p *player, c *atlas.Creature, topic *atlas.Command) {
	s, room := &speech{cs: cs, p: p, speaker: c}, p.room
	p.hearOf(topic)
	if s.apply(topic.Rules, noAnswerFrom(c)); p.room == room {
		cs.suggest(p, c, s.fresh)
	}
}

// greet has a creature say what it says unasked.
func (cs *creatures) greet(p *player, c *atlas.Creature) {
	s, said := &speech{cs: cs, p: p, speaker: c}, len(cs.effects.Say)
	for _, paragraph := range c.Talk {
		s.Say(paragraph)
	}
	if len(c.Talking) > 0 && !cs.inBarn(p) {
		s.apply(c.Talking, "")
	}
	if len(cs.effects.Say) == said {
		cs.say(p, text(titled(c.Name)+either(len(c.Topics) > 0, " waits to be asked about something.", " has nothing to say.")))
	}
	cs.suggest(p, c, knownTopics(p, c))
}

// knownTopics returns those of a creature's that p has heard of, from anyone, or that its
// talk marks.
func knownTopics(p *player, c *atlas.Creature) (known []*atlas.Command) {
	add := func(topic *atlas.Command) {
		if topic != nil && len(known) < limit.Cues && !slices.ContainsFunc(known, func(other *atlas.Command) bool { return other.Rules[0] == topic.Rules[0] }) {
			known = append(known, topic)
		}
	}
	for _, paragraph := range c.Talk {
		for _, cue, rest, found := atlas.CutCue(paragraph); found; _, cue, rest, found = atlas.CutCue(rest) {
			add(c.Cues[cue])
		}
	}
	topics := c.Topics[:min(len(c.Topics), limit.PhrasesCompared)]
	for _, phrase := range slices.Backward(p.heardOf) {
		if i := slices.IndexFunc(topics, func(topic *atlas.Command) bool { return topic.Phrase == phrase }); i >= 0 {
			add(topics[i])
		}
	}
	return known
}

// suggest names some topics in plain words, for those who see no colour.
func (cs *creatures) suggest(p *player, c *atlas.Creature, topics []*atlas.Command) {
	l := newListing("You could ask "+strings.ToLower(c.Name)+" about: ", len(topics))
	for _, topic := range topics {
		l.add(msg.Span{Text: strings.TrimPrefix(topic.Typed, "ask "+c.Name+" about "), Style: msg.Command, Command: topic.Typed})
	}
	cs.sayListing(p, l)
}
