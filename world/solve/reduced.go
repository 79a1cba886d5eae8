package solve

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// reducer looks for wins region by region, and remembers what it has settled.
type reducer struct {
	*roamer
	// outlooks are those of the positions in known.
	known    *catalog
	outlooks []atlas.Outlook
	// seen is all that its searches have come to.
	seen reach
}

func (a *analysis) newReducer(steps int) *reducer {
	return &reducer{roamer: a.newRoamer(steps), known: newCatalog(len(a.helpful) + 1), seen: a.newReach()}
}

func (r *reducer) number(at position) int32 {
	id, added := r.known.add(positionKey(at))
	if added {
		r.outlooks = append(r.outlooks, atlas.Unproven)
		r.hold(1)
	}
	return id
}

// search looks for a win, depth first, and returns the trail to it. If thrifty, that
// has the fewest changes of cyclic facts. The trail may end at any position that an
// earlier search found winnable.
func (r *reducer) search(start position, thrifty bool) (*trail, atlas.Outlook) {
	visited := map[int32]bool{}
	stack, later := []*trail{{}}, []*trail(nil)
	for ; len(stack) > 0; stack, later = later, nil {
		for len(stack) > 0 {
			t := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			g := r.visit(r.follow(start, t), t, visited)
			switch {
			case r.tired():
				return nil, atlas.Unproven
			case r.outlooks[t.region] == atlas.Winnable:
				for on := t; on != nil; on = on.before {
					r.outlooks[on.region] = atlas.Winnable
				}
				return t, atlas.Winnable
			case g == nil:
				continue
			}
			r.hold(len(g.ways))
			// Moves that lose nothing are the likeliest, so they go on top.
			var likely []*trail
			for _, m := range slices.Backward(g.ways) {
				next := &trail{before: t, from: g.state, way: m}
				switch r.step(g.state, m); {
				case thrifty && r.state.differs(g.state, r.analysis.cyclic):
					later = append(later, next)
				case r.state.contains(g.state):
					likely = append(likely, next)
				default:
					stack = append(stack, next)
				}
			}
			stack = append(stack, likely...)
		}
	}
	for id := range visited {
		r.outlooks[id] = atlas.DeadEnd
	}
	return nil, atlas.DeadEnd
}

// visit numbers the end of a trail, and returns its region if that is yet to be searched.
func (r *reducer) visit(at position, t *trail, visited map[int32]bool) *region {
	isNew := func() bool { return !visited[t.region] && r.outlooks[t.region] == atlas.Unproven }
	if t.region = r.number(at); !isNew() {
		return nil
	}
	entry, g := t.region, r.gather(at)
	if r.tired() {
		return nil
	}
	r.seen.facts.addAll(g.state)
	for _, room := range g.rooms {
		r.seen.rooms.add(room.Index)
	}
	t.region = r.number(g.position)
	fresh := isNew()
	visited[entry], visited[t.region] = true, true
	if g.win != nil {
		r.outlooks[entry], r.outlooks[t.region] = atlas.Winnable, atlas.Winnable
	}
	if !fresh {
		return nil
	}
	return g
}

func (r *reducer) outlook(at position) atlas.Outlook {
	_, outlook := r.search(at, false)
	return outlook
}

// findWin returns a plan that wins from a lifted position, with no needless errands.
// Where there is none, the reach is all that the player can come to.
func (a *analysis) findWin(start position, thrifty bool) (*plan, atlas.Outlook, reach) {
	r := a.newReducer(limit.ReducedSteps)
	t, outlook := r.search(start, thrifty)
	if outlook != atlas.Winnable {
		return nil, outlook, r.seen
	}
	r.steps = limit.ReducedSteps
	errands, end := r.retrace(start, t)
	if end.win != nil {
		if p := newPlan(r.roamer, start, append(errands, errand{move: end.win}), nil); p != nil {
			r.steps = limit.ShorteningSteps
			p.prune(func(position) bool { return true })
			return p, atlas.Winnable, r.seen
		}
	}
	return nil, atlas.Unproven, r.seen
}
