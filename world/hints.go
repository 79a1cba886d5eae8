package world

import (
	"slices"

	"barnmud/world/msg"
)

// Hint names advice that a character is given once. Its value is part of the
// store's format.
type Hint string

const (
	hintItem     Hint = "item"
	hintTreasure Hint = "treasure"
	hintWound    Hint = "wound"
)

var hints = map[Hint]ownText{
	hintItem:     "Hint: `inventory` shows what you carry, and `map` the rooms around you.",
	hintTreasure: "Hint: treasure is lost with your life unless you `bank` it at the church (`travel church`).",
	hintWound:    "Hint: at 0 health a life ends. `rest` in the Village heals you.",
}

func (w *World) hint(p *player, h Hint) {
	if !slices.Contains(p.Hints, h) {
		p.Hints = append(p.Hints, h)
		w.changed(p)
		w.notify(p, teach(msg.Faint, hints[h]))
	}
}
