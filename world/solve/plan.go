package solve

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// plan is errands in an order that works, joined by the shortest travel.
type plan struct {
	*roamer
	start   position
	errands []errand
	tally   tally
	// shunned is nil in a plan to win. Any other plan must not win, or gain these.
	shunned set
	// legs are kept, as most are shared by the orders that are tried.
	states *catalog
	legs   map[legKey]*leg
}

// tally is how an order of errands came out.
type tally struct {
	legs []*leg
	// cycles counts the changes of cyclic facts.
	moves, cycles int
}

type legKey struct{ state, room, move int32 }

// leg is the travel to an errand, and the errand itself.
type leg struct {
	moves  []*move
	state  int32
	room   *atlas.Room
	result outcome
	cycles int
}

// newPlan returns nil if the errands do not work.
func newPlan(r *roamer, start position, errands []errand, shunned set) *plan {
	p := &plan{roamer: r, start: start, shunned: shunned, states: newCatalog(len(start.state)), legs: map[legKey]*leg{}}
	p.states.add(start.state)
	t, works := p.run(errands)
	if !works {
		return nil
	}
	p.adopt(errands, t)
	return p
}

// adopt drops the errands that would come after a win.
func (p *plan) adopt(errands []errand, t tally) { p.errands, p.tally = errands[:len(t.legs)], t }

func (p *plan) way() (way []*move) {
	for _, l := range p.tally.legs {
		way = append(way, l.moves...)
	}
	return way
}

func (p *plan) run(errands []errand) (t tally, works bool) {
	at := &leg{room: p.start.room}
	t.legs = make([]*leg, 0, len(errands))
	for _, e := range errands {
		if at = p.leg(at, e); at.result == refused || p.tired() {
			return t, false
		}
		t.legs, t.moves, t.cycles = append(t.legs, at), t.moves+len(at.moves), t.cycles+at.cycles
		if at.result == won {
			return t, true
		}
	}
	return t, p.shunned != nil
}

func (p *plan) leg(after *leg, e errand) *leg {
	p.steps -= 4
	p.meter.spend(4)
	from := position{after.room, p.states.at(after.state)}
	if e.gains != nil && from.state.contains(e.gains) {
		return &leg{state: after.state, room: after.room, result: moved}
	}
	key := legKey{after.state, int32(after.room.Index), int32(e.id)}
	l := p.legs[key]
	if l == nil {
		l = p.travel(from, e.move)
		p.legs[key] = l
		p.hold(1)
	}
	return l
}

// allowed refuses the move just tried if the plan must not make it.
func (p *plan) allowed(from set, result outcome) outcome {
	if result == lost || p.shunned != nil && (result == won || p.state.differs(from, p.shunned)) {
		return refused
	}
	return result
}

// travel goes to where a move is made and makes it, unless it wins on the way.
func (p *plan) travel(at position, last *move) *leg {
	l := &leg{}
	if at.room != last.room {
		l.moves = p.flood(at, func(_ *move, result outcome) judgement {
			switch result = p.allowed(at.state, result); {
			case result == won:
				return arrive
			case result == refused || p.steered(at.state):
				return avoid
			case p.turn.Room == last.room:
				return arrive
			}
			return follow
		})
	}
	l.moves = append(l.moves, last)
	for i, m := range l.moves {
		if m.room != at.room {
			return &leg{}
		}
		result := p.step(at.state, m)
		if result == refused && i > 0 && m == last {
			// The travel may have done the errand's work.
			l.moves = l.moves[:i]
			break
		}
		if l.result = p.allowed(at.state, result); l.result != moved {
			l.moves = l.moves[:i+1]
			return l
		}
		if p.state.differs(at.state, p.analysis.cyclic) {
			l.cycles++
		}
		at = p.reached()
	}
	l.room = at.room
	l.state, _ = p.states.add(at.state)
	return l
}

// prune drops each errand without which the plan still works. One that is not to win
// must also still end in a position that will do.
func (p *plan) prune(willDo func(position) bool) {
	for i := len(p.errands) - 1; i >= 0 && !p.tired(); i = min(i, len(p.errands)) - 1 {
		fewer := slices.Delete(slices.Clone(p.errands), i, i+1)
		t, works := p.run(fewer)
		if !works || len(fewer) == 0 || t.cycles > p.tally.cycles {
			continue
		}
		if end := t.legs[len(t.legs)-1]; end.result == won || willDo(position{end.room, p.states.at(end.state)}) {
			p.adopt(fewer, t)
		}
	}
}

// consider adopts an order of errands if it works and is shorter.
func (p *plan) consider(errands []errand) bool {
	t, works := p.run(errands)
	if works = works && t.moves < p.tally.moves; works {
		p.adopt(errands, t)
	}
	return works
}

// shorten reorders the errands of a plan to win, as a travelling salesman would.
func (p *plan) shorten() {
	p.steps = limit.ShorteningSteps
	c := &chart{plan: p, distances: make([][]int32, len(p.Rooms))}
	p.consider(c.nearestFirst())
	for better := true; better && !p.tired(); {
		better = false
		for i := 0; i < len(p.errands) && !p.tired(); i++ {
			for j := i + 1; j < len(p.errands); j++ {
				better = c.improve(i, j) || better
			}
		}
	}
}

// chart has the distances between rooms with every door open, which show cheaply
// which orders are worth trying.
type chart struct {
	*plan
	distances [][]int32
}

func (c *chart) distance(from, to *atlas.Room) int {
	if c.distances[from.Index] == nil {
		far := int32(len(c.Rooms))
		row := slices.Repeat([]int32{far}, len(c.Rooms))
		row[from.Index] = 0
		for queue := []*atlas.Room{from}; len(queue) > 0; queue = queue[1:] {
			for _, m := range c.moves[queue[0].Index] {
				c.steps--
				for _, next := range m.destinations() {
					if row[next.Index] == far && !c.isLair(next) {
						row[next.Index], queue = row[queue[0].Index]+1, append(queue, next)
					}
				}
			}
		}
		c.steps -= len(row)
		c.distances[from.Index] = row
	}
	return int(c.distances[from.Index][to.Index])
}

// nearestFirst orders the errands by always doing the nearest that can be done. Those
// that change control facts keep their places.
func (c *chart) nearestFirst() []errand {
	order, at := slices.Clone(c.errands), &leg{room: c.start.room}
	for i := 0; i < len(order) && at.result != won && !c.tired(); i++ {
		free := order[i:]
		if end := slices.IndexFunc(free, func(e errand) bool { return e.gains == nil }); end >= 0 {
			free = free[:max(end, 1)]
		}
		c.steps -= len(free)
		slices.SortStableFunc(free, func(x, y errand) int { return c.distance(at.room, x.room) - c.distance(at.room, y.room) })
		next := slices.IndexFunc(free, func(e errand) bool {
			l := c.leg(at, e)
			return l.result == won || l.result == moved && (e.gains == nil || c.states.at(l.state).contains(e.gains))
		})
		if next < 0 {
			break
		}
		free[0], free[next] = free[next], free[0]
		at = c.leg(at, free[0])
	}
	return order
}

// gap is the distance from one errand to another. Before the first is the start, and
// after the last there is nowhere to go.
func (c *chart) gap(from, to int) int {
	c.steps--
	c.meter.spend(1)
	switch {
	case to >= len(c.errands):
		return 0
	case from < 0:
		return c.distance(c.start.room, c.errands[to].room)
	}
	return c.distance(c.errands[from].room, c.errands[to].room)
}

// improve tries the errands from i to j in reverse, and then cut in two and swapped.
func (c *chart) improve(i, j int) bool {
	e, ends := c.errands, c.gap(i-1, i)+c.gap(j, j+1)
	if c.gap(i-1, j)+c.gap(i, j+1) < ends {
		order := slices.Clone(e)
		if slices.Reverse(order[i : j+1]); c.consider(order) {
			return true
		}
	}
	for cut := i + 1; cut <= j && !c.tired(); cut++ {
		if c.gap(i-1, cut)+c.gap(j, i)+c.gap(cut-1, j+1) < ends+c.gap(cut-1, cut) {
			if c.steps -= len(e) / 4; c.consider(slices.Concat(e[:i], e[cut:j+1], e[i:cut], e[j+1:])) {
				return true
			}
		}
	}
	return false
}
