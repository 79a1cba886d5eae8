package edit_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"barnmud/world/atlas"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

// samples are sound files in many styles.
func samples(t testing.TB) map[string]string {
	files := map[string]string{"example": edit.Example, "blank": edit.Blank("Moon", "Mia")}
	paths, _ := filepath.Glob("testdata/*.yaml")
	for _, path := range append(paths, "../testdata/crypt.yaml") {
		files[filepath.Base(path)] = readFile(t, path)
	}
	files["crlf"] = "\uFEFF" + strings.ReplaceAll(files["block.yaml"], "\n", "\r\n")
	files["cr"] = strings.ReplaceAll(files["flow.yaml"], "\n", "\r")
	files["untidy"] = strings.TrimSpace(strings.NewReplacer("\n\n", "\n \n\n\n", "\n", "  \n", ": ", ":\t").Replace(edit.Example))
	return files
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func read(t testing.TB, text string) edit.Outline {
	t.Helper()
	o, err := edit.Read(text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return o
}

func load(t testing.TB, text string) *atlas.Adventure {
	t.Helper()
	a, problems := source.LoadWork("moon", text)
	if a == nil {
		t.Fatalf("the loader refuses it: %v\n%s", problems.Errors(), text)
	}
	return a
}

func spelt[T edit.Op | edit.Outline](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// agree fails unless the loader and the outline find the same in a file.
func agree(t testing.TB, text string, a *atlas.Adventure) {
	t.Helper()
	o := read(t, text)
	same := func(what string, holds bool) {
		t.Helper()
		if !holds {
			t.Fatalf("the loader has another %s than %s\n%s", what, spelt(o), text)
		}
	}
	same("head", a.Title == o.Title && a.By == o.By && a.Intro == o.Intro && a.Start.Index == o.Start && len(a.Rooms) == len(o.Rooms))
	same("glossary", len(a.Items) == len(o.ItemNames) && len(a.Facts) == len(o.ItemNames)+len(o.Flags))
	same("way to win", (a.Villain == nil) == (o.Villain == nil) && (a.Goal == nil) == (o.Goal == nil))
	if v := a.Villain; v != nil {
		same("villain", v.Name == o.Villain.Name && v.Room.Index == o.Villain.Room && sameEnding(v.Lose, o.Villain.Lose) && sameEnding(v.Win, o.Villain.Win))
	}
	for i, room := range a.Rooms {
		r := o.Rooms[i]
		same("room", room.Title == r.Title && room.Description == r.Description)
		same("map", edit.Square(*room.At) == r.At)
		same("exit", slices.EqualFunc(room.Exits, r.Exits, sameExit))
		same("thing", slices.EqualFunc(room.Things, r.Things, func(x atlas.Thing, y edit.Thing) bool {
			return x.Description == y.Description && x.Names[0] == strings.ToLower(y.Names[0])
		}))
		for _, item := range room.Items {
			same("item", slices.ContainsFunc(r.Items, func(y edit.Item) bool {
				return strings.EqualFold(item.Name, y.Name) && (y.Description == "" || y.Description == item.Description)
			}))
		}
		// Those that wander in come after a room's own.
		for j, c := range r.Creatures {
			x := room.Creatures[j]
			same("creature", x.Name == c.Name && x.Description == c.Description && strings.Join(x.Talk, "\n\n") == c.Talk)
			same("topic", sameRules(x.Topics, c.Topics))
		}
		same("action", sameRules(room.Actions, r.Actions))
	}
}

func sameEnding(loaded, written string) bool {
	return loaded == written || loaded == "" && slices.Contains([]string{"true", "yes", "on"}, strings.ToLower(written))
}

func sameExit(x *atlas.Exit, y edit.Exit) bool {
	return x.Way.String() == y.Way && x.To.Index == y.To && x.Door == y.Door && x.Else == y.Else && x.Hidden == y.Hidden &&
		x.Description == y.Description && (len(x.Unless) > 0) == (len(y.Unless) > 0)
}

func sameRules(commands []*atlas.Command, rules []edit.Rule) bool {
	loaded := map[*atlas.Rule]bool{}
	for _, c := range commands {
		for _, x := range c.Rules {
			loaded[x] = true
			if !slices.ContainsFunc(rules, func(y edit.Rule) bool {
				moves := x.Move == nil && y.Move == edit.Nowhere || x.Move != nil && x.Move.Index == y.Move
				ends := x.End == nil && y.Win+y.Lose == "" || x.End != nil && x.End.Won == (y.Win != "") && sameEnding(x.End.Text, y.Win+y.Lose)
				return x.Say == y.Say && x.Else == y.Else && moves && ends
			}) {
				return false
			}
		}
	}
	return len(loaded) == len(rules)
}
