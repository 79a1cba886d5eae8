package generate

import "slices"

// reach returns the places that can be walked to by the exits that pass, nearest first.
func reach(from *place, passes func(*exit) bool) []*place {
	found, _ := measure(from, passes)
	return found
}

// measure is reach, with the steps to each place.
func measure(from *place, passes func(*exit) bool) (found []*place, steps map[*place]int) {
	found, steps = []*place{from}, map[*place]int{from: 0}
	for i := 0; i < len(found); i++ {
		for _, e := range found[i].exits {
			if _, seen := steps[e.to]; !seen && passes(e) {
				found, steps[e.to] = append(found, e.to), steps[found[i]]+1
			}
		}
	}
	return found, steps
}

func anyExit(*exit) bool { return true }

// aside returns those of some places that are neither next to a goal nor on the way to it,
// so that a player is likely to meet a lock before its key.
func (h *house) aside(places []*place, goal *place) []*place {
	_, fromStart := measure(h.places[0], anyExit)
	_, toGoal := measure(goal, anyExit)
	return where(places, func(p *place) bool { return toGoal[p] > 1 && fromStart[p]+toGoal[p] > fromStart[goal] })
}

// hastyMoves is how long a player takes who knows the house, and always does the nearest
// thing that has to be done. If that is par, the house asks for no thought.
func (h *house) hastyMoves() (moves int) {
	has := map[string]bool{"": true}
	errand := func(p *place) []string {
		for _, it := range p.items {
			if !has[it.Name] {
				return []string{it.Name}
			}
		}
		for _, r := range p.actions {
			if !r.optional && !has[r.set] && !slices.ContainsFunc(r.needs, func(need string) bool { return !has[need] }) {
				return []string{r.set, r.give}
			}
		}
		return nil
	}
	for at := h.places[0]; ; {
		near, steps := measure(at, func(e *exit) bool { return has[e.needs] })
		i := slices.IndexFunc(near, func(p *place) bool { return errand(p) != nil })
		if i < 0 {
			return moves + steps[h.lair]
		}
		at, moves = near[i], moves+steps[near[i]]+1
		for _, gained := range errand(at) {
			has[gained] = true
		}
	}
}
