package source_test

import (
	"fmt"
	"os"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"barnmud/assets/assettest"
	"barnmud/world/limit"
)

// numbered joins count copies of a pattern, each with its number for every @.
func numbered(count int, pattern string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(pattern, "@", fmt.Sprint(1000+i)))
	}
	return text.String()
}

// costlyWorld is the embedded world with some files added or replaced.
type costlyWorld struct {
	name string
	add  func(fstest.MapFS)
	// words are in one of its problems.
	words string
}

func (w costlyWorld) files(t testing.TB) fstest.MapFS {
	files := assettest.World(t)
	w.add(files)
	return files
}

// copies adds files whose text is a head, and then a numbered pattern count times.
func copies(fileCount int, name, head string, count int, pattern string) func(fstest.MapFS) {
	return func(files fstest.MapFS) {
		file := &fstest.MapFile{Data: []byte(head + numbered(count, pattern))}
		for i := range fileCount {
			files[strings.ReplaceAll(name, "@", fmt.Sprint(i))] = file
		}
	}
}

const (
	roomsHead = "area: A\nrooms:\n"
	// bareRoom leads to the Village, but nothing leads to it.
	bareRoom = "- id: r@\n  number: @\n  title: R@\n  description: d\n  exits: {n: Village}\n"
	stopped  = "the check stops here"
)

func oneArea(head string, count int, pattern string) func(fstest.MapFS) {
	return copies(1, tunnel, head, count, pattern)
}

// roomsWith adds rooms that each have more keys than a bare one.
func roomsWith(fileCount, count int, more string) func(fstest.MapFS) {
	return copies(fileCount, "areas/@.yaml", roomsHead, count, bareRoom+more+"\n")
}

var repeat = strings.Repeat

// quickWorlds are refused with little work.
var quickWorlds = []costlyWorld{
	{"2 MB list", oneArea("rooms: [", 1<<10, repeat("a,", 1<<10)), "256 KiB"},
	{"80,000 keys", oneArea("", 80_000, "k@: 1\n"), "256 KiB"},
	{"long list", oneArea("rooms: ["+repeat("a,", 6000), 1, "]"), "10,000 keys"},
	{"a million rooms", oneArea(roomsHead, 1000, repeat("-\n", 1000)), "50,000 rooms"},
	{"brackets", oneArea("rooms: "+repeat("[", 1000), 1000, "]"), "32 levels"},
	{"braces", oneArea("--- ", 1000, "{a: "), "32 levels"},
	{"dashes", oneArea("", 1000, "- "), "32 levels"},
	{"dashes in brackets", oneArea("[", 1000, "- "), "32 levels"},
	{"nesting in one column", oneArea("", 1000, "a:\n-\n"), "32 levels"},
	{"aliases", oneArea("area: it's\nrooms: ", 1, "[&a [x], *a]"), "alias"},
	{"long key", oneArea(repeat("k", 200_000)+": ["+repeat("a,", 4000), 1, "]"), "key of over 100 bytes"},
	{"explicit key", oneArea("? "+repeat("k", 200_000)+"\n: [", 4000, "a,"), `has "?"`},
	{"arrows", roomsWith(1, 1, "  talk: [a"+repeat("<", 200_000)+"]"), "64 times"},
	{"long indent number", roomsWith(1, 1, "  art: >"+repeat("0", 100_000)+"1\n   "+repeat("a", 100_000)), "64 times"},
	{"blank lines", roomsWith(1, 1, "  art: >\n   a"+repeat("\n", 200_000)), "there is no art/a.txt"},
	{"large file", oneArea("", 1, repeat("#", limit.FileBytes+1)), "8 MiB"},
	{"a mistake a line", oneArea("", 10_000, "\a\n"), stopped},
	{"faulty rooms", roomsWith(1, 10, "  junk: ["+repeat("a,", 2000)+"]"), stopped},
	{"long exit", oneArea(roomsHead, 1, strings.Replace(bareRoom, "Village", repeat("a", 100_000), 1)), "200 letters"},
	{"long treasure", copies(1, treasures, repeat("a", 100_000), 1, ": 1"), "200 letters"},
	{"many treasures", copies(1, treasures, "", limit.Treasures+1, "t@: 1\n"), "10,000 treasures"},
	{"tall art", copies(1, ghost, "Description: d\n", 200_000, "a\n"), "256 KiB"},
	{"most art", copies(100, "art/@.txt", "Description: d\na", 200, repeat("\n", 1000)+"a"), "1,500,000 keys"},
	{"many large files", copies(3, "areas/@.yaml", repeat("a", 6<<20), 1, "\x00"), "16 MiB"},
	{"many files", copies(limit.FolderEntries, "areas/@.md", "", 0, ""), "25,000 files"},
	{"areas is a file", func(files fstest.MapFS) { files["areas"] = &fstest.MapFile{} }, "is not a folder"},
}

// slowWorlds use up one of the limits on a whole world.
var slowWorlds = []costlyWorld{
	{"most rooms", roomsWith(1, limit.Rooms-100, ""), "cannot be reached"},
	{"most tokens", roomsWith(1, 200, "  talk: ["+repeat("a,", 4900)+"]"), "1,500,000 keys"},
	{"most items", roomsWith(1, 200, "  items:\n"+strings.ReplaceAll(numbered(1000, "  - name: i@ %\n    description: d\n"), "%", "@")), "cannot be reached"},
	{"most prose", roomsWith(3, 30, "  talk:\n  - >\n"+repeat("    a b c d e f g h\n", 12_000)), "16 MiB"},
	{"most arrows", roomsWith(3, 30, "  talk: ["+repeat(repeat("<", limit.RepeatedMarks)+"a", 3800)+"]"), "16 MiB"},
	{"most zeros", roomsWith(3, 30, "  talk:\n  - >"+repeat("0", limit.RepeatedMarks)+"2\n    "+repeat("0", 250_000)), "16 MiB"},
	{"most accents", copies(3, "areas/@.yaml", "# a", 2000, repeat("\u0323\u0301", 1000)), "16 MiB"},
	{"most lines", copies(3, "areas/@.yaml", "", 4000, repeat("a\n", 1000)), "16 MiB"},
	{"most swelling names", roomsWith(1, 30, "  items:\n"+numbered(390, "  - name: @"+repeat("\ufdfa", 190)+"\n    description: d\n")), "16 MiB"},
	{"most keys", roomsWith(1, 150, "  junk:\n"+numbered(4900, "   k@:\n")), stopped},
	{"most empty entries", roomsWith(1, 150, "  junk:\n"+repeat("  -\n", 9900)), stopped},
	{"most documents", copies(500, "areas/@.yaml", "", 4900, "---\na\n"), stopped},
	{"most near names", oneArea(roomsHead, 10_000, strings.NewReplacer("Village", repeat("a", 190)+"x@", "R@", repeat("a", 190)+"@").Replace(bareRoom)), "there is no room"},
	{"most wandering", roomsWith(1, 1, "  creatures:\n  - name: c\n    wanders: ["+repeat("Village,", 1500)+"]\n    topics: {about: ["+numbered(1500, "t@,")+"]}"), "1,500,000 keys"},
	{"most adventures", copies(40, "adventures/a@.yaml", "adventure: A\ngoal: {}\nrooms:\n", 30, "- title: R@\n  talk: ["+repeat("a,", 4900)+"]\n"), "together, adventures"},
	{"most files", copies(limit.FolderEntries-10, "areas/@.yaml", roomsHead, 1, bareRoom), "already used"},
}

func (w costlyWorld) checkRefused(t testing.TB, files fstest.MapFS) {
	t.Helper()
	_, problems := check(files)
	if !strings.Contains(problems.Error(), w.words) || len(problems) > limit.Problems+limit.Warnings+1 {
		t.Fatalf("want a short list of problems with %q, got:\n%.1000v", w.words, problems)
	}
}

func TestCostlyWorldsAreRefused(t *testing.T) {
	for _, w := range quickWorlds {
		t.Run(w.name, func(t *testing.T) { w.checkRefused(t, w.files(t)) })
	}
}

func TestNoAdventureStopsTheWorldOrAnother(t *testing.T) {
	for _, w := range quickWorlds {
		costly := w.files(t)[tunnel]
		if costly == nil {
			continue
		}
		files := assettest.World(t)
		files["adventures/bad.yaml"] = file(strings.Replace(string(costly.Data), "area:", "adventure:", 1))
		if a, _ := check(files); a == nil || len(a.LeftOut) != 1 || a.Adventure("house") == nil {
			t.Errorf("%s: got %+v", w.name, a)
		}
	}
}

// BenchmarkLargeWorld has 13,000 rooms with repeated titles, stairs and doors, and no
// numbers or places. It fails if they take over 3 s or 300 MiB.
func BenchmarkLargeWorld(b *testing.B) {
	const zones, each = 130, 100
	files := fstest.MapFS{world: file("name: Big\nstart: r0\n")}
	for zone := range zones {
		area := fmt.Appendf(nil, "area: Zone %d\nrooms:\n", zone)
		for i := zone * each; i < (zone+1)*each; i++ {
			far := func(by int) int { return (i + by + zones*each) % (zones * each) }
			area = fmt.Appendf(area, `  - id: r%d
    title: Passage %d
    description: >
%s    exits:
      east: r%d
      west: r%d
      up: r%d
      down:
        to: r%d
        door: trapdoor
        needs: Key %d
`, i, i%7, repeat("      The passage winds on through the rock, and water drips from above.\n", 4), far(1), far(-1), far(10), far(-10), zone)
		}
		files[fmt.Sprintf("areas/%d.yaml", zone)] = &fstest.MapFile{Data: fmt.Appendf(area, "    items: [Key %d]\n", zone)}
	}
	benchmarkLoad(b, files, 3*time.Second)
}

// BenchmarkManyAdventures fails if 1,000 small ones take over 2 s.
func BenchmarkManyAdventures(b *testing.B) {
	files := assettest.World(b)
	copies(1000, "adventures/crypt-@.yaml", crypt(b), 0, "")(files)
	benchmarkLoad(b, files, 2*time.Second)
}

func benchmarkLoad(b *testing.B, files fstest.MapFS, most time.Duration) {
	b.Helper()
	dir := b.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		b.Fatal(err)
	}
	grown := watchHeap()
	for b.Loop() {
		mustLoad(b, os.DirFS(dir))
	}
	peak, took := grown(), b.Elapsed()/time.Duration(b.N)
	if b.ReportMetric(peak, "peak-MiB"); peak > 300 || took > most {
		b.Errorf("took %v and %.0f MiB", took, peak)
	}
}

// watchHeap returns a function that gives the most MiB that the heap has grown by.
func watchHeap() func() float64 {
	runtime.GC()
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	before, done, peak := heap[0].Value.Uint64(), make(chan struct{}), make(chan uint64)
	go func() {
		for most, tick := before, time.Tick(time.Millisecond); ; {
			metrics.Read(heap)
			most = max(most, heap[0].Value.Uint64())
			select {
			case <-done:
				peak <- most
				return
			case <-tick:
			}
		}
	}()
	return func() float64 {
		close(done)
		return float64(<-peak-before) / (1 << 20)
	}
}

// BenchmarkWorstWorlds fails if one grows the heap by over 256 MiB.
func BenchmarkWorstWorlds(b *testing.B) {
	for _, w := range append(quickWorlds, slowWorlds...) {
		b.Run(w.name, func(b *testing.B) {
			files := w.files(b)
			grown := watchHeap()
			for b.Loop() {
				w.checkRefused(b, files)
			}
			peak := grown()
			if b.ReportMetric(peak, "peak-MiB"); peak > 256 {
				b.Errorf("the heap grew by %.0f MiB", peak)
			}
		})
	}
}
