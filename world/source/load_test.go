package source_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"barnmud/assets"
	"barnmud/world/atlas"
	"barnmud/world/source"
)

const (
	house     = "areas/house.yaml"
	kingdom   = "areas/kingdom.yaml"
	tunnel    = "areas/tunnel.yaml"
	treasures = "treasures.txt"
	ghost     = "art/ghost.txt"
)

// copyWorld returns the embedded world's files, free to be changed.
func copyWorld(t testing.TB) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	err := fs.WalkDir(assets.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assets.FS.ReadFile(name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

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

func wantProblem(t *testing.T, problems source.Problems, file string, line int, words string) {
	t.Helper()
	if !slices.ContainsFunc(problems, func(p source.Problem) bool {
		return p.File == file && p.Line == line && strings.Contains(p.Text, words)
	}) {
		t.Errorf("want %s:%d: %s\ngot:\n%v", file, line, words, problems)
	}
}

func TestMistakeIsReportedOnItsLine(t *testing.T) {
	tests := []struct {
		name, file, old, replacement, words string
		// knockOn counts the further problems that the mistake causes.
		knockOn int
	}{
		{"misspelt exit", house, "north: Upstairs Hallway", "north: Upstairs Hallways", `did you mean "Upstairs Hallway"?`, 0},
		{"misspelt key", house, "description:", "descriptiom:", `did you mean "description"?`, 0},
		{"strange key", house, "things:", "furniture:", "the keys are id, number", 0},
		{"misspelt direction", house, "east: Hallway", "eats: Hallway", `did you mean "east"?`, 1},
		{"missing key", house, "- id: garage\n    number: 203", "- id: garage", `a room needs "number"`, 0},
		{"repeated key", house, "title: Garage", "number: 9\n    title: Garage", "already given on line", 0},
		{"bad syntax", house, "title: Garage", "title: Garage: big", "not valid YAML", 0},
		{"alias", house, "id: garage", "id: *hall", "write the value out", 0},
		{"empty text", house, "id: garage", `id: ""`, `"id" is empty`, 0},
		{"list for text", house, "id: garage", "id: [a, b]", "must be text", 0},
		{"text for list", house, "names: [clock]", "names: clock", "must be a list", 0},
		{"nameless thing", house, "names: [clock]", "names: []", "at least one name", 0},
		{"text for number", house, "number: 203", "number: many", "whole number", 0},
		{"repeated id", house, "id: garage", "id: hallway", "already used at areas/house.yaml:", 0},
		{"repeated number", house, "number: 203", "number: 201", "number 201 is already used", 0},
		{"repeated title", kingdom, "title: Last Ferry", "title: castle", "already used", 2},
		{"overlap", house, "{x: 2, y: 0, floor: 1}", "{x: 2, y: 0}", "place on the map is already used", 0},
		{"escaped control", house, "id: garage", `id: "a\e[2J"`, "U+001B", 0},
		{"unknown art", house, "title: Garage", "art: gost\n    title: Garage", `did you mean "ghost"?`, 0},
		{"wrong house exit", house, "north: Garage", "north: Basement", `must lead to "Garage"`, 1},
		{"extra house exit", house, "south: Conservatory", "east: Castle\n      south: Conservatory", "no exit east", 0},
		{"wrong item", house, "items:\n      - name: Iron Cuisse", "items:\n      - name: Tin Hat", `the item "Iron Cuisse"`, 0},
		{"missing grid exit", kingdom, "exits:\n      east: Village Church", "exits:", "needs an exit east", 0},
		{"back door", kingdom, "east: Village Church", "north: Basement\n      east: Village Church", "cannot be entered", 0},
		{"square off the grid", kingdom, "square: 15", "square: 16", "from 0 to 15", 1},
		{"repeated square", kingdom, "square: 15", "square: 0", "square 0 is already", 1},
		{"renamed square", kingdom, "title: Castle", "title: Keep", `the title "Castle"`, 4},
		{"no worth", treasures, "silver chalice: 40", "silver chalice", "a name and a worth", 0},
		{"bad worth", treasures, "silver chalice: 40", "silver chalice: -1", "whole number", 0},
		{"comma", treasures, "silver chalice", "chalice, silver", "comma", 0},
		{"repeated treasure", treasures, "silver chalice", "Glass Eye", "already on line", 0},
		{"raw control", treasures, "silver chalice", "silver\achalice", "U+0007", 0},
		{"treasure like an item", treasures, "silver chalice", "The Flaming-Sword", `the item "Flaming Sword"`, 0},
		{"treasure spelt apart", treasures, "silver chalice", "a glass-eye", "already on line", 0},
		{"barn's answer", treasures, "silver chalice", "Play Again", "barn's answers", 0},
		{"all", treasures, "silver chalice", "all", "everything", 0},
		{"lantern", treasures, "silver chalice", "the lantern", "releases a soul", 0},
		{"no letters", treasures, "silver chalice", "???", "no letters", 0},
		{"tab for an indent", house, "    title: Garage", "\ttitle: Garage", "has a tab", 0},
		{"direction twice", house, "west: Iron Gate", "E: Hallway\n      west: Iron Gate", "already given", 0},
		{"no description", ghost, "Description:", "", "screen readers", 0},
		{"wide art", ghost, "(_)", strings.Repeat("#", 81), "must fit in 80", 0},
		{"tab in art", ghost, "(_)", "\t", "has a tab", 0},
		{"art beyond ASCII", ghost, "(_)", "█", "ASCII", 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			files := copyWorld(t)
			line := edit(t, files[test.file], test.old, test.replacement)
			problems := mustFail(t, files)
			wantProblem(t, problems, test.file, line, test.words)
			if len(problems) != 1+test.knockOn {
				t.Errorf("want %d problems, got:\n%v", 1+test.knockOn, problems)
			}
		})
	}
}

func TestEveryMistakeIsGathered(t *testing.T) {
	files := copyWorld(t)
	delete(files, ghost)
	files["inscription.txt"].Data = nil
	files[treasures].Data = []byte("silver chalice: 40\n")
	line := edit(t, files[house], "north: Garage", "north: Garaje")
	want := fmt.Sprintf(`areas/house.yaml:%d: there is no room "Garaje"; did you mean "Garage"?
art/ghost.txt: is missing
inscription.txt: is empty; it should hold the church's verse
treasures.txt: the barn needs at least 60 treasures, and this lists 1`, line)
	if got := mustFail(t, files).Error(); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestMissingFiles(t *testing.T) {
	wantProblem(t, mustFail(t, fstest.MapFS{}), "areas", 0, "is missing")

	files := copyWorld(t)
	files[house].Data = nil
	wantProblem(t, mustFail(t, files), house, 0, "one YAML document")
	delete(files, house)
	wantProblem(t, mustFail(t, files), "areas", 0, `a room with the title "Basement"`)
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

func TestNewRoomIsDataAlone(t *testing.T) {
	a := mustLoad(t, withTunnel(t, copyWorld(t), 1))
	room := a.Room("t0")
	if a.Squares[15].Exits[atlas.East] != room || room.Exits[atlas.West] != a.Squares[15] {
		t.Error("the new room is not joined to square 15")
	}
	if room.Description != "Dark, and damp." || room.Area != "Tunnel" || room.At != nil || room.Picture == nil {
		t.Errorf("the new room is %+v", room)
	}
}

// BenchmarkLoad fails if ten times the rooms take over fifteen times as long.
func BenchmarkLoad(b *testing.B) {
	const small, large = 1000, 10_000
	took := map[int]float64{}
	for _, rooms := range []int{small, large} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) {
			files := withTunnel(b, copyWorld(b), rooms)
			for b.Loop() {
				mustLoad(b, files)
			}
			took[rooms] = b.Elapsed().Seconds() / float64(b.N)
			if rooms == large && took[small] > 0 {
				ratio := took[large] / took[small]
				b.ReportMetric(ratio, "times")
				if ratio > 15 {
					b.Errorf("%d rooms took %.1f times as long as %d", large, ratio, small)
				}
			}
		})
	}
}
