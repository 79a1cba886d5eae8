package world

import (
	"slices"

	"barnmud/world/msg"
	"barnmud/world/record"
)

const (
	hintItem     record.Hint = "item"
	hintTreasure record.Hint = "treasure"
	hintWound    record.Hint = "wound"
)

var hints = map[record.Hint]ownText{
	hintItem:     "Hint: `inventory` shows what you carry, and `map` the rooms around you.",
	hintTreasure: "Hint: treasure is lost with your life unless you `bank` it at the church (`travel church`).",
	hintWound:    "Hint: at 0 health a life ends. `rest` in the Village heals you.",
}

func (w *World) hint(p *player, h record.Hint) {
	if !slices.Contains(p.Hints, h) {
		p.Hints = append(p.Hints, h)
		w.changed(p)
		w.notify(p, teach(msg.Faint, hints[h]))
	}
}
