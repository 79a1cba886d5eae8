package world

import (
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/rules"
)

// moves takes players from room to room.
type moves struct {
	*kernel
	adventures *adventures
	barn       *barn
	errands    *errands
	hazards    *hazards
	parties    *parties
	sight      *sight
	nouns      *nouns
	replies    *replies
	turns      *turns
}

// seemsExit reports whether walking that way would show p that there is an exit.
func (m *moves) seemsExit(p *player, d atlas.Direction) bool {
	exit := m.atlas.Exit(p.room, d)
	return exit != nil && (!exit.Hidden || exit.Else != "" || rules.Holds(exit.Condition, p.stateIn(p.room)))
}

// walk takes one step, if there is an exit that way and it lets p through.
func (m *moves) walk(p *player, d atlas.Direction) {
	switch exit := m.atlas.Exit(p.room, d); {
	case !m.seemsExit(p, d):
		// One who tries the stairs or a diagonal may not know that this place has none.
		m.balk(p, text("You can't go that way."+either(d > atlas.West, m.choiceOfExits(p), "")))
	case rules.Holds(exit.Condition, p.stateIn(p.room)):
		m.journey(p, []*atlas.Exit{exit})
	case exit.Else != "":
		m.sayText(p, msg.Plain, exit.Else)
		if p.balked = true; p.told != nil && !p.told.panels {
			m.say(p, msg.Barred{})
		}
	case exit.Door != "":
		m.balk(p, text("You can't go that way. "+titled(exit.Door)+" will not open."))
	default:
		m.balk(p, text("You can't go that way. Something is still to be done."))
	}
}

// journey takes p along a way of one or more steps, showing only its end. Every exit
// lets p through, and no room before the last has a rule.
func (m *moves) journey(p *player, way []*atlas.Exit) {
	from, last := p.room, way[len(way)-1]
	before := from
	var passed []string
	for _, exit := range way[:len(way)-1] {
		if before = exit.To; before.Adventure != nil {
			p.Moves++
		}
		if len(passed) < limit.PlacesPassed {
			passed = append(passed, before.Title)
		}
	}
	if more := len(way) - 1 - len(passed); more > 0 {
		passed = append(passed, counted(more, "other place", "other places"))
	}
	if len(passed) > 0 {
		m.say(p, aside("You travel by way of "+series(passed, "and")+"."))
		m.say(p, blank)
	}
	if a := last.To.Adventure; a != nil && a != before.Adventure {
		m.adventures.enter(p, a, "", leavings[way[0].Way], arrivals[last.Way])
	} else {
		m.turns.take(p, last.To, leavings[way[0].Way], func(turn *rules.Turn) bool { return turn.Walk(last) })
	}
	if p.room == last.To {
		p.cameFrom = from.ID
		m.errands.arrive(p)
	}
	m.parties.lead(p, from, way)
}

// arrive lets the world's own parts act on one who has just been shown a room.
func (m *moves) arrive(p *player) {
	if m.inBarn(p) {
		m.barn.ask(p)
	} else {
		m.hazards.meet(p)
	}
}

var leavings, arrivals = func() (leavings, arrivals [len(atlas.Directions)]string) {
	for _, d := range atlas.Directions {
		leavings[d] = "leaves " + d.String() + "."
		arrivals[d] = "arrives from the " + d.Opposite().String() + "."
	}
	leavings[atlas.Up], arrivals[atlas.Up] = "goes up.", "arrives from below."
	leavings[atlas.Down], arrivals[atlas.Down] = "goes down.", "arrives from above."
	return leavings, arrivals
}()

// towards returns "to the north", "above" or "below".
func towards(d atlas.Direction) string {
	switch d {
	case atlas.Up:
		return "above"
	case atlas.Down:
		return "below"
	default:
		return "to the " + d.String()
	}
}

func (m *moves) exitNames(p *player) (names []string) {
	for _, exit := range m.exitsFor(p, p.room) {
		names = append(names, exit.Way.String())
	}
	return names
}

func (m *moves) doorNames(p *player) (names []string) {
	for _, exit := range m.exitsFor(p, p.room) {
		if exit.Door != "" {
			names = append(names, exit.Door)
		}
	}
	return names
}
