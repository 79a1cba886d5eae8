package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/rules"
)

func (m *moves) destination(where string) *atlas.Room {
	typed := " " + parse.Phrase(where) + " "
	for _, d := range m.atlas.Destinations {
		if strings.Contains(typed, " "+parse.Phrase(d.Name)+" ") {
			return d.Room
		}
	}
	return nil
}

func (m *moves) destinationNames(*player) (names []string) {
	for _, d := range m.atlas.Destinations {
		names = append(names, d.Name)
	}
	return names
}

func (m *moves) travel(p *player, where string) {
	if to := m.destination(where); to != nil {
		m.travelTo(p, to)
		return
	}
	if d, ok := atlas.ParseDirection(where); ok {
		m.goWay(p, d)
		return
	}
	if o := parse.Split(where); o.First != "" && m.headFor(p, o.First) {
		return
	}
	ways := m.destinationNames(p)
	for i, name := range ways {
		ways[i] = "`travel " + name + "`"
	}
	m.askFor(p, worded(msg.Plain, "Travel where? You know the way for "+cmp.Or(series(ways, "and"), "nowhere")+", and to any place on the `map`."), "")
}

func (m *moves) travelTo(p *player, to *atlas.Room) {
	if to == p.room {
		m.say(p, text("You are already there."))
		if m.sight.showPlace(p); m.inBarn(p) {
			m.barn.ask(p)
		}
		return
	}
	switch way := m.safeWay(p, to); {
	case way != nil:
		m.journey(p, way)
	case p.inOwnWorld() && to.Adventure != p.room.Adventure:
		m.balk(p, teach(msg.Plain, "No way leads there from this adventure. `leave` it first."))
	default:
		m.balk(p, text("No safe way leads there from here. You will have to walk."))
	}
}

// dangerous reports whether a room may only be entered by choice.
func (m *moves) dangerous(room *atlas.Room) bool {
	harms := func(rule *atlas.Rule) bool { return rule.End != nil || len(rule.Take)+len(rule.Clear) > 0 }
	return isVillains(room) || m.isBarn(room) || m.hazards.in(room) != nil || slices.ContainsFunc(room.Entering, harms)
}

// passable reports whether p could go through an exit of a room, by way of the exit
// alone. The room is p's own, or one that p could have come to.
func passable(p *player, from *atlas.Room, exit *atlas.Exit) bool {
	return !exit.IsSet() || rules.Holds(exit.Condition, p.stateIn(from))
}

// isQuiet reports whether p could walk into a room now with no rule of its to say or do anything.
func isQuiet(p *player, room *atlas.Room) bool {
	if len(room.Entering) == 0 {
		return true
	}
	rule, otherwise := rules.Choose(room.Entering, p.stateIn(room))
	return rule == nil && otherwise == "" && room.Adventure == p.room.Adventure
}

// safeWay returns the fewest steps from p to a room that pass no lock, no live rule, no
// danger and no other adventure, or nil if there are none.
func (m *moves) safeWay(p *player, to *atlas.Room) []*atlas.Exit {
	found := false
	steps := atlas.Search(p.room, m.atlas.Onward(func(from *atlas.Room, exit *atlas.Exit) bool {
		next := exit.To
		if found || !passable(p, from, exit) {
			return false
		}
		found = next == to
		return found || !m.dangerous(next) && (next.Adventure == nil || next.Adventure == from.Adventure) && isQuiet(p, next)
	}))
	var way []*atlas.Exit
	for i := slices.IndexFunc(steps, func(s atlas.Step) bool { return s.Room == to }); i > 0; i = steps[i].From {
		from := steps[steps[i].From].Room
		exits := m.atlas.Exits(from)
		way = append(way, exits[slices.IndexFunc(exits, func(exit *atlas.Exit) bool { return exit.To == steps[i].Room && passable(p, from, exit) })])
	}
	slices.Reverse(way)
	return way
}
