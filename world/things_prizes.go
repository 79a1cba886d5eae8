package world

import (
	"slices"

	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// handlePrize answers a command with one of the actions of a prize that p carries, and
// reports whether it has. Inside an adventure, the words are that adventure's.
func (t *things) handlePrize(p *player, s parse.Sentence) bool {
	hasActions := func(pile record.Pile) bool {
		prize := t.atlas.Treasure(pile.Name)
		return prize != nil && len(prize.Actions) > 0
	}
	if s.Rest == "" || p.inOwnWorld() || !slices.ContainsFunc(p.Treasure, hasActions) {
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
