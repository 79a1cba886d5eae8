package generate

import "slices"

// leaveKey puts what opens a lock in one of some places, and returns it, or nil if none
// will do. It favours the zone that was opened last, so that one lock leads to the next.
func (h *house) leaveKey(l *lock, among []*place, newest *zone) *place {
	chained := !h.oneIn(3)
	p := best(h.dice, among, func(p *place) int {
		fits := l.Key != nil && !p.knows(l.Key.words()) || l.Far != nil && p.suits(l.Far) && !p.hasGate()
		return score(fits && p != h.places[0], p.errands == 0, chained && p.zone == newest, len(p.exits) == 1)
	})
	switch {
	case p == nil:
	case l.Key != nil:
		h.leave(*l.Key, p)
	default:
		p.errands++
		p.add(l.Far)
		p.actions = append(p.actions, rule{do: l.Far.Do, unless: l.Far.flag(), say: l.Far.Done, set: l.Far.flag(), otherwise: l.Far.After})
	}
	return p
}

// leaveBanes fills the zones and dead ends that would otherwise be empty. One bane may
// be in a box, whose key is somewhere else again.
func (h *house) leaveBanes() bool {
	boxed := !h.oneIn(3)
	for _, bane := range shuffled(h.dice, h.villain.Banes) {
		p := h.emptiest(bane, h.places)
		if p == nil {
			return false
		}
		b := pick(h.dice, where(h.stock.Locks, func(l *lock) bool { return l.Kind == box && p.suits(&l.Fixture) && !p.hasGate() }))
		if !boxed || b == nil {
			h.leave(bane, p)
			continue
		}
		boxed, h.loose = false, append(h.loose, bane)
		p.errands++
		p.addLock(b, bane.Name)
		far := h.emptiest(*b.Key, h.aside(h.places, p))
		if far == nil {
			return false
		}
		h.leave(*b.Key, far)
	}
	return true
}

func (h *house) emptiest(it item, among []*place) *place {
	return best(h.dice, among, func(p *place) int {
		return score(p != h.places[0] && p.warning == "" && p.errands == 0 && !p.knows(it.words()),
			!h.matters(p.zone), len(p.exits) == 1, p.zone.gate != nil)
	})
}

// leave puts an item in plain sight, or in the room's hiding place.
func (h *house) leave(it item, p *place) {
	p.errands++
	hiding := p.room.Hiding
	if hiding == nil || p.errands > 1 || len(p.sights) > 1 || h.oneIn(2) {
		p.items = append(p.items, it)
		return
	}
	h.loose, p.sights = append(h.loose, it), slices.Insert(p.sights, 0, hiding.Clue)
	searched := "searched " + p.room.Title
	in := p.things[slices.IndexFunc(p.things, func(t thing) bool { return t.Names[0] == hiding.In })]
	p.actions = append(p.actions,
		rule{
			do: append([]string{"search " + hiding.In, "open " + hiding.In, "move " + hiding.In}, hiding.Do...), unless: searched,
			say: hiding.Found, give: it.Name, set: searched, otherwise: "You have had all that was hidden there.",
		},
		rule{
			do: []string{"look at " + hiding.In}, unless: searched,
			say: in.Description + " Something is hidden here, if you care to search the " + hiding.In + ".", otherwise: in.Description,
		},
		rule{do: []string{"search", "search room"}, unless: searched, say: hiding.Clue + " You could search the " + hiding.In + ".", otherwise: "You find nothing more."},
	)
}
