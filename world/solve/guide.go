package solve

import (
	"iter"
	"slices"
	"sync"
	"weak"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// guide is an atlas.Guide.
//
// Its advice depends on the position alone, and never leads in a circle. Each of its
// methods draws nearer to a win by a measure of its own, and one that can advise at a
// position can also at the next, so a run only ever passes to a method tried earlier.
type guide struct {
	*game
	most bounds
	// exact is set if a search can visit every position, and small if a quick one can.
	// Otherwise way is the proof's.
	exact, small bool
	way          []*move

	// table is the start's graph. It is shared by hints that come close together, and
	// left to the collector after them.
	mutex sync.Mutex
	table weak.Pointer[graph]
}

// Advise implements atlas.Guide.
func (g *guide) Advise(p atlas.Position) atlas.Advice {
	at, known := g.position(p)
	if !known {
		return atlas.Advice{}
	}
	if x := g.keptTable(); x != nil {
		if id := x.find(at); id >= 0 {
			return x.advise(id)
		}
		if x = g.explore(at, g.most.quick); x.complete {
			return x.advise(0)
		}
	}
	longSearch <- struct{}{}
	defer func() { <-longSearch }()
	if g.exact {
		return g.adviseExactly(at)
	}
	return g.adviseLarge(at)
}

// position reports false for a room of another adventure, and ignores another's facts.
func (g *guide) position(p atlas.Position) (position, bool) {
	at := position{p.Room, g.newState()}
	own := func(f *atlas.Fact) bool { return f != nil && f.Index < len(g.Facts) && g.Facts[f.Index] == f }
	for _, f := range p.Has {
		if own(f) {
			at.state.add(f.Index)
		}
	}
	for _, f := range p.Gone {
		if own(f) && g.lying.hasFact(f) && !at.state.hasFact(f) {
			at.state.add(len(g.Facts) + f.Index)
		}
	}
	return at, p.Room != nil && p.Room.Index < len(g.Rooms) && g.Rooms[p.Room.Index] == p.Room
}

// keptTable returns the start's graph if it is at hand or quickly made, or else nil.
func (g *guide) keptTable() *graph {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	x := g.table.Value()
	if x == nil && g.small {
		x = g.explore(g.start(), g.most.quick)
		g.table = weak.Make(x)
	}
	return x
}

func (g *guide) adviseExactly(at position) atlas.Advice {
	x := g.keptTable()
	if x == nil {
		x = g.explore(g.start(), g.most.full)
		g.mutex.Lock()
		g.table = weak.Make(x)
		g.mutex.Unlock()
	}
	if id := x.find(at); id >= 0 {
		return x.advise(id)
	}
	a := g.analyse()
	if advice, done := a.adviseWithin(at, g.most.full); done {
		return advice
	}
	return a.advise(at)
}

func (g *guide) adviseLarge(at position) atlas.Advice {
	a := g.analyse()
	if advice, done := a.adviseWithin(at, g.most.quick); done {
		return advice
	}
	// A way may pass through a position twice.
	_, along, _ := g.replay(g.start(), g.way)
	for i, on := range slices.Backward(along) {
		if on.room == at.room && slices.Equal(on.state, at.state) {
			return adviceFor(slices.Values(g.way[i:]))
		}
	}
	advice := a.advise(at)
	if advice.Outlook == atlas.Unproven {
		advice, _ = a.adviseWithin(at, g.most.full)
	}
	return advice
}

// adviseWithin advises by an exact search, if one within a bound is enough.
func (a *analysis) adviseWithin(at position, most bound) (advice atlas.Advice, done bool) {
	if !a.exceeds(at, most.positions) {
		if x := a.explore(at, most); x.complete {
			return x.advise(0), true
		}
	}
	return atlas.Advice{}, false
}

func (x *graph) advise(id int32) atlas.Advice {
	if x.distance[id] == 0 {
		return atlas.Advice{Outlook: atlas.DeadEnd}
	}
	return adviceFor(x.wayFrom(id))
}

func adviceFor(way iter.Seq[*move]) atlas.Advice {
	advice := atlas.Advice{Outlook: atlas.Winnable}
	for m := range way {
		if advice.Command == "" {
			advice.Command = m.String()
		}
		if m.exit == nil {
			advice.Room = m.room
			break
		}
		advice.Room = m.exit.To
	}
	return advice
}

// advise advises by a reduced search. It plans from one fixed room of those that the
// player can wander among, so that the aim stays the same as they walk to it. Whatever
// else they do there cannot be undone, or leaves fewer cyclic changes to make.
func (a *analysis) advise(at position) atlas.Advice {
	if _, mayWin := a.hope(at); !mayWin {
		return atlas.Advice{Outlook: atlas.DeadEnd}
	}
	at = a.lift(at)
	r := a.newRoamer(limit.ReducedSteps)
	home := r.wander(at)
	if r.tired() {
		return atlas.Advice{}
	}
	p, outlook, _ := a.findWin(position{home, at.state}, true)
	if p == nil {
		return atlas.Advice{Outlook: outlook}
	}
	way, aims := p.way(), map[*atlas.Room][]*move{}
	for _, m := range way {
		if r.inside.has(m.room) && r.step(at.state, m) == moved && m.exit == nil && r.turn.Room == m.room && r.changed(at.state) && !r.steered(at.state) {
			aims[m.room] = []*move{m}
		}
	}
	if len(aims) == 0 {
		first := slices.IndexFunc(way, func(m *move) bool { return !r.idles(at.state, r.step(at.state, m)) || !r.inside.has(r.turn.Room) })
		aims[way[first].room] = way[first:]
	}
	r.steps = limit.ReducedSteps
	var walk []*move
	aim := aims[at.room]
	if aim == nil {
		walk = r.flood(at, func(_ *move, result outcome) judgement {
			if !r.idles(at.state, result) {
				return avoid
			}
			if aim = aims[r.turn.Room]; aim != nil {
				return arrive
			}
			return follow
		})
	}
	return adviceFor(slices.Values(append(walk, aim...)))
}

// idles reports whether the last step changed nothing but the room.
func (r *roamer) idles(from set, result outcome) bool { return result == moved && !r.changed(from) }

// wander marks as inside the rooms that a player can go to and come back from with
// nothing changed, and returns the first of them.
func (r *roamer) wander(at position) (first *atlas.Room) {
	into := make([][]*atlas.Room, len(r.Rooms))
	r.flood(at, func(m *move, result outcome) judgement {
		if !r.idles(at.state, result) {
			return avoid
		}
		into[r.turn.Room.Index] = append(into[r.turn.Room.Index], m.room)
		return follow
	})
	first = at.room
	r.inside.reset()
	r.inside.add(at.room)
	for queue := []*atlas.Room{at.room}; len(queue) > 0; queue = queue[1:] {
		for _, room := range into[queue[0].Index] {
			if !r.inside.has(room) {
				r.inside.add(room)
				if queue = append(queue, room); room.Index < first.Index {
					first = room
				}
			}
		}
	}
	return first
}

// LazyGuide returns a guide that proves the adventure at the first hint.
func LazyGuide(a *atlas.Adventure) atlas.Guide {
	return lazyGuide(sync.OnceValue(func() atlas.Guide {
		long := false
		defer func() {
			if long {
				<-longSearch
			}
		}()
		return newGame(a).prove(usual, func() { longSearch <- struct{}{}; long = true }).Guide
	}))
}

type lazyGuide func() atlas.Guide

// Advise implements atlas.Guide.
func (g lazyGuide) Advise(p atlas.Position) atlas.Advice { return g().Advise(p) }
