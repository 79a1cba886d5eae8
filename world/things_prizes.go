package world

import (
	"barnmud/world/msg"
	"barnmud/world/parse"
)

// handlePrize answers a command with one of the actions of a prize that p carries, and
// reports whether it has. Inside an adventure, the words are that adventure's.
func (t *things) handlePrize(p *player, s parse.Sentence) bool {
	if s.Rest == "" || len(p.Treasure) == 0 || p.inOwnWorld() {
		return false
	}
	o, _ := t.nouns.quietly(p, parse.Split(s.Rest).First)
	prize := t.atlas.Treasure(o.name)
	if !o.is(heldTreasure) || prize == nil {
		return false
	}
	for _, action := range prize.Actions {
		if isDeed(action.Do, s, o.words()...) {
			p.remember([]object{o})
			t.sayText(p, msg.Plain, action.Say)
			return true
		}
	}
	return false
}
