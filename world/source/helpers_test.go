package source_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"barnmud/assets"
	"barnmud/world/atlas"
	"barnmud/world/source"
)

const (
	house     = "adventures/house.yaml"
	world     = "world.yaml"
	kingdom   = "areas/kingdom.yaml"
	tunnel    = "areas/tunnel.yaml"
	treasures = "treasures.txt"
	ghost     = "art/ghost.txt"
	game      = "game.yaml"
	cryptFile = "adventures/crypt.yaml"
	shop      = "shop.yaml"
	socials   = "socials.yaml"
	errands   = "errands.yaml"
)

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

// check returns a world, which may be nil, and all of its problems.
func check(files fs.FS) (*atlas.Atlas, source.Problems) { return (&source.Folder{FS: files}).Load() }

// edit replaces the first old in a file, and returns the line it began on.
func edit(t testing.TB, file *fstest.MapFile, old, replacement string) int {
	t.Helper()
	before, after, found := strings.Cut(string(file.Data), old)
	if !found {
		t.Fatalf("the file has no %q", old)
	}
	file.Data = []byte(before + replacement + after)
	return strings.Count(before, "\n") + 1
}

func mustLoad(t testing.TB, files fs.FS) *atlas.Atlas {
	t.Helper()
	a, err := source.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	if len(a.LeftOut) > 0 {
		t.Fatal(a.LeftOut)
	}
	return a
}

func mustFail(t *testing.T, files fs.FS) source.Problems {
	t.Helper()
	a, err := source.Load(files)
	problems, ok := errors.AsType[source.Problems](err)
	if !ok || a != nil {
		t.Fatalf("Load gave the error %v; want Problems and no atlas", err)
	}
	return problems
}

var loadEmbedded = sync.OnceValues(func() (*atlas.Atlas, source.Problems) { return check(assets.FS) })

// embedded returns the whole embedded world. It is proven once and shared, so no test may change it.
func embedded(t *testing.T) *atlas.Atlas {
	t.Helper()
	a, problems := loadEmbedded()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return a
}

// withTunnel adds an area of rooms in a line, east of the last square.
func withTunnel(t testing.TB, files fstest.MapFS, rooms int) fstest.MapFS {
	edit(t, files[kingdom], "north: Bitter Orchard", "north: Bitter Orchard\n      east: Tunnel 0")
	area := []byte("area: Tunnel\nrooms:\n")
	back := "last-ferry"
	for i := range rooms {
		area = fmt.Appendf(area, `  - id: t%d
    number: %d
    title: Tunnel %[1]d
    description: "Dark,\n  and  damp."
    art: ghost
    exits:
      west: %[3]s
`, i, 1000+i, back)
		if i+1 < rooms {
			area = fmt.Appendf(area, "      east: Tunnel %d\n", i+1)
		}
		back = fmt.Sprint("t", i)
	}
	files[tunnel] = &fstest.MapFile{Data: area}
	return files
}

// crypt returns a sound adventure that uses most keys.
func crypt(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/crypt.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// solo loads an adventure by itself, as the file game.
func solo(t *testing.T, text string) (*atlas.Atlas, source.Problems) {
	t.Helper()
	path := filepath.Join(t.TempDir(), game)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	a, problems := source.LoadAdventure(path)
	for i := range problems {
		problems[i].File = filepath.Base(problems[i].File)
	}
	if (a == nil) != (len(problems.Errors()) > 0) {
		t.Fatalf("got an atlas %t, and:\n%v", a != nil, problems)
	}
	return a, problems
}

func mustSolo(t *testing.T, text string) *atlas.Adventure {
	t.Helper()
	a, problems := solo(t, text)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return a.Adventures[0]
}

func wantProblem(t *testing.T, problems source.Problems, file string, line int, words string) {
	t.Helper()
	if !slices.ContainsFunc(problems, func(p source.Problem) bool {
		return p.File == file && p.Line == line && strings.Contains(p.Text, words)
	}) {
		t.Errorf("want %s:%d: %s\ngot:\n%v", file, line, words, problems)
	}
}

func wantSame[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

// wantUnique checks that no two rooms share an id or a number, and that each is on a map.
func wantUnique(t *testing.T, a *atlas.Atlas) {
	t.Helper()
	numbers := map[int]bool{0: true}
	for room := range a.AllRooms() {
		if numbers[room.Number] || a.Room(room.ID) != room || room.At == nil {
			t.Fatalf("%+v shares its id or number, or has no place", room)
		}
		numbers[room.Number] = true
	}
}

// outline gives a room as "title | exits | items".
func outline(a *atlas.Atlas, room *atlas.Room) string {
	var exits, items []string
	for _, exit := range a.Exits(room) {
		exits = append(exits, fmt.Sprintf("%s: %s", exit.Way, exit.To.Title))
	}
	for _, item := range room.Items {
		items = append(items, item.Name)
	}
	return strings.TrimSpace(room.Title + " | " + strings.Join(exits, ", ") + " | " + strings.Join(items, ", "))
}

func titles(rooms ...*atlas.Room) string {
	var all []string
	for _, room := range rooms {
		all = append(all, room.Title)
	}
	return strings.Join(all, ", ")
}

// essence leaves out of an atlas what may differ between two of the same world.
func essence(a *atlas.Atlas) *atlas.Atlas {
	plain := &atlas.Atlas{}
	for field, value := range reflect.ValueOf(a).Elem().Fields() {
		if field.IsExported() {
			reflect.ValueOf(plain).Elem().FieldByIndex(field.Index).Set(value)
		}
	}
	for _, adventure := range a.Adventures {
		adventure.Version, adventure.Guide = "", nil
	}
	return plain
}
