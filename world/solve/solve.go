// Package solve proves that an adventure can be won, and gives hints. Every move that
// it tries is made by package rules. Any goroutine but the world's may call it.
//
// Up to limit.SolverPositions it visits every position (exact.go). Beyond that it reads
// the rules for facts that never hurt (analysis.go), gathers those in one order only
// (region.go), and searches what choices are left for a win (reduced.go, plan.go) and
// for a dead end (deadend.go). Then it finds what is at fault (cause.go).
package solve

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// Proof is what the solver found out about an adventure.
type Proof struct {
	// Par is the length of Way, the best winning commands found, or 0 if none were.
	Par      int
	Way      []string
	Guide    atlas.Guide
	Findings []Finding
	// Exact is set if every position was visited, so that no way is shorter than Par.
	Exact bool
}

// Finding is a verdict, with its cause.
type Finding struct {
	Kind    Kind
	Message string
	// These say what is at fault, and any may be nil. Room is where the others are.
	Room *atlas.Room
	Exit *atlas.Exit
	Item *atlas.Item
	Rule *atlas.Rule
}

// Kind is a verdict.
type Kind string

// The verdicts.
const (
	Unwinnable Kind = "unwinnable"
	DeadEnd    Kind = "dead-end"
	Unproven   Kind = "unproven"
)

// bounds are those of an exact search that need not wait its turn, and of any.
type bounds struct{ quick, full bound }

var usual = bounds{bound{limit.QuickPositions, limit.QuickSteps}, bound{limit.SolverPositions, limit.SolverSteps}}

// Prove searches an adventure from its start. It gives at most one finding.
func Prove(a *atlas.Adventure) Proof { return prove(a, usual) }

func prove(a *atlas.Adventure, most bounds) Proof { return newGame(a).prove(most, func() {}) }

// prove calls beforeLong if a quick search is not enough.
func (g *game) prove(most bounds, beforeLong func()) Proof {
	advisor := &guide{game: g, most: most}
	x := g.explore(g.start(), most.quick)
	advisor.small = x.complete
	var a *analysis
	if !x.complete {
		beforeLong()
		if a = g.analyse(); !a.exceeds(g.start(), most.full.positions) {
			x = g.explore(g.start(), most.full)
		}
	}
	var way []*move
	var findings []Finding
	if advisor.exact = x.complete; x.complete {
		way, findings = x.verdict()
	} else {
		way, findings = a.verdict(x)
		advisor.way = way
	}
	return Proof{Par: len(way), Way: typed(way), Guide: advisor, Findings: findings, Exact: x.complete}
}

// verdict judges a complete graph.
func (x *graph) verdict() (way []*move, findings []Finding) {
	switch dead := slices.Index(x.distance, 0); {
	case dead == 0:
		return nil, []Finding{x.unwinnable(x.reach())}
	case dead > 0:
		findings = []Finding{x.deadEnd(x.wayTo(int32(dead)))}
	}
	return slices.Collect(x.wayFrom(0)), findings
}

// verdict judges an adventure of which a graph has only the nearest positions.
func (a *analysis) verdict(near *graph) (way []*move, findings []Finding) {
	if way = near.shortestWin(); way == nil {
		if seen, mayWin := a.hope(a.start()); !mayWin {
			return nil, []Finding{a.unwinnable(seen)}
		}
		p, outlook, seen := a.findWin(a.lift(a.start()), true)
		if outlook == atlas.Unproven && a.hasCycles() {
			p, outlook, seen = a.findWin(a.lift(a.start()), false)
		}
		if outlook == atlas.DeadEnd {
			return nil, []Finding{a.unwinnable(seen)}
		}
		var last outcome
		if p != nil {
			p.shorten()
			way, _, last = a.replay(a.start(), p.way())
		}
		if last != won {
			return nil, []Finding{unprovenWin()}
		}
	}
	switch dead, doubt := a.findDeadEnd(near); {
	case dead != nil:
		findings = []Finding{a.deadEnd(dead)}
	case doubt != nil:
		findings = []Finding{unprovenSafe(doubt)}
	}
	return way, findings
}

func (a *analysis) hasCycles() bool { return !a.newState().contains(a.cyclic) }
