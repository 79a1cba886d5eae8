package world

import (
	"slices"
	"strings"

	"barnmud/world/content"
	"barnmud/world/msg"
	"barnmud/world/spell"
)

func (w *World) goVerb(p *player, way string) {
	way = strings.ToLower(way)
	if way == "" {
		w.say(p, text("Go where? You can go "+series(exitNames(w, p), "or")+"."))
		return
	}
	for _, d := range content.Directions {
		if name := d.String(); way == name || way == name[:1] {
			w.walk(p, d)
			return
		}
	}
	w.say(p, text("You can't go that way. You can go "+series(exitNames(w, p), "or")+"."))
}

var leavings, arrivals = func() (leavings, arrivals [4]string) {
	for _, d := range content.Directions {
		leavings[d] = "leaves " + d.String() + "."
		arrivals[d] = "arrives from the " + d.Opposite().String() + "."
	}
	return leavings, arrivals
}()

// walk takes one step, if there is an exit that way.
func (w *World) walk(p *player, d content.Direction) {
	if p.room.Exits[d] == nil {
		w.say(p, text("You can't go that way."))
		return
	}
	w.journey(p, []content.Direction{d})
}

// journey takes p along a way of one or more steps, showing only its end.
func (w *World) journey(p *player, way []content.Direction) {
	from, last := p.room, way[len(way)-1]
	before := from
	var passed []string
	for _, d := range way[:len(way)-1] {
		before = before.Exits[d]
		passed = append(passed, before.Title)
	}
	if len(passed) > 0 {
		w.say(p, aside("You travel by way of "+series(passed, "and")+"."))
		w.say(p, blank)
	}
	w.relocate(p, before.Exits[last], leavings[way[0]], arrivals[last])
	w.arrive(p, before)
	w.lead(p, from, way)
}

// relocate moves p's body, in the sight of those in both places.
func (w *World) relocate(p *player, to *content.Room, leaving, arriving string) {
	w.announce(p, leaving)
	w.stepOut(p)
	p.room, p.Room = to, to.ID
	w.stepIn(p)
	w.announce(p, arriving)
	w.noteMove(p)
}

// arrive shows p the place they have come to, and lets it act on them.
func (w *World) arrive(p *player, from *content.Room) {
	w.showPlace(p)
	switch {
	case p.room == w.atlas.Barn:
		w.askBarn(p)
	case p.room == w.atlas.Basement:
		w.meetGhost(p)
	case p.room == w.atlas.Entrance && !from.InHouse:
		w.welcomeToHouse(p)
	default:
		w.meetOmens(p)
	}
}

func (w *World) destination(where string) *content.Room {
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
func (w *World) dangerous(room *content.Room) bool {
	return room == w.atlas.Basement || room == w.atlas.Barn || w.hazardIn(room) != nil
}

// safeWay returns the fewest steps between two rooms that pass through nothing
// dangerous, or nil if there are none.
func (w *World) safeWay(from, to *content.Room) []content.Direction {
	type step struct {
		from *content.Room
		way  content.Direction
	}
	reached := map[*content.Room]step{from: {}}
	for queue := []*content.Room{from}; len(queue) > 0 && reached[to].from == nil; queue = queue[1:] {
		for _, d := range content.Directions {
			next := queue[0].Exits[d]
			if _, seen := reached[next]; next != nil && !seen && (next == to || !w.dangerous(next)) {
				reached[next] = step{queue[0], d}
				queue = append(queue, next)
			}
		}
	}
	var way []content.Direction
	for s := reached[to]; s.from != nil; s = reached[s.from] {
		way = append(way, s.way)
	}
	slices.Reverse(way)
	return way
}
