package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/spell"
)

func (w *World) destination(where string) *atlas.Room {
	words := spell.Words(where)
	switch {
	case slices.Contains(words, "barn"):
		return w.atlas.Barn
	case slices.Contains(words, "house"):
		return w.atlas.Entrance
	case slices.Contains(words, "church"):
		return w.atlas.Church
	}
	return nil
}

func (w *World) travel(p *player, where string) {
	from, to := p.room, w.destination(where)
	if to == nil {
		w.say(p, teach(msg.Plain, "Travel where? You know the way for `travel barn`, `travel house` and `travel church`."))
		return
	}
	if to == from {
		w.say(p, text("You are already there."))
		w.arrive(p, from)
		return
	}
	way := w.safeWay(from, to)
	if way == nil {
		w.say(p, text("No safe way leads there from here. You will have to walk."))
		return
	}
	w.journey(p, way)
}

// dangerous reports whether a room may only be entered by choice.
func (w *World) dangerous(room *atlas.Room) bool {
	return room == w.atlas.Basement || room == w.atlas.Barn || w.hazardIn(room) != nil
}

// safeWay returns the fewest steps between two rooms that pass through nothing
// dangerous, or nil if there are none.
func (w *World) safeWay(from, to *atlas.Room) []atlas.Direction {
	type step struct {
		from *atlas.Room
		way  atlas.Direction
	}
	reached := make([]step, len(w.atlas.Rooms))
	for queue := []*atlas.Room{from}; len(queue) > 0 && reached[to.Index].from == nil; queue = queue[1:] {
		for _, d := range atlas.Directions {
			next := queue[0].Exits[d]
			if next != nil && next != from && reached[next.Index].from == nil && (next == to || !w.dangerous(next)) {
				reached[next.Index] = step{queue[0], d}
				queue = append(queue, next)
			}
		}
	}
	var way []atlas.Direction
	for s := reached[to.Index]; s.from != nil; s = reached[s.from.Index] {
		way = append(way, s.way)
	}
	slices.Reverse(way)
	return way
}
