package world

import (
	"barnmud/world/msg"
)

// talk carries players' words to each other.
type talk struct {
	*kernel
	creatures *creatures
	nouns     *nouns
	sight     *sight
}

// utterance is one line of talk as one listener gets it.
type utterance struct {
	line, fact msg.Message
	spoken     *heardLine
	reach      reach
}

func (t *talk) utter(channel string, talker *player, style msg.Style, said string) utterance {
	// One span, so that no colour code splits the phrase that triggers match.
	return utterance{
		msg.Text(style, said), msg.Channel{Channel: channel, Talker: talker.Name, Text: said},
		t.newLine(t.timestamp(), talker.Ref(), channel, said), reachOf(channel),
	}
}

func (t *talk) hear(p *player, u utterance) {
	p.heard.add(u.reach, u.spoken)
	t.notify(p, u.line)
	if p.told != nil {
		t.notify(p, u.fact)
	}
}

// muted reports whether p may not talk, and if so tells p.
func (t *talk) muted(p *player) bool {
	muted := p.Muted.InForce(t.now)
	if muted {
		t.say(p, text("You are muted"+p.Muted.Term()+", so nobody hears you."))
	}
	return muted
}

func (t *talk) shout(p *player, words string) {
	if words == "" {
		t.say(p, text("Shout what?"))
		return
	}
	t.speak(p, "shout", t.everyone.players, `You shout, "`+words+`"`, p.Name+` shouts, "`+words+`"`)
}

// speak words one line for p, and another for each listener who will hear p.
func (t *talk) speak(p *player, channel string, listeners []*player, own, others string) {
	t.hear(p, t.utter(channel, p, msg.Plain, own))
	heard := t.utter(channel, p, msg.Name, others)
	for _, other := range listeners {
		if other != p && !other.Ignores(p.ID) {
			t.hear(other, heard)
		}
	}
}
