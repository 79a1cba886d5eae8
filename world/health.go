package world

import (
	"barnmud/world/msg"
	"barnmud/world/record"
)

// wound costs p one health, and reports whether p lives.
func (w *World) wound(p *player, cause record.Cause) bool {
	p.Health--
	w.changed(p)
	if p.Health > 0 {
		w.showHealth(p)
		w.hint(p, hintWound)
		return true
	}
	w.endLife(p, cause)
	w.say(p, msg.Text(msg.Danger, "The last of your strength goes, and your soul slips out to join the lost."))
	w.askLastWords(p)
	return false
}

func (w *World) rest(p *player, _ string) {
	switch {
	case p.room != w.atlas.Village:
		w.say(p, text("You dare not shut your eyes here. You can rest in the Village, south of the church."))
		return
	case p.Health == record.MaxHealth:
		w.say(p, text("You are as rested as anyone here ever is."))
	default:
		p.Health = record.MaxHealth
		w.changed(p)
		w.say(p, msg.Text(msg.Good, "You rest by the inn's fire, and nothing comes for you."))
		w.announce(p, "dozes by the inn's fire.")
	}
	w.showHealth(p)
}

func (w *World) showHealth(p *player) {
	w.say(p, text("You have "+counted(p.Health, "health point.", "health points.")))
}
