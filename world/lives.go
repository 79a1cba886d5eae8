package world

import (
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// lives begins, wounds and ends them.
type lives struct {
	*kernel
	barn   *barn
	logins *logins
	sight  *sight
	souls  *souls
	talk   *talk
	things *things
}

// startSquare picks one of the four centre squares for a new life.
func (l *lives) startSquare() *atlas.Room {
	centre := [...]int{5, 6, 9, 10}
	return l.atlas.Squares[centre[l.dice(PickStart, len(centre))]]
}

// showNewLife tells a player where their life starts, and how to play.
func (l *lives) showNewLife(p *player) {
	l.say(p, blank)
	l.sight.showPlace(p)
	l.say(p, blank)
	l.things.showInventory(p, "")
	l.say(p, teach(msg.Faint, "Walk with `north`, `south`, `east` and `west`, or go straight to the legend with "+
		"`travel barn` and to the Ghost's door with `travel house`. `map` shows the land, `say WORDS` talks, and `help` lists the rest."))
}

// wound costs p one health, and reports whether p lives.
func (l *lives) wound(p *player, cause record.Cause) bool {
	p.Health--
	l.changed(p)
	if p.Health > 0 {
		l.showHealth(p)
		l.hint(p, hintWound)
		return true
	}
	l.endLife(p, cause)
	l.say(p, msg.Text(msg.Danger, "The last of your strength goes, and your soul slips out to join the lost."))
	l.askLastWords(p)
	return false
}

func (l *lives) rest(p *player, _ string) {
	switch {
	case p.room != l.atlas.Village:
		l.say(p, text("You dare not shut your eyes here. You can rest in the Village, south of the church."))
		return
	case p.Health == record.MaxHealth:
		l.say(p, text("You are as rested as anyone here ever is."))
	default:
		p.Health = record.MaxHealth
		l.changed(p)
		l.say(p, msg.Text(msg.Good, "You rest by the inn's fire, and nothing comes for you."))
		l.announce(p, "dozes by the inn's fire.")
	}
	l.showHealth(p)
}

func (l *lives) showHealth(p *player) {
	l.say(p, text("You have "+counted(p.Health, "health point.", "health points.")))
}
