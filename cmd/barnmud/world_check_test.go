package main

import (
	"encoding/json"
	"strings"
	"testing"
)

// The classic mistakes, as edits to the crypt.
var (
	keyBehindItsDoor = []string{"unless: Key", "needs: Key"}
	oneWayDrop       = []string{"exits: {southwest: Nave}", "exits: {southwest: Nave, down: Pit}", "  - title: Tomb\n", "  - title: Pit\n    description: Deep.\n  - title: Tomb\n"}
	misspeltRoom     = []string{"up: Belfry", "up: Belfrey"}
)

func TestCheckGivesEachAdventuresVerdict(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name          string
		edits         []string
		status        int
		level, kind   string
		said, problem string
	}{
		{name: "sound", said: "crypt: winnable, par 8.\nNo mistakes. Areas: 1, rooms: 5, items: 1, treasures: 0.\n"},
		{"dead end", oneWayDrop, 0, "warning", "dead-end", "crypt: winnable, par 8, but it has a dead end.\nNo mistakes.", "warning: dead-end"},
		{"unwinnable", keyBehindItsDoor, 1, "error", "unwinnable", "", "unwinnable"},
		{"misspelt", misspeltRoom, 1, "error", "", "", "did you mean \"Belfry\"?\n   14 |       up: Belfrey\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			in := t.TempDir()
			writeFile(t, in, "crypt.yaml", crypt(t, c.edits...))
			said, problems := runIn(t, in, "", c.status, "world", "check", "crypt.yaml")
			wantAll(t, said, c.said)
			wantAll(t, problems, c.problem)

			rows, _ := runIn(t, in, "", c.status, "world", "check", "--json", "crypt.yaml")
			found := c.level == "" && rows == ""
			for line := range strings.Lines(rows) {
				var row problemRow
				check(t, json.Unmarshal([]byte(line), &row))
				wantAll(t, line, `"file":"crypt.yaml"`, `"line":`, `"level":`, `"kind":`, `"message":`)
				found = found || string(row.Level) == c.level && strings.HasPrefix(row.Kind, c.kind) && row.Line > 0 && row.Message != ""
			}
			if !found {
				t.Errorf("want a problem of level %q and kind %q in:\n%s", c.level, c.kind, rows)
			}
			if c.status == 0 {
				return
			}
			wantNone(t, said, "No mistakes")
			for _, args := range [][]string{{"world", "solve"}, {"world", "map"}, {"play"}} {
				said, cause := runIn(t, in, "", 1, append(args, "crypt.yaml")...)
				if wantAll(t, cause, c.problem); said != "" {
					t.Errorf("%q printed %q", args, said)
				}
			}
		})
	}
}

func TestOneBrokenAdventureFailsAFoldersCheck(t *testing.T) {
	t.Parallel()
	in := newWorld(t)
	writeFile(t, in, "adventures/crypt.yaml", crypt(t))
	said, _ := runIn(t, in, "", 0, "world", "check", ".")
	wantAll(t, said, "crypt: winnable, par 8.", "house: winnable", "No mistakes. Areas: 2, rooms: 25, items: 6, treasures: 84.")

	writeFile(t, in, "adventures/locked.yaml", crypt(t, keyBehindItsDoor...))
	said, problems := runIn(t, in, "", 1, "world", "check", ".")
	wantAll(t, said, "crypt: winnable")
	wantNone(t, said, "No mistakes", "locked")
	wantAll(t, problems, "locked.yaml:", "unwinnable")
	drawn, problems := runIn(t, in, "", 0, "world", "map", ".")
	wantAll(t, drawn, "flowchart", "Belfry", "Village")
	wantAll(t, problems, "locked.yaml:")
}

func TestMapAndSchema(t *testing.T) {
	t.Parallel()
	in := t.TempDir()
	writeFile(t, in, "crypt.yaml", crypt(t))
	drawn, _ := runIn(t, in, "", 0, "world", "map", "crypt.yaml")
	wantAll(t, drawn, "flowchart", "iron gate", "Wight")
	for kind, key := range map[string]string{
		"": "villain", "adventure": "villain", "area": "area", "world": "start", "socials": "socials", "shop": "seller", "errands": "keepsakes",
	} {
		text, _ := runIn(t, in, "", 0, strings.Fields("world schema "+kind)...)
		var schema struct{ Properties map[string]json.RawMessage }
		if check(t, json.Unmarshal([]byte(text), &schema)); schema.Properties[key] == nil {
			t.Errorf("the schema %q has no key %q", kind, key)
		}
	}
}
