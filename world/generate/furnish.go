package generate

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
)

// furnish gives each place a room, and describes the ways between floors and to the lair.
func (h *house) furnish() bool {
	threshold := h.lair.exits[0].back
	threshold.from.warning = strings.ReplaceAll(facing(h.villain.Warning, threshold.way), "{WAY}", strings.ToUpper(threshold.way.String()))
	sign := h.villain.Sign
	sign.Description = facing(sign.Description, threshold.way)
	threshold.from.things = append(threshold.from.things, sign)

	joins := shuffled(h.dice, h.stock.Joins)
	for _, p := range h.places {
		for _, e := range p.exits {
			// Stairs are described once, from the floor that is nearer to the front door.
			if e.to.floor == p.floor || p.floor != ground && e.to.floor != attic {
				continue
			}
			i := slices.IndexFunc(joins, func(j *join) bool { return j.From == p.floor && j.To == e.to.floor })
			if i < 0 {
				return false
			}
			e.describe(joins[i], joins[i].There)
			e.back.describe(joins[i], joins[i].Back)
			joins = slices.Delete(joins, i, i+1)
		}
	}

	unused := slices.Clone(h.stock.Rooms)
	for _, p := range h.places {
		shapes := h.shapesFor(p)
		p.room = pick(h.dice, where(unused, func(r *room) bool {
			return r.Floor == p.floor && slices.Contains(shapes, r.Shape) &&
				!slices.ContainsFunc(r.Things, func(t thing) bool { return p.knows(t.Names) })
		}))
		if p.room == nil {
			return false
		}
		unused = where(unused, func(r *room) bool { return r != p.room })
		p.things = slices.Concat(p.room.Things, p.things)
	}
	return true
}

func (h *house) shapesFor(p *place) []shape {
	switch {
	case p == h.places[0]:
		return []shape{entrance}
	case len(p.exits) == 1:
		return []shape{ordinary, nook}
	case len(p.exits) > 3 || len(p.exits) == 3 && p.leavesFloor():
		return []shape{passage}
	case len(p.exits) == 3 || p.leavesFloor():
		return []shape{ordinary, passage}
	}
	return []shape{ordinary}
}

func (e *exit) describe(j *join, sight string) {
	e.from.sights = append(e.from.sights, facing(sight, e.way))
	e.from.things = append(e.from.things, thing{Names: j.Names, Description: j.Description, Leads: e.way.String()})
}

func facing(text string, way atlas.Direction) string {
	return strings.ReplaceAll(text, "{way}", way.String())
}

// knows reports whether something here already answers to one of the names.
func (p *place) knows(names []string) bool {
	var known []string
	for _, t := range p.things {
		known = append(known, t.Names...)
	}
	for _, c := range p.creatures {
		known = append(known, c.Names...)
	}
	for _, it := range p.items {
		known = append(known, it.words()...)
	}
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(known, name) })
}

// words are what a player is likely to call an item.
func (it item) words() []string {
	name := strings.ToLower(it.Name)
	return append([]string{name, name[strings.LastIndex(name, " ")+1:]}, it.Names...)
}

func (h *house) name() {
	names := h.stock.Names
	h.title = pick(h.dice, names.First) + pick(h.dice, names.Last) + " " + pick(h.dice, names.Kinds)
	h.intro = strings.ReplaceAll(pick(h.dice, h.stock.Intros), "{house}", h.title) + "\n\n" + h.villain.Intro
}
