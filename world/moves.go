package world

import (
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// moves takes players from room to room.
type moves struct {
	*kernel
	barn    *barn
	hazards *hazards
	house   *house
	parties *parties
	sight   *sight
}

func (m *moves) goVerb(p *player, way string) {
	way = strings.ToLower(way)
	if way == "" {
		m.say(p, text("Go where? You can go "+series(exitNames(p), "or")+"."))
		return
	}
	for _, d := range atlas.Directions {
		if name := d.String(); way == name || way == name[:1] {
			m.walk(p, d)
			return
		}
	}
	m.say(p, text("You can't go that way. You can go "+series(exitNames(p), "or")+"."))
}

// walk takes one step, if there is an exit that way.
func (m *moves) walk(p *player, d atlas.Direction) {
	if p.room.Exits[d] == nil {
		m.say(p, text("You can't go that way."))
		return
	}
	m.journey(p, []atlas.Direction{d})
}

// journey takes p along a way of one or more steps, showing only its end.
func (m *moves) journey(p *player, way []atlas.Direction) {
	from, last := p.room, way[len(way)-1]
	before := from
	var passed []string
	for _, d := range way[:len(way)-1] {
		before = before.Exits[d]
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
	m.relocate(p, before.Exits[last], leavings[way[0]], arrivals[last])
	m.arrive(p, before)
	m.parties.lead(p, from, way)
}

// arrive shows p the place they have come to, and lets it act on them.
func (m *moves) arrive(p *player, from *atlas.Room) {
	m.sight.showPlace(p)
	switch {
	case p.room == m.atlas.Barn:
		m.barn.ask(p)
	case p.room == m.atlas.Basement:
		m.house.meetGhost(p)
	case p.room == m.atlas.Entrance && !from.InHouse:
		m.house.welcome(p)
	default:
		m.hazards.meet(p)
	}
}

var leavings, arrivals = func() (leavings, arrivals [4]string) {
	for _, d := range atlas.Directions {
		leavings[d] = "leaves " + d.String() + "."
		arrivals[d] = "arrives from the " + d.Opposite().String() + "."
	}
	return leavings, arrivals
}()

func exitNames(p *player) []string {
	var names []string
	for _, d := range atlas.Directions {
		if p.room.Exits[d] != nil {
			names = append(names, d.String())
		}
	}
	return names
}
