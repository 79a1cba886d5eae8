package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/rules"
	"barnmud/world/spell"
)

// moves takes players from room to room.
type moves struct {
	*kernel
	adventures *adventures
	barn       *barn
	hazards    *hazards
	parties    *parties
	sight      *sight
	things     *things
	turns      *turns
}

func (m *moves) goVerb(p *player, way string) {
	if d, ok := atlas.ParseDirection(way); ok && m.seemsExit(p, d) {
		m.walk(p, d)
		return
	}
	choice := " There is no way out."
	if names := m.exitNames(p); len(names) > 0 {
		choice = " You can go " + series(names, "or") + "."
	}
	m.say(p, text(either(way == "", "Go where?", "You can't go that way.")+choice))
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
		m.say(p, text("You can't go that way."))
	case rules.Holds(exit.Condition, p.stateIn(p.room)):
		m.journey(p, []*atlas.Exit{exit})
	case exit.Else != "":
		m.sayText(p, msg.Plain, exit.Else)
	case exit.Door != "":
		m.say(p, text("You can't go that way. "+titled(exit.Door)+" will not open."))
	default:
		m.say(p, text("You can't go that way. Something is still to be done."))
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

// open changes nothing, as a door lets through whoever meets its condition.
func (m *moves) open(p *player, typed string) {
	// Whatever it is tried with, the condition decides.
	typed, _, _ = strings.Cut(strings.ToLower(typed), " with ")
	doors := slices.DeleteFunc(slices.Clone(m.exitsFor(p, p.room)), func(exit *atlas.Exit) bool { return exit.Door == "" })
	d, byWay := atlas.ParseDirection(typed)
	i := slices.IndexFunc(doors, func(exit *atlas.Exit) bool { return byWay && exit.Way == d })
	switch names := m.doorNames(p); {
	case i >= 0:
	case len(doors) == 1 && (typed == "" || spell.Bare(typed) == "door"):
		i = 0
	case typed == "":
		m.say(p, text("Open what?"))
		return
	default:
		name, ok := m.things.choose(p, names, typed, "There is nothing like that here to open.")
		if !ok {
			return
		}
		i = slices.Index(names, name)
	}
	if door := doors[i]; rules.Holds(door.Condition, p.stateIn(p.room)) {
		m.say(p, line(plain(titled(door.Door)+" opens for you. Go "), msg.Span{Text: door.Way.String(), Style: msg.Exit, Command: door.Way.String()}, plain(".")))
	} else {
		m.sayText(p, msg.Plain, cmp.Or(door.Else, titled(door.Door)+" will not open."))
	}
}
