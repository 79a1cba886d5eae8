package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/spell"
)

func (m *moves) destination(where string) *atlas.Room {
	words := spell.Words(where)
	switch {
	case slices.Contains(words, "barn"):
		return m.atlas.Barn
	case slices.Contains(words, "house"):
		return m.atlas.Entrance
	case slices.Contains(words, "church"):
		return m.atlas.Church
	}
	return nil
}

func (m *moves) travel(p *player, where string) {
	from, to := p.room, m.destination(where)
	if to == nil {
		m.say(p, teach(msg.Plain, "Travel where? You know the way for `travel barn`, `travel house` and `travel church`."))
		return
	}
	if to == from {
		m.say(p, text("You are already there."))
		m.arrive(p, from)
		return
	}
	way := m.safeWay(from, to)
	if way == nil {
		m.say(p, text("No safe way leads there from here. You will have to walk."))
		return
	}
	m.journey(p, way)
}

// dangerous reports whether a room may only be entered by choice.
func (m *moves) dangerous(room *atlas.Room) bool {
	return room == m.atlas.Basement || room == m.atlas.Barn || m.hazards.in(room) != nil
}

// safeWay returns the fewest steps between two rooms that pass through nothing
// dangerous, or nil if there are none.
func (m *moves) safeWay(from, to *atlas.Room) []atlas.Direction {
	found := false
	steps := atlas.Search(from, atlas.Onward(func(_, next *atlas.Room) bool {
		found = found || next == to
		return next == to || !found && !m.dangerous(next)
	}))
	var way []atlas.Direction
	for i := slices.IndexFunc(steps, func(s atlas.Step) bool { return s.Room == to }); i > 0; i = steps[i].From {
		way = append(way, atlas.Direction(slices.Index(steps[steps[i].From].Room.Exits[:], steps[i].Room)))
	}
	slices.Reverse(way)
	return way
}
