package solve

import (
	"runtime"
	"sync"
	"testing"

	"barnmud/world/atlas"
	"barnmud/world/solve/solvetest"
)

var cottage = solvetest.Maze{Rooms: 12, Items: 5, Doors: 2, Loops: 2}

func benchmarkProof(b *testing.B, name string, a *atlas.Adventure) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		var proof Proof
		for b.Loop() {
			proof = Prove(a)
		}
		b.ReportMetric(float64(proof.Par), "par")
	})
}

// Each should take under a second.
func BenchmarkFortyItemsIn500Rooms(b *testing.B) {
	for name, maze := range mazes {
		benchmarkProof(b, name, maze.Make(1))
	}
	for _, twist := range twists {
		a := castle.Make(1)
		twist.change(a)
		benchmarkProof(b, twist.name, a)
	}
}

func BenchmarkAtTheBound(b *testing.B) {
	benchmarkProof(b, "999,424 positions", solvetest.Maze{Rooms: 489, Items: 11}.Make(1))
	benchmarkProof(b, "19 dials", dials(19, false))
	benchmarkProof(b, "40 dials", dials(40, false))
	benchmarkProof(b, "2,000 jammed dials", dials(2000, true))
	benchmarkProof(b, "1,000 items in 5,000 rooms", solvetest.Maze{Rooms: 5000, Items: 1000, Doors: 200}.Make(1))
}

func BenchmarkThousandSmallAdventures(b *testing.B) {
	var all []*atlas.Adventure
	for seed := range uint64(1000) {
		all = append(all, cottage.Make(seed))
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	before := heap()
	for b.Loop() {
		for _, a := range all {
			a.Guide = Prove(a).Guide
		}
	}
	b.ReportMetric((heap()-before)/float64(len(all)), "B/guide")
	runtime.KeepAlive(all)
}

// One operation is 1,000 hints at once, while others are asked of a large adventure.
func BenchmarkThousandHints(b *testing.B) {
	small, large := solvetest.Maze{Rooms: 20, Items: 8, Doors: 2}.Make(1), castle.Make(1)
	guide, slow := Prove(small).Guide, Prove(large).Guide
	var askers sync.WaitGroup
	for range 8 {
		askers.Go(func() {
			for b.Context().Err() == nil {
				slow.Advise(spot{has: 1 << 39}.position(large))
			}
		})
	}
	b.Cleanup(askers.Wait)
	for b.Loop() {
		var runs sync.WaitGroup
		for i := range 1000 {
			runs.Go(func() { guide.Advise(spot{room: i % 19, has: uint64(i%64)<<2 | 3}.position(small)) })
		}
		runs.Wait()
	}
}

func BenchmarkHintInALargeAdventure(b *testing.B) {
	a := castle.Make(1)
	guide := Prove(a).Guide
	for b.Loop() {
		guide.Advise(spot{has: 1 << 39}.position(a))
	}
}
