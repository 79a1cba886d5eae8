package solve

import (
	"slices"

	"barnmud/world/atlas"
)

// This file is a second reading of the rules, and a plain search, for the solver to be
// held to. It shares no code with it, or with package rules.

// spot is a position in an adventure of up to 64 facts.
type spot struct {
	room      int
	has, gone uint64
}

type ending int

const (
	playing ending = iota
	triumph
	defeat
)

type play struct {
	a *atlas.Adventure
	spot
	end ending
}

func mask(facts []*atlas.Fact) (bits uint64) {
	for _, f := range facts {
		bits |= 1 << f.Index
	}
	return bits
}

func (p *play) meets(c atlas.Condition) bool {
	return mask(c.Needs)&^p.has == 0 && mask(c.Unless)&p.has == 0
}

func (p *play) goal() {
	if p.end == playing && p.a.Goal != nil && mask(p.a.Goal.Needs)&^p.has == 0 {
		p.end = triumph
	}
}

func (p *play) enter(room *atlas.Room) {
	p.room = room.Index
	switch v := p.a.Villain; {
	case v == nil || v.Room != room:
		p.apply(room.Entering)
	case mask(v.Needs)&^p.has == 0:
		p.end = triumph
	default:
		p.end = defeat
	}
}

// apply reports whether the first rule that holds made a move.
func (p *play) apply(rules []*atlas.Rule) bool {
	i := slices.IndexFunc(rules, func(r *atlas.Rule) bool { return p.meets(r.Condition) })
	if i < 0 {
		return false
	}
	r, before := rules[i], p.has
	p.gone = (p.gone | p.has&mask(r.Take)) &^ mask(r.Give)
	p.has = (p.has&^mask(r.Take)|mask(r.Give))&^mask(r.Clear) | mask(r.Set)
	changed := p.has != before
	if r.End != nil {
		if p.end = defeat; r.End.Won {
			p.end = triumph
		}
		return true
	}
	if p.goal(); r.Move != nil && p.end == playing {
		p.enter(r.Move)
		return true
	}
	return changed
}

// options returns what each command that is a move leads to.
func options(a *atlas.Adventure, from spot) map[string]play {
	all, room := map[string]play{}, a.Rooms[from.room]
	for _, exit := range room.Exits {
		if p := (play{a: a, spot: from}); p.meets(exit.Condition) {
			p.enter(exit.To)
			all[exit.Way.String()] = p
		}
	}
	for _, item := range room.Items {
		if p := (play{a: a, spot: from}); (p.has|p.gone)>>item.Index&1 == 0 && p.meets(item.Condition) {
			p.has |= 1 << item.Index
			p.goal()
			all["get "+item.Name] = p
		}
	}
	typed := slices.Clone(room.Actions)
	for _, creature := range room.Creatures {
		if creature.Wanders == nil {
			typed = append(typed, creature.Topics...)
		}
	}
	for _, command := range typed {
		if p := (play{a: a, spot: from}); p.apply(command.Rules) {
			all[command.Typed] = p
		}
	}
	return all
}

// truth is every spot that can be reached from one.
type truth struct {
	a *atlas.Adventure
	// spots are nearest first. Left is the fewest moves that win, where any do.
	spots       []spot
	depth, left map[spot]int
	options     map[spot]map[string]play
}

func exhaust(a *atlas.Adventure, from spot) truth {
	t := truth{a, []spot{from}, map[spot]int{from: 0}, map[spot]int{}, map[spot]map[string]play{}}
	for i := 0; i < len(t.spots); i++ {
		at := t.spots[i]
		t.options[at] = options(a, at)
		for _, p := range t.options[at] {
			if _, seen := t.depth[p.spot]; p.end == playing && !seen {
				t.spots, t.depth[p.spot] = append(t.spots, p.spot), t.depth[at]+1
			}
		}
	}
	for moves, before := 1, -1; before < len(t.left); moves++ {
		before = len(t.left)
		for _, at := range t.spots {
			if t.left[at] > 0 {
				continue
			}
			for _, p := range t.options[at] {
				if p.end == triumph || moves > 1 && p.end == playing && t.left[p.spot] == moves-1 {
					t.left[at] = moves
				}
			}
		}
	}
	return t
}

// deadEnd returns the fewest moves to a spot with no win, or -1.
func (t truth) deadEnd() int {
	for _, at := range t.spots {
		if t.left[at] == 0 {
			return t.depth[at]
		}
	}
	return -1
}

// walk plays commands from the start, and reports false if one is no move.
func walk(a *atlas.Adventure, commands []string) (p play, legal bool) {
	p.room = a.Start.Index
	for _, command := range commands {
		if p.end != playing {
			return p, false
		}
		if p, legal = options(a, p.spot)[command]; !legal {
			return p, false
		}
	}
	return p, true
}

func (s spot) position(a *atlas.Adventure) atlas.Position {
	at := atlas.Position{Room: a.Rooms[s.room]}
	for i, f := range a.Facts {
		if s.has>>i&1 != 0 {
			at.Has = append(at.Has, f)
		}
		if s.gone>>i&1 != 0 {
			at.Gone = append(at.Gone, f)
		}
	}
	return at
}
