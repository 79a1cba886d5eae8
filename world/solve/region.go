package solve

import (
	"slices"

	"barnmud/world/atlas"
)

// roamer is a player who never loses a helpful fact, and gathers all that they can
// without risk. That spares a search every order in which it could be done.
type roamer struct {
	*player
	analysis *analysis
	// lazy, if set, bends the rules for the search for dead ends.
	lazy *laziness
	// inside marks a region's rooms, and seen those of a flood, each entered by its by.
	inside, seen marks
	by           []*move
	queue        []*atlas.Room
}

// marks is a set of rooms that is emptied at no cost.
type marks struct {
	stamps []int32
	now    int32
}

func (m *marks) reset()                    { m.now++ }
func (m *marks) add(room *atlas.Room)      { m.stamps[room.Index] = m.now }
func (m *marks) has(room *atlas.Room) bool { return m.stamps[room.Index] == m.now }

func (a *analysis) newRoamer(steps int) *roamer {
	n := len(a.Rooms)
	r := &roamer{
		player: a.newPlayer(steps), analysis: a, by: make([]*move, n),
		inside: marks{stamps: make([]int32, n)}, seen: marks{stamps: make([]int32, n)},
	}
	r.kept = a.helpful
	return r
}

func (r *roamer) step(state set, m *move) outcome {
	if r.lazy != nil {
		return r.lazy.try(r.player, state, m)
	}
	return r.try(state, m)
}

// changed and steered report whether the last step changed any fact, or a control fact.
func (r *roamer) changed(from set) bool { return r.turn.Changed && !slices.Equal(from, r.state) }
func (r *roamer) steered(from set) bool {
	return r.turn.Changed && from.differs(r.state, r.analysis.control)
}

// hold charges for keeping some states, so that the bound on steps bounds memory too.
func (r *roamer) hold(states int) { r.steps -= states * (64 + 8*len(r.scratch)) }

// judgement is what a flood makes of a move.
type judgement uint8

const (
	avoid judgement = iota
	follow
	arrive
)

// flood tries moves outward from a position, all in its state, and returns the
// shortest way that ends in one judged to arrive, or nil.
func (r *roamer) flood(from position, judge func(*move, outcome) judgement) []*move {
	r.seen.reset()
	r.seen.add(from.room)
	r.queue = append(r.queue[:0], from.room)
	for i := 0; i < len(r.queue) && !r.tired(); i++ {
		for _, m := range r.moves[r.queue[i].Index] {
			if m.item != nil {
				continue
			}
			switch judge(m, r.step(from.state, m)) {
			case arrive:
				way := []*move{m}
				for m.room != from.room {
					m = r.by[m.room.Index]
					way = append(way, m)
				}
				slices.Reverse(way)
				return way
			case follow:
				if to := r.turn.Room; !r.seen.has(to) {
					r.seen.add(to)
					r.by[to.Index], r.queue = m, append(r.queue, to)
				}
			case avoid:
			}
		}
	}
	return nil
}

// region is rooms that all lead to each other, with all gathered that can be gathered
// without leaving them for good or changing a control fact.
type region struct {
	// The position's room is the first by index, so that equal regions have equal positions.
	position
	rooms []*atlas.Room
	// errands are the moves that gathered something, in order.
	errands []errand
	// win is a move that wins, at which the gathering stopped. Otherwise ways are the
	// moves that lead on to other regions.
	win  *move
	ways []*move
}

// errand is a move that a way must make, between which it only travels.
type errand struct {
	*move
	// gains, if set, is all that the move is made for.
	gains set
}

// gather returns a position's region. It is unfinished if the roamer is tired.
func (r *roamer) gather(from position) *region {
	g := &region{position: from}
	var untried []*move
	enter := func(room *atlas.Room) {
		if !r.inside.has(room) {
			r.inside.add(room)
			g.rooms, untried = append(g.rooms, room), append(untried, r.moves[room.Index]...)
			if room.Index < g.room.Index {
				g.room = room
			}
		}
	}
	r.inside.reset()
	enter(from.room)
	for gathered := -1; gathered < len(g.errands) && !r.tired(); {
		gathered, g.ways = len(g.errands), g.ways[:0]
		left := 0
		for i := 0; i < len(untried); i++ {
			m := untried[i]
			result := r.step(g.state, m)
			if result == won && r.lazy == nil {
				g.win = m
				return g
			}
			if result == moved {
				if r.steered(g.state) || !r.absorb(g, m, enter) {
					g.ways = append(g.ways, m)
				} else if m.item != nil || m.exit != nil && len(m.exit.To.Entering) == 0 {
					continue
				}
			}
			untried[left] = m
			left++
		}
		untried = untried[:left]
	}
	return g
}

// absorb makes the move just tried part of a region, if there is a way back from it.
func (r *roamer) absorb(g *region, m *move, enter func(*atlas.Room)) bool {
	after, changed := position{r.turn.Room, g.state}, r.changed(g.state)
	if changed {
		after = r.reached()
	}
	if !r.inside.has(after.room) {
		back := r.flood(after, func(_ *move, result outcome) judgement {
			switch {
			case result != moved || r.steered(after.state):
				return avoid
			case r.inside.has(r.turn.Room):
				return arrive
			case r.changed(after.state):
				return avoid
			}
			return follow
		})
		if back == nil {
			return false
		}
		for _, step := range back {
			enter(step.room)
		}
	}
	if changed {
		r.steps -= 8 + 2*len(after.state)
		g.errands, g.state = append(g.errands, errand{m, after.state.without(g.state)}), after.state
	}
	return true
}

// trail is how a search came to a region: by one of the ways of the region before.
type trail struct {
	before *trail
	from   set
	way    *move
	// region numbers the region that it came to.
	region int32
}

// follow returns the position that a trail leads to.
func (r *roamer) follow(start position, t *trail) position {
	if t.way == nil {
		return start
	}
	r.step(t.from, t.way)
	return r.reached()
}

// retrace returns the errands along a trail, and the region at its end.
func (r *roamer) retrace(start position, t *trail) (errands []errand, end *region) {
	var trails []*trail
	for ; t != nil; t = t.before {
		trails = append(trails, t)
	}
	for _, t := range slices.Backward(trails) {
		at := r.follow(start, t)
		switch {
		case t.way == nil:
		case r.steered(t.from):
			errands = append(errands, errand{move: t.way})
		case r.changed(t.from):
			errands = append(errands, errand{t.way, at.state.without(t.from)})
		}
		end = r.gather(at)
		errands = append(errands, end.errands...)
	}
	return errands, end
}

// positionKey is a position as one set, for a catalog.
func positionKey(at position) set { return append(slices.Clip(at.state), uint64(at.room.Index)) }
