package solve

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// laziness makes a roamer stand for every player who goes without some helpful facts.
// Having more than they do must not stop it anywhere that they can go, so it plays on
// through any win that they might not meet.
type laziness struct {
	shunned set
	// swayed are the rooms whose entering rules may treat it otherwise than them.
	swayed set
	// final are the wins of rules that they meet too.
	final map[*atlas.Ending]bool
	// nowhere is in no adventure, so no goal stops a move that starts there.
	nowhere atlas.Room
}

func (a *analysis) newLaziness() *laziness {
	l := &laziness{swayed: newSet(len(a.Rooms)), final: map[*atlas.Ending]bool{}}
	for _, e := range a.endings() {
		if e.rule != nil {
			l.final[e.rule.End] = true
		}
	}
	for _, room := range a.Rooms {
		if a.swayed(room) {
			l.swayed.add(room.Index)
			for _, r := range room.Entering {
				delete(l.final, r.End)
			}
		}
	}
	return l
}

func (l *laziness) try(p *player, state set, m *move) outcome {
	result := p.tryIn(&l.nowhere, state, m)
	arrived := p.turn.Room != &l.nowhere
	if !arrived {
		p.turn.Room = m.room
	}
	if result == won && !p.turn.ByVillain && !l.final[p.turn.End] {
		result = moved
	}
	if result == moved && p.turn.Changed && p.state.differs(state, l.shunned) {
		if !arrived || !l.swayed.has(p.turn.Room.Index) {
			return refused
		}
		copy(p.state, p.state.without(l.shunned))
	}
	return result
}

// risk is a move that is not plainly safe, with the room and control facts that it
// leads to. Every way to a dead end has a first dead position, which is some risk's.
type risk struct {
	move    *move
	room    *atlas.Room
	control int32
}

// landing is one way to take a risk.
type landing struct {
	state set
	trail *trail
}

// survey has every risk that a player who shuns some facts can take.
type survey struct {
	risks    []risk
	landings map[risk]landing
	cleared  map[risk]bool
}

// inspector proves that a large adventure has no dead end, or finds one.
//
// For each risk it finds a few helpful facts that are enough to win after it. Whoever
// is stuck there must lack one of them, so it asks for each whether the risk can be
// taken without it, and if so starts again from there.
type inspector struct {
	*reducer
	lazy  *roamer
	risky [][]*move
	// controls numbers the risks' control facts, and shunned the surveys.
	controls, shunned *catalog
	surveys           []*survey
	// lastEnough is what was last enough after each move, and is likely to be again.
	lastEnough map[*move]set

	// way leads to a dead end, if one is found. Doubt is a move that was not cleared.
	way   []*move
	doubt *move
}

// findDeadEnd returns a way to a dead end, or else a move that may lead to one, or
// neither if there is none. Near has the positions nearest to the start.
func (a *analysis) findDeadEnd(near *graph) (way []*move, doubt *move) {
	width := len(a.helpful)
	in := &inspector{
		reducer: a.newReducer(limit.ReducedSteps), lazy: a.newRoamer(limit.ReducedSteps), risky: make([][]*move, len(a.Rooms)),
		controls: newCatalog(width), shunned: newCatalog(width), lastEnough: map[*move]set{},
	}
	in.lazy.lazy = a.newLaziness()
	var first *move
	for i, moves := range a.moves {
		for _, m := range moves {
			if !a.safe(m) && (m.exit == nil || !a.isLair(m.exit.To)) {
				if in.risky[i] = append(in.risky[i], m); first == nil {
					first = m
				}
			}
		}
	}
	if first == nil {
		return nil, nil
	}
	none := a.newState()
	all := in.survey(none)
	if in.lazy.tired() || a.meetsGoal(none) {
		in.doubt = first
	}
	for _, r := range all.risks {
		if in.way == nil {
			in.clear(r, none)
		}
	}
	if in.way == nil && in.doubt == nil {
		return nil, nil
	}
	in.steps = limit.ReducedSteps / 2
	if way := in.nearestDeadEnd(near); way != nil {
		return way, nil
	}
	return in.way, in.doubt
}

func (in *inspector) survey(shunned set) *survey {
	id, added := in.shunned.add(shunned)
	if !added {
		return in.surveys[id]
	}
	s, r := &survey{landings: map[risk]landing{}, cleared: map[risk]bool{}}, in.lazy
	in.surveys, r.lazy.shunned = append(in.surveys, s), shunned
	entries, regions := newCatalog(len(shunned)+1), newCatalog(len(shunned)+1)
	for queue := []*trail{{}}; len(queue) > 0 && !r.tired(); queue = queue[1:] {
		t := queue[0]
		at := r.follow(in.start(), t)
		if _, added := entries.add(positionKey(at)); !added {
			continue
		}
		g := r.gather(at)
		if _, added := regions.add(positionKey(g.position)); !added {
			continue
		}
		r.hold(2 + len(g.ways))
		for _, m := range g.ways {
			queue = append(queue, &trail{before: t, from: g.state, way: m})
		}
		for _, room := range g.rooms {
			for _, m := range in.risky[room.Index] {
				if r.step(g.state, m) == moved {
					in.note(s, m, r.reached(), t)
				}
			}
		}
	}
	return s
}

func (in *inspector) note(s *survey, m *move, at position, t *trail) {
	control, _ := in.controls.add(at.state.without(in.analysis.helpful))
	r := risk{m, at.room, control}
	if _, known := s.landings[r]; !known {
		s.risks, s.landings[r] = append(s.risks, r), landing{at.state, t}
		in.lazy.hold(2)
	}
}

// clear shows that no player who shuns some facts is stuck after taking a risk, or
// else sets way or doubt.
func (in *inspector) clear(r risk, shunned set) {
	s := in.survey(shunned)
	l, taken := s.landings[r]
	in.hold(1)
	if taken && !s.cleared[r] && !in.tired() {
		s.cleared[r] = true
		enough := in.enough(r, l.state)
		if enough == nil && !in.tired() {
			in.confirm(r, l, shunned)
		}
		for fact := range enough.members() {
			if in.way == nil && !in.tired() && !in.lazy.tired() {
				more := slices.Clone(shunned)
				more.add(fact)
				in.clear(r, more)
			}
		}
	}
	if in.doubt == nil && (in.tired() || in.lazy.tired()) {
		in.doubt = r.move
	}
}

// enough returns some of a state's helpful facts with which a risk can be survived, or
// nil if all of them will not do.
func (in *inspector) enough(r risk, state set) set {
	control := in.controls.at(r.control)
	wins := func(facts set) bool {
		at := position{r.room, slices.Clone(facts)}
		at.state.addAll(control)
		return in.meetsGoal(at.state) || in.outlook(at) == atlas.Winnable
	}
	facts := state.without(control)
	for _, guess := range []set{in.lastEnough[r.move], in.newState()} {
		if guess != nil && facts.contains(guess) && wins(guess) {
			return guess
		}
	}
	if !wins(facts) {
		return nil
	}
	var drop func(some []int)
	drop = func(some []int) {
		fewer := slices.Clone(facts)
		for _, fact := range some {
			fewer.remove(fact)
		}
		if wins(fewer) {
			facts = fewer
		} else if len(some) > 1 && !in.tired() {
			drop(some[len(some)/2:])
			drop(some[:len(some)/2])
		}
	}
	drop(slices.Collect(facts.members()))
	in.lastEnough[r.move] = facts
	return facts
}

// confirm looks for a true way to a landing that is a dead end. There may be none, as
// the lazy roamer bends the rules.
func (in *inspector) confirm(r risk, l landing, shunned set) {
	in.doubt, in.lazy.lazy.shunned = r.move, shunned
	left := in.lazy.steps
	in.lazy.steps = limit.ReducedSteps
	errands, _ := in.lazy.retrace(in.start(), l.trail)
	in.steps, in.lazy.steps = in.steps-(limit.ReducedSteps-in.lazy.steps), left
	p := newPlan(in.roamer, in.start(), append(errands, errand{move: r.move}), shunned)
	if p == nil {
		return
	}
	dead := func(at position) bool { return in.outlook(at) == atlas.DeadEnd }
	p.prune(dead)
	way, before, last := in.replay(in.start(), p.way())
	if last != moved {
		return
	}
	in.steps += limit.ShorteningSteps
	end := in.newPlayer(0)
	end.try(before[len(before)-1].state, way[len(way)-1])
	if dead(end.reached()) {
		for len(way) > 1 && dead(before[len(way)-1]) {
			way = way[:len(way)-1]
		}
		in.way = way
	} else {
		in.steps -= limit.ShorteningSteps
	}
}

// nearestDeadEnd tries the positions near the start in order, so a way that it finds
// is the shortest.
func (in *inspector) nearestDeadEnd(near *graph) []*move {
	p, depths := in.newPlayer(0), []int32{0}
	for id := int32(1); id < near.positions.size && !in.tired(); id++ {
		depths = append(depths, depths[near.parent[id]]+1)
		if in.way != nil && int(depths[id]) >= len(in.way) {
			break
		}
		m := near.lastMove(p, id)
		in.steps, p.steps = in.steps+p.steps, 0
		if slices.Contains(in.risky[m.room.Index], m) && in.outlook(near.position(id)) == atlas.DeadEnd {
			return near.wayTo(id)
		}
	}
	return nil
}
