package generate

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/limit"
)

// zone is the places that can be walked between without passing a gate.
type zone struct {
	places []*place
	// gate is the one way in, and nil for the entrance's zone.
	gate *exit
	// depth is the longest chain of gates that must be opened, in turn, to get here.
	depth int
}

func (p *place) hasGate() bool {
	return slices.ContainsFunc(p.exits, func(e *exit) bool { return e.gated })
}

// chooseGates picks exits that there is no way round, no two in a room, and parts the
// house into zones at them. It returns nil if there are too few.
func (h *house) chooseGates() (gates []*exit) {
	start, want := h.places[0], h.between(limit.HouseLeastGates, limit.HouseMostGates)
	for _, p := range shuffled(h.dice, h.places) {
		for _, e := range shuffled(h.dice, p.exits) {
			before := reach(start, func(other *exit) bool { return other != e })
			// A house whose gates each shut off one cupboard is dull.
			behind := len(h.places) - len(before)
			if len(gates) < want && !p.hasGate() && (behind > 1 || behind == 1 && h.oneIn(3)) {
				e.gated, gates = true, append(gates, e)
			}
		}
	}
	enclose(start, nil)
	for _, gate := range gates {
		enclose(gate.to, gate)
	}
	if len(gates) < limit.HouseLeastGates || len(start.zone.places) < 4 {
		return nil
	}
	return gates
}

func enclose(first *place, gate *exit) {
	z := &zone{gate: gate, places: reach(first, func(e *exit) bool { return !e.gated && !e.back.gated })}
	for _, p := range z.places {
		p.zone = z
	}
}

// lockUp opens the gates in some order, and leaves what each needs where a player could
// by then have been. So the house can be won, and as no key fits two locks, always can be.
func (h *house) lockUp(gates []*exit) bool {
	open := slices.Clone(h.places[0].zone.places)
	newest, deepest := open[0].zone, 0
	var kinds []lockKind
	for shut := gates; len(shut) > 0; {
		// The lair's gate is left for as long as it can be.
		gate := best(h.dice, shut, func(e *exit) int {
			return score(slices.Contains(open, e.from), e.to.zone != h.lair.exits[0].to.zone)
		})
		shut = where(shut, func(e *exit) bool { return e != gate })
		l := pick(h.dice, where(h.stock.Locks, func(l *lock) bool {
			return l.Kind != box && !slices.Contains(kinds, l.Kind) && gate.from.suits(&l.Fixture)
		}))
		if l == nil {
			return false
		}
		kinds = append(kinds, l.Kind)
		l = l.facing(gate, pick(h.dice, l.Words))
		gate.lock(l)
		far := h.leaveKey(l, h.aside(open, gate.from), newest)
		if far == nil {
			return false
		}
		newest = gate.to.zone
		newest.depth = 1 + max(gate.from.zone.depth, far.zone.depth)
		open, deepest = append(open, newest.places...), max(deepest, newest.depth)
	}
	if deepest < limit.HouseLeastDepth || deepest > limit.HouseMostDepth || !h.leaveBanes() {
		return false
	}
	h.addShortcut()
	// No gate may be opened for nothing.
	return !slices.ContainsFunc(gates, func(e *exit) bool { return !h.matters(e.to.zone) })
}

// score is 0 for what may not be chosen, and higher for each wish that is met. Earlier
// wishes outweigh later ones.
func score(allowed bool, wishes ...bool) int {
	if !allowed {
		return 0
	}
	total := 1
	for _, met := range wishes {
		if total *= 2; met {
			total++
		}
	}
	return total
}

func (h *house) matters(z *zone) bool {
	return slices.ContainsFunc(z.places, func(p *place) bool { return p.errands > 0 || p.hasGate() || p.warning != "" })
}

// suits keeps a room's description short, and its names apart.
func (p *place) suits(f *Fixture) bool {
	return f.Floors.allow(p.floor) && !p.knows(f.Names) && p.warning == "" && len(p.sights) < 2
}

// facing returns a copy of a lock with its gate's direction and room, and its word, filled in.
func (l *lock) facing(gate *exit, word string) *lock {
	fill := strings.NewReplacer("{way}", gate.way.String(), "{room}", gate.from.room.Title, "{word}", word, "{WORD}", strings.ToUpper(word)).Replace
	filled := func(f Fixture) Fixture {
		f.Sight, f.Description, f.Done, f.After, f.Do = fill(f.Sight), fill(f.Description), fill(f.Done), fill(f.After), slices.Clone(f.Do)
		for i, phrase := range f.Do {
			f.Do[i] = fill(phrase)
		}
		return f
	}
	own := *l
	own.Fixture, own.Else, own.Talk = filled(l.Fixture), fill(l.Else), fill(l.Talk)
	if l.Far != nil {
		own.Far = new(filled(*l.Far))
	}
	return &own
}

// flag is set once a fixture has been dealt with.
func (f *Fixture) flag() string { return f.Names[0] + " done" }

// need is the item or flag that opens a lock.
func (l *lock) need() string {
	if l.Key != nil {
		return l.Key.Name
	}
	return l.Far.flag()
}

func (e *exit) lock(l *lock) {
	e.otherwise, e.needs = l.Else, l.need()
	// The game speaks of a door in the singular.
	if l.Creature == "" && !strings.HasSuffix(l.Names[0], "s") {
		e.door = l.Names[0]
	}
	switch {
	case len(l.Do) > 0:
		e.needs = l.flag()
		e.from.addLock(l, "")
	case l.Key != nil:
		// Whoever has the key just walks through, and hears of it on the other side.
		e.to.entering = append(e.to.entering, rule{unless: l.flag(), say: l.Done, set: l.flag()})
		e.from.add(&l.Fixture)
		e.from.showOnceDone(&l.Fixture, l.flag())
	default:
		e.from.add(&l.Fixture)
		e.from.showOnceDone(&l.Fixture, l.need())
	}
	if l.Creature == "" {
		e.from.things[len(e.from.things)-1].Leads = e.way.String()
	}
}

func (p *place) add(f *Fixture) {
	p.sights = append(p.sights, f.Sight)
	p.things = append(p.things, thing{Names: f.Names, Description: f.Description})
}

// addLock adds one that is opened by doing something to it, and that may hold an item.
func (p *place) addLock(l *lock, holds string) {
	opening := rule{do: l.Do, needs: []string{l.need()}, say: l.Done, give: holds, set: l.flag(), otherwise: l.Else}
	if l.Key != nil {
		opening.take = l.Key.Name
	}
	if l.Creature == "" {
		p.add(&l.Fixture)
	} else {
		p.sights, p.creatures = append(p.sights, l.Sight), append(p.creatures, l)
	}
	if l.Creature != "" || l.Kind == word {
		talk := []string{"talk to " + l.Names[0]}
		p.actions = append(p.actions, rule{do: talk, needs: []string{l.flag()}, say: l.After, otherwise: cmp.Or(l.Talk, l.Else)})
	}
	p.actions = append(p.actions, rule{do: l.Do, needs: []string{l.flag()}, say: l.After}, opening)
	if l.Kind == word {
		p.hearing = append(p.hearing, rule{unless: l.flag(), say: l.Wrong})
	}
	p.showOnceDone(&l.Fixture, l.flag())
}

// showOnceDone changes what a player sees of a fixture, once a flag is set.
func (p *place) showOnceDone(f *Fixture, flag string) {
	p.actions = append(p.actions, rule{do: []string{"look at " + f.Names[0]}, needs: []string{flag}, say: f.After, otherwise: f.Description})
}

// addShortcut may join a zone to the one outside it, by a door that opens from within.
// Opening it costs a move, which it may or may not save.
func (h *house) addShortcut() {
	s := pick(h.dice, h.stock.Shortcuts)
	gap := pick(h.dice, where(h.gaps(compass), func(e *exit) bool {
		gate := e.from.zone.gate
		return gate != nil && gate.from.zone == e.to.zone && !e.from.hasGate() && !e.to.hasGate() &&
			e.from.room.Shape != nook && e.to.room.Shape != nook && e.from.suits(&s.Fixture) && e.to.suits(&s.Fixture)
	}))
	if gap == nil {
		return
	}
	out := connect(gap.from, gap.way, gap.to)
	for _, side := range []struct {
		*exit
		sight, otherwise string
	}{{out, s.Sight, s.Else}, {out.back, s.Outside, s.Barred}} {
		f := s.Fixture
		f.Sight, f.Description = facing(side.sight, side.way), side.otherwise
		side.needs, side.exit.otherwise, side.door = s.flag(), side.otherwise, s.Names[0]
		side.from.add(&f)
		side.from.things[len(side.from.things)-1].Leads = side.way.String()
		side.from.showOnceDone(&f, s.flag())
	}
	out.from.actions = append(out.from.actions, rule{do: s.Do, unless: s.flag(), say: s.Done, set: s.flag(), otherwise: s.After, optional: true})
}
