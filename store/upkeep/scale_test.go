package upkeep_test

import (
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"testing"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
)

// BenchmarkScale shows which costs grow with the store. Each player has ten souls.
func BenchmarkScale(b *testing.B) {
	for _, players := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), store.FileName)
			s, err := store.OpenOrCreate(path)
			storetest.Must(b, err)
			crowd(b, s, players)
			storetest.Must(b, s.Close())
			b.Run("start", func(b *testing.B) { benchmarkStart(b, path) })

			s, err = store.Open(path)
			storetest.Must(b, err)
			b.Run("player", func(b *testing.B) { benchmarkPlayer(b, s, players) })
			b.Run("souls", func(b *testing.B) { benchmarkFirstSouls(b, s) })
			b.Run("export", func(b *testing.B) { benchmarkExport(b, s) })
			storetest.Must(b, s.Close())
		})
	}
}

func benchmarkStart(b *testing.B, path string) {
	for b.Loop() {
		s, err := store.Open(path)
		storetest.Must(b, err)
		_, err = store.Get(s, store.View.Saved)
		storetest.Must(b, err)
		storetest.Must(b, s.Close())
	}
}

func benchmarkPlayer(b *testing.B, s *store.Store, players int) {
	// A prime stride visits every player, and never neighbours in turn.
	const stride = 7919
	for i := 0; b.Loop(); i = (i + stride) % players {
		if c, err := store.Get(s, storetest.Named(storetest.CrowdName(i+1))); c == nil {
			b.Fatal("no player:", err)
		}
	}
}

func benchmarkFirstSouls(b *testing.B, s *store.Store) {
	for b.Loop() {
		count := 0
		for _, err := range s.Souls("") {
			storetest.Must(b, err)
			if count++; count == 20 {
				break
			}
		}
	}
}

func benchmarkExport(b *testing.B, s *store.Store) {
	var peak uint64
	sample := func(_, _ int64) {
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		peak = max(peak, memory.HeapAlloc)
	}
	runtime.GC()
	for b.Loop() {
		storetest.Must(b, upkeep.Export(b.Context(), s, io.Discard, sample))
	}
	b.ReportMetric(float64(peak)/(1<<20), "peak-heap-MiB")
}
