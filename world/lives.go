package world

import (
	"cmp"
	"strconv"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// lives begins a player's life, wounds it and ends it.
type lives struct {
	*kernel
	adventures *adventures
	barn       *barn
	commands   *commands
	logins     *logins
	moves      *moves
	sight      *sight
	souls      *souls
	talk       *talk
	things     *things
}

// startSquare picks where a new life begins: in the kingdom, one of the four centre squares.
func (l *lives) startSquare() *atlas.Room {
	return l.atlas.Starts[l.dice(PickStart, len(l.atlas.Starts))]
}

// showNewLife tells a player where their life starts, and how to play.
func (l *lives) showNewLife(p *player) {
	l.say(p, blank)
	l.sight.showPlace(p)
	l.say(p, blank)
	l.things.showInventory(p, "")
	l.say(p, worded(msg.Faint, l.atlas.Words.Lesson, "Type an exit, such as `north`, to walk. `map` shows the land, `say WORDS` talks, and `help` lists the rest."))
}

// wound costs p one health, and perhaps the life.
func (l *lives) wound(p *player, cause record.Cause) {
	p.Health--
	l.changed(p)
	if p.Health > 0 {
		l.showHealth(p)
		l.hint(p, hintWound)
		return
	}
	l.endLife(p, cause)
	l.say(p, msg.Text(msg.Danger, "The last of your strength goes, and your soul slips out to join the lost."))
	l.askLastWords(p)
}

func (l *lives) rest(p *player, _ string) {
	switch {
	case p.room != l.atlas.Rest:
		l.say(p, worded(msg.Plain, l.atlas.Words.NoRest, "You cannot rest here. You can in: "+l.atlas.Rest.Title+"."))
		return
	case p.Health == record.MaxHealth:
		l.say(p, text("You are as rested as anyone here ever is."))
	default:
		p.Health = record.MaxHealth
		l.changed(p)
		l.say(p, worded(msg.Good, l.atlas.Words.Rest, "You rest a while, and are whole again."))
		l.announce(p, cmp.Or(l.atlas.Words.RestSeen, "rests a while."))
	}
	l.showHealth(p)
}

func (l *lives) showHealth(p *player) {
	l.sayOften(p, plain("You have "+strconv.Itoa(p.Health)+either(p.Health == 1, " health point.", " health points.")))
}
