package solve

import (
	"iter"
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// bound is how far an exact search may go.
type bound struct{ positions, steps int }

// memory is the most that an exact search may hold.
type memory struct {
	moves, stateBytes int
	// listed is how many moves it lists as it goes. With more it makes them all again
	// instead, which halves its memory.
	listed int
}

func memoryFor(a *atlas.Adventure) memory {
	if a.ByPlayer {
		return memory{limit.WorkSolverMoves, limit.WorkSolverStateBytes, 4 << 20}
	}
	return memory{limit.SolverMoves, limit.SolverStateBytes, 12 << 20}
}

// tape is a list that grows in ever longer reels, so that nothing is copied.
type tape [][]int32

func (t *tape) add(n int32) {
	const doublings = 18
	last := len(*t) - 1
	if last < 0 || len((*t)[last]) == cap((*t)[last]) {
		last++
		*t = append(*t, make([]int32, 0, 1<<min(8+last, doublings)))
	}
	(*t)[last] = append((*t)[last], n)
}

// graph holds the positions that can be reached from one, nearest first.
type graph struct {
	*game
	states    *catalog
	positions places
	// parent is the position from which each was first reached.
	parent []int32
	// winners are the positions that win in one move.
	winners []int32
	// complete is set if no position is missing. Only then is there a distance for
	// each: the fewest moves that win, or 0 if none do.
	complete bool
	distance []int32
}

// explore visits every position that can be reached from one, or as many as it may.
func (g *game) explore(from position, most bound) *graph {
	x := &graph{game: g, states: newCatalog(len(from.state)), positions: places{slots: make([]uint64, 32)}, parent: []int32{-1}}
	x.states.enough = g.holds.stateBytes/8 + len(from.state)
	state, _ := x.states.add(from.state)
	x.positions.add(state, from.room.Index)
	p := g.newPlayer(most.steps)
	// listed has where each position's moves lead, and then -1.
	var listed tape
	count := 0
	for id := int32(0); id < x.positions.size; id++ {
		for _, next := range x.successors(p, id, true) {
			if next.id == victory {
				if len(x.winners) == 0 || x.winners[len(x.winners)-1] != id {
					x.winners = append(x.winners, id)
				}
				continue
			}
			if int(next.id) == len(x.parent) {
				x.parent = append(roomFor(x.parent, 1), id)
			}
			if count++; count <= g.holds.listed {
				listed.add(next.id)
			}
		}
		if len(x.parent) > most.positions || p.tired() || count > g.holds.moves {
			return x
		}
		if count <= g.holds.listed {
			listed.add(-1)
		} else {
			listed = nil
		}
	}
	x.complete = true
	x.measure(x.edges(listed))
	return x
}

func (x *graph) position(id int32) position {
	state, room := x.positions.at(id)
	return position{x.Rooms[room], x.states.at(state)}
}

// find returns a position's number, or -1.
func (x *graph) find(at position) int32 {
	state := x.states.find(at.state)
	if state < 0 {
		return -1
	}
	return x.positions.find(state, at.room.Index)
}

// victory stands for the position after a win.
const victory = -2

// successor is a move, and the position that it leads to.
type successor struct {
	move *move
	id   int32
}

// successors returns each move that does not lose, in the player's own buffer. Unless
// told to add them, it leaves out positions that the graph does not have.
func (x *graph) successors(p *player, id int32, add bool) []successor {
	state, room := x.positions.at(id)
	from, found := x.states.at(state), p.successors[:0]
	for _, m := range x.moves[room] {
		next := int32(-1)
		switch result := p.try(from, m); {
		case result == won:
			next = victory
		case result != moved:
		case !add && p.turn.Changed:
			next = x.find(position{p.turn.Room, p.state})
		case !add:
			next = x.positions.find(state, p.turn.Room.Index)
		case x.states.bytes() > x.holds.stateBytes:
			p.steps = -1
		case p.turn.Changed:
			after, _ := x.states.add(p.state)
			next = x.positions.add(after, p.turn.Room.Index)
		default:
			next = x.positions.add(state, p.turn.Room.Index)
		}
		if next != -1 {
			found = append(found, successor{m, next})
		}
	}
	p.successors = found
	return found
}

// edges yields the two ends of every move that does not end the run.
func (x *graph) edges(listed tape) iter.Seq2[int32, int32] {
	return func(yield func(from, to int32) bool) {
		var from int32
		for _, reel := range listed {
			for _, to := range reel {
				if to < 0 {
					from++
				} else if !yield(from, to) {
					return
				}
			}
		}
		for p := x.newPlayer(0); from < x.positions.size; from++ {
			for _, to := range x.successors(p, from, false) {
				if to.id != victory && !yield(from, to.id) {
					return
				}
			}
		}
	}
}

// measure finds the distances, working back from the winners.
func (x *graph) measure(edges iter.Seq2[int32, int32]) {
	size := x.positions.size
	first := make([]int32, size+1)
	for _, to := range edges {
		x.meter.spend(1)
		first[to]++
	}
	for id := range size {
		first[id+1] += first[id]
	}
	sources := make([]int32, first[size])
	for from, to := range edges {
		x.meter.spend(1)
		first[to]--
		sources[first[to]] = from
	}
	x.distance = make([]int32, size)
	queue := append(make([]int32, 0, size), x.winners...)
	for _, id := range queue {
		x.distance[id] = 1
	}
	for i := 0; i < len(queue); i++ {
		id := queue[i]
		x.meter.spend(1 + int(first[id+1]-first[id]))
		for _, from := range sources[first[id]:first[id+1]] {
			if x.distance[from] == 0 {
				x.distance[from] = x.distance[id] + 1
				queue = append(queue, from)
			}
		}
	}
}

// wayFrom yields a shortest way to win from a position of a complete graph.
func (x *graph) wayFrom(id int32) iter.Seq[*move] {
	return func(yield func(*move) bool) {
		p, at := x.newPlayer(0), id
		for left := x.distance[at]; left > 0; left-- {
			for _, next := range x.successors(p, at, false) {
				if next.id == victory || left > 1 && x.distance[next.id] == left-1 {
					if at = next.id; !yield(next.move) {
						return
					}
					break
				}
			}
		}
	}
}

// shortestWin returns a shortest way to win, or nil if the search met none.
func (x *graph) shortestWin() []*move {
	if len(x.winners) > 0 {
		for _, next := range x.successors(x.newPlayer(0), x.winners[0], false) {
			if next.id == victory {
				return append(x.wayTo(x.winners[0]), next.move)
			}
		}
	}
	return nil
}

// reach returns where a player can stand and what they can have, if the graph is complete.
func (x *graph) reach() reach {
	seen := x.newReach()
	for id := range x.positions.size {
		at := x.position(id)
		x.meter.spend(1)
		seen.rooms.add(at.room.Index)
		seen.facts.addAll(at.state)
	}
	return seen
}

// lastMove returns the move by which a position was first reached.
func (x *graph) lastMove(p *player, id int32) *move {
	for _, next := range x.successors(p, x.parent[id], false) {
		if next.id == id {
			return next.move
		}
	}
	return nil
}

// wayTo returns a shortest way to a position.
func (x *graph) wayTo(id int32) (way []*move) {
	for p := x.newPlayer(0); id > 0; id = x.parent[id] {
		way = append(way, x.lastMove(p, id))
	}
	slices.Reverse(way)
	return way
}
