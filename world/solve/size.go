package solve

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// exceeds reports whether it is plain that more than so many positions can be reached
// from one. It never overcounts: with k items lying about in rooms that all lead to
// each other, a player can be in any of those rooms with any of 2^k choices.
func (a *analysis) exceeds(at position, positions int) bool {
	if a.meetsGoal(at.state) {
		return false
	}
	p := a.newPlayer(limit.ShorteningSteps)
	p.kept = a.helpful
	for passed := 0; !p.tired(); {
		rooms, items, opener := a.stroll(p, at)
		if a.Goal != nil {
			// One of them may complete it.
			items = max(items-1, 0)
		}
		here := rooms << min(items, 40)
		if passed+here > positions {
			return true
		}
		if opener == nil {
			break
		}
		// The positions without what the opener gains are never met again.
		passed += here / 2
		p.try(at.state, opener)
		at.state = p.reached().state
	}
	return false
}

// stroll counts the rooms that can be walked to and back with nothing happening, and
// the helpful items in them. It also finds a harmless move there that may open more.
func (a *analysis) stroll(p *player, at position) (rooms, items int, opener *move) {
	quiet := func(room *atlas.Room) bool { return !slices.ContainsFunc(room.Entering, acts) }
	queue, seen, found := []*atlas.Room{at.room}, newSet(len(a.Rooms)), a.newState()
	seen.add(at.room.Index)
	for ; rooms < len(queue); rooms++ {
		for _, m := range a.moves[queue[rooms].Index] {
			if p.try(at.state, m) != moved {
				continue
			}
			if m.exit != nil {
				if to := m.exit.To; !seen.has(to.Index) && quiet(to) && quiet(m.room) && a.safe(m) {
					seen.add(to.Index)
					queue = append(queue, to)
				}
			} else if a.safe(m) {
				if m.item != nil && !found.hasFact(m.item.Fact) {
					found.add(m.item.Index)
					items++
				}
				if opener == nil && p.state.differs(at.state, a.opening) {
					opener = m
				}
			}
		}
	}
	return rooms, items, opener
}
