package source

import (
	"fmt"

	"barnmud/world/atlas"
	"barnmud/world/parse"
)

// linkCues finds the topic for each phrase that a creature's speech has in [brackets].
func (l *loader) linkCues(d *draft, c *atlas.Creature, talkAt position) {
	topics := map[string]*atlas.Command{}
	for _, topic := range c.Topics {
		topics[topic.Phrase] = topic
	}
	link := func(speech atlas.Text, at position) {
		for _, cue, rest, found := atlas.CutCue(speech); found; _, cue, rest, found = atlas.CutCue(rest) {
			topic := topics[parse.Phrase(cue)]
			if topic == nil {
				l.warn(kindOdd, at, fmt.Sprintf(`[%s] marks a topic, but %q has none that is "about" that; add one, or remove the brackets`, excerpt(cue), c.Name))
				return
			}
			if c.Cues == nil {
				c.Cues = map[string]*atlas.Command{}
			}
			c.Cues[cue] = topic
		}
	}
	for _, paragraph := range c.Talk {
		link(paragraph, talkAt)
	}
	linked := map[*atlas.Rule]bool{}
	linkRules := func(rules []*atlas.Rule) {
		for _, rule := range rules {
			if !linked[rule] {
				linked[rule] = true
				link(rule.Say, d.rulesAt[rule])
				link(rule.Else, d.rulesAt[rule])
			}
		}
	}
	linkRules(c.Talking)
	for _, topic := range c.Topics {
		linkRules(topic.Rules)
	}
}
