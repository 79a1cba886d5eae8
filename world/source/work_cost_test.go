package source_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world/limit"
	"barnmud/world/source"
	"barnmud/world/source/worktest"
)

func judged(t testing.TB, f worktest.File, pause func() error) {
	t.Helper()
	v, err := source.CheckWork("worst", f.Text, pause)
	if said := v.Summary() + "\n" + v.Problems.Error(); err != nil || !strings.Contains(said, f.Words) {
		t.Errorf("want %q of %d bytes, got %v:\n%.300s", f.Words, len(f.Text), err, said)
	}
	if len(f.Text) > limit.WorkBytes || len(v.Problems) > 2*limit.WorkProblems+2 {
		t.Errorf("%d bytes have %d problems", len(f.Text), len(v.Problems))
	}
}

// BenchmarkWorstWorks gives the longest stretch between two pauses, and fails if a check
// grows the heap by over 192 MiB.
func BenchmarkWorstWorks(b *testing.B) {
	for _, f := range slices.Concat(worktest.Reading(), worktest.Searching()) {
		b.Run(f.Name, func(b *testing.B) {
			b.ReportAllocs()
			var longest time.Duration
			grown := watchHeap()
			for b.Loop() {
				last := time.Now()
				pause := func() error {
					longest, last = max(longest, time.Since(last)), time.Now()
					return nil
				}
				judged(b, f, pause)
				_ = pause()
			}
			peak := grown()
			b.ReportMetric(longest.Seconds()*1000, "unpaused-ms")
			if b.ReportMetric(peak, "peak-MiB"); peak > 192 {
				b.Errorf("the heap grew by %.0f MiB", peak)
			}
		})
	}
}

// BenchmarkLoadWorstWorks gives what each keeps in memory while it is played, and fails
// if that is over eight times its weight.
func BenchmarkLoadWorstWorks(b *testing.B) {
	live := func() float64 {
		var stats runtime.MemStats
		// The parser keeps buffers in a pool, which outlasts one collection.
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	for _, f := range slices.Concat(worktest.Reading(), worktest.Searching()) {
		a, _ := source.LoadWork("#1", f.Text)
		if a == nil {
			continue
		}
		b.Run(f.Name, func(b *testing.B) {
			for b.Loop() {
				a, _ = source.LoadWork("#1", f.Text)
			}
			with, weight := live(), float64(source.WorkWeight(a, len(f.Text)))/(1<<20)
			a = nil
			kept := with - live()
			if b.ReportMetric(kept, "kept-MiB"); kept > 8*weight+0.1 {
				b.Errorf("it keeps %.2f MiB, and weighs %.2f", kept, weight)
			}
			b.ReportMetric(weight, "weight-MiB")
		})
	}
}
