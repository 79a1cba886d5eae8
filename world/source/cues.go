package source

import (
	"fmt"

	"barnmud/world/atlas"
	"barnmud/world/parse"
)

// speechUse is something that a creature says, and where it is written.
type speechUse struct {
	speaker *atlas.Creature
	speech  atlas.Text
	at      position
}

// noteSpeech keeps all that a creature says, until every creature's topics are known.
func (d *draft) noteSpeech(c *atlas.Creature, talkAt position) {
	for _, paragraph := range c.Talk {
		d.speeches = append(d.speeches, speechUse{c, paragraph, talkAt})
	}
	noted := map[*atlas.Rule]bool{}
	noteRules := func(rules []*atlas.Rule) {
		for _, rule := range rules {
			if !noted[rule] {
				noted[rule] = true
				d.speeches = append(d.speeches, speechUse{c, rule.Say, d.rulesAt[rule]}, speechUse{c, rule.Else, d.rulesAt[rule]})
			}
		}
	}
	noteRules(c.Talking)
	for _, topic := range c.Topics {
		noteRules(topic.Rules)
	}
}

// linkCues finds the topic for each phrase that a creature's speech has in [brackets].
func (l *loader) linkCues(d *draft) {
	topics := map[string]bool{}
	for _, e := range d.entries {
		for _, c := range e.Creatures {
			for _, topic := range c.Topics {
				topics[topic.Phrase] = true
			}
		}
	}
	for _, use := range d.speeches {
		for _, cue, rest, found := atlas.CutCue(use.speech); found; _, cue, rest, found = atlas.CutCue(rest) {
			phrase := parse.Phrase(cue)
			if !topics[phrase] {
				l.warn(kindOdd, use.at, fmt.Sprintf(`[%s] marks a topic, but no creature has one that is "about" that; add one, or remove the brackets`, excerpt(cue)))
				break
			}
			if use.speaker.Cues == nil {
				use.speaker.Cues = map[string]string{}
			}
			use.speaker.Cues[cue] = phrase
		}
	}
}
