package mud_test

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/mud"
	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

// BenchmarkManyPublished opens a store and readies a server on it, with no published
// adventure and with 10,000, and then searches those.
func BenchmarkManyPublished(b *testing.B) {
	const authors = 1000
	loaded, err := source.Load(assets.FS)
	storetest.Must(b, err)
	for _, count := range []int{0, authors * limit.Works} {
		path := filepath.Join(b.TempDir(), store.FileName)
		s, err := store.OpenOrCreate(path)
		storetest.Must(b, err)
		var changes []record.Change
		for id := range authors {
			changes = append(changes, storetest.Put(storetest.Player(record.PlayerID(id+1), storetest.CrowdName(id))))
		}
		for id := range count {
			changes = append(changes, storetest.Publish(record.WorkID(id+1), record.PlayerID(id%authors+1), fmt.Sprint("moon", id), "The Moon Base", strings.Repeat(edit.Example, 4)))
		}
		storetest.Must(b, s.Commit(changes))
		storetest.Must(b, s.Close())
		changes = nil
		b.Run(fmt.Sprint("start/", count), func(b *testing.B) {
			var memory runtime.MemStats
			for b.Loop() {
				s, err := store.Open(path)
				storetest.Must(b, err)
				server, err := mud.New(mud.Config{Store: s, Atlas: loaded, Log: slog.New(slog.DiscardHandler)})
				storetest.Must(b, err)
				b.StopTimer()
				runtime.GC()
				runtime.ReadMemStats(&memory)
				runtime.KeepAlive(server)
				storetest.Must(b, s.Close())
				b.StartTimer()
			}
			b.ReportMetric(float64(memory.HeapAlloc)/1024, "heap-KiB")
		})
		if count > 0 {
			benchmarkSearches(b, path)
		}
	}
}

func benchmarkSearches(b *testing.B, path string) {
	s, err := store.Open(path)
	storetest.Must(b, err)
	defer func() { storetest.Must(b, s.Close()) }()
	for name, search := range map[string]record.Search{
		"newest": {}, "last page": {Page: 500}, "common words": {Words: []string{"moon", "base"}, Page: 400}, "oldest": {Words: []string{"moon0"}},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				found, err := store.Get(s, func(v store.View) (record.Found, error) { return v.Catalogue(search) })
				if storetest.Must(b, err); len(found.Works) == 0 {
					b.Fatal("nothing was found")
				}
			}
		})
	}
}
