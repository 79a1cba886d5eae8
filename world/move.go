package world

import (
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

func (w *World) goVerb(p *player, way string) {
	way = strings.ToLower(way)
	if way == "" {
		w.say(p, text("Go where? You can go "+series(exitNames(w, p), "or")+"."))
		return
	}
	for _, d := range atlas.Directions {
		if name := d.String(); way == name || way == name[:1] {
			w.walk(p, d)
			return
		}
	}
	w.say(p, text("You can't go that way. You can go "+series(exitNames(w, p), "or")+"."))
}

var leavings, arrivals = func() (leavings, arrivals [4]string) {
	for _, d := range atlas.Directions {
		leavings[d] = "leaves " + d.String() + "."
		arrivals[d] = "arrives from the " + d.Opposite().String() + "."
	}
	return leavings, arrivals
}()

// walk takes one step, if there is an exit that way.
func (w *World) walk(p *player, d atlas.Direction) {
	if p.room.Exits[d] == nil {
		w.say(p, text("You can't go that way."))
		return
	}
	w.journey(p, []atlas.Direction{d})
}

// journey takes p along a way of one or more steps, showing only its end.
func (w *World) journey(p *player, way []atlas.Direction) {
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
		w.say(p, aside("You travel by way of "+series(passed, "and")+"."))
		w.say(p, blank)
	}
	w.relocate(p, before.Exits[last], leavings[way[0]], arrivals[last])
	w.arrive(p, before)
	w.lead(p, from, way)
}

// relocate moves p's body, in the sight of those in both places.
func (w *World) relocate(p *player, to *atlas.Room, leaving, arriving string) {
	w.announce(p, leaving)
	w.stepOut(p)
	p.room, p.Room = to, to.ID
	w.stepIn(p)
	w.announce(p, arriving)
	w.noteMove(p)
}

// arrive shows p the place they have come to, and lets it act on them.
func (w *World) arrive(p *player, from *atlas.Room) {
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
