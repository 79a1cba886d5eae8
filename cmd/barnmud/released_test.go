package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"barnmud/store"
)

// Each folder in testdata/released is what users may have kept from one store
// format: a data folder, its export and a world. None of it ever changes. A new
// format adds a folder of its own, with the same Ann and Bob in it.
func eachReleasedFormat(t *testing.T, test func(t *testing.T, folder string)) {
	folders, err := filepath.Glob("testdata/released/format-*")
	if err != nil || len(folders) == 0 {
		t.Fatalf("no released formats: %v", err)
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			folder, err := filepath.Abs(folder)
			check(t, err)
			test(t, folder)
		})
	}
}

func TestReleasedFilesOpenWhole(t *testing.T) {
	t.Parallel()
	for name, open := range map[string]func(s *testServer, folder string){
		"store": func(s *testServer, folder string) {
			check(s.t, os.CopyFS(s.data, os.DirFS(filepath.Join(folder, "data"))))
		},
		"backup": func(s *testServer, folder string) {
			check(s.t, os.Mkdir(s.data, 0o700))
			s.admin("restore", filepath.Join(folder, "data", "barnmud.db"))
		},
		"export": func(s *testServer, folder string) {
			check(s.t, os.Mkdir(s.data, 0o700))
			s.admin("import", filepath.Join(folder, "export.jsonl"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachReleasedFormat(t, func(t *testing.T, folder string) {
				s := newServer(t, "--assets", filepath.Join(folder, "world"))
				open(s, folder)
				s.start()
				s.admin("check")
				released, err := os.ReadFile(filepath.Join(folder, "export.jsonl"))
				check(t, err)
				wantEveryRecord(t, s.admin("export"), string(released))

				ann := s.dialTelnet("").logIn("Ann", goodPassword)
				ann.expect("Mind the hay", "While you were away", `Bob tells you, "see you"`, "Boathouse")
				wantAll(t, ann.do("look", "look rope", "inventory", "bank", "top", "souls"),
					"You see: silver chalice", "tugs twice", "Cracked Oar", "lantern", "In your bank", "released by Ann", "Feed my cat")
			})
		})
	}
}

func TestFormat1IsReadAsItIsAndUpgradedToBeWritten(t *testing.T) {
	t.Parallel()
	const folder = "testdata/released/format-1"
	old, err := os.ReadFile(folder + "/data/" + store.FileName)
	check(t, err)
	export, err := os.ReadFile(folder + "/export.jsonl")
	check(t, err)
	byAdmin := func(args ...string) func(*testServer) string {
		return func(s *testServer) string {
			said, err := s.adminProcess(args...).CombinedOutput()
			check(s.t, err)
			return string(said)
		}
	}
	for name, write := range map[string]func(*testServer) (said string){
		"serve":   func(s *testServer) string { s.start(); s.terminate(); return s.log.String() },
		"heal":    byAdmin("heal", "Ann"),
		"compact": byAdmin("compact"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newServer(t)
			wantOld := func(path string) {
				t.Helper()
				if now, err := os.ReadFile(path); !bytes.Equal(now, old) {
					t.Errorf("%s is not the released file (%v)", path, err)
				}
			}
			check(t, os.CopyFS(s.data, os.DirFS(folder+"/data")))
			wantAll(t, s.admin("players"), "Ann", "Bob")
			wantAll(t, s.admin("check"), "ok")
			s.admin("backup", "backup.db")
			wantAll(t, s.admin("--db", "backup.db", "status", "--json"), `"format":1`)
			wantEveryRecord(t, s.admin("--db", "backup.db", "export"), string(export))
			wantOld(s.storePath())

			kept := s.storePath() + ".format-1"
			wantAll(t, write(s), "Upgraded the store from format 1", kept)
			wantOld(kept)
			wantAll(t, s.admin("status", "--json"), `"format":2`)
			wantAll(t, s.admin("check"), "ok")
		})
	}
}

// wantEveryRecord requires an export to hold all that a released one held. It
// may hold more. The header and the end line belong to the format.
func wantEveryRecord(t *testing.T, export, released string) {
	t.Helper()
	records := func(text string) []string {
		lines := strings.Split(strings.TrimSpace(text), "\n")
		return lines[1 : len(lines)-1]
	}
	got, want := records(export), records(released)
	for _, record := range want {
		at := slices.IndexFunc(got, func(line string) bool { return holds(json.RawMessage(line), json.RawMessage(record)) })
		if at < 0 {
			t.Fatalf("no later record has all of\n%s\nin\n%.4000s", record, strings.Join(got, "\n"))
		}
		got = got[at+1:]
	}
}

// holds reports whether got is want, but for fields that want does not have.
func holds(got, want json.RawMessage) bool {
	var gotFields, wantFields map[string]json.RawMessage
	if json.Unmarshal(got, &gotFields) != nil || json.Unmarshal(want, &wantFields) != nil {
		return reflect.DeepEqual(got, want)
	}
	for name, value := range wantFields {
		if !holds(gotFields[name], value) {
			return false
		}
	}
	return true
}

// releasedServer serves the format-1 world on its export, after edits to both.
func releasedServer(t *testing.T, treasures string, edits *strings.Replacer) *testServer {
	const folder = "testdata/released/format-1"
	world := t.TempDir()
	check(t, os.CopyFS(world, os.DirFS(folder+"/world")))
	writeFile(t, world, "treasures.txt", readFile(t, world, "treasures.txt")+treasures)
	s := newServer(t, "--assets", world)
	check(t, os.Mkdir(s.data, 0o700))
	s.admin("import", writeFile(t, s.home, "export.jsonl", edits.Replace(readFile(t, folder, "export.jsonl"))))
	s.start()
	return s
}

func TestAReleasedCharacterWinsTheHouseFromHalfway(t *testing.T) {
	t.Parallel()
	s := releasedServer(t, "", strings.NewReplacer(
		`"items":["Cracked Oar"]`, `"items":["Cracked Oar","Iron Greaves","Spiked Iron Platebody","Iron Cuisse"]`,
		`"lantern":true,`, "", `"room":"boathouse"}}`, `"room":"hallway"}}`))
	ann := s.dialTelnet("").logIn("Ann", goodPassword)
	wantNone(t, ann.expect("Hallway", "Exits:"), "You see:", "starts again")
	wantAll(t, ann.do("north", "get shield", "east", "get sword", "west", "south", "south", "get helm", "east"),
		"You defeat the Ghost", "You have 3 wins", "lantern")
	carried := ann.do("inventory")
	wantAll(t, carried, "Cracked Oar", "lantern")
	wantNone(t, carried, "Greaves")
	wantAll(t, ann.do("east", "south", "east"), "The Ghost overwhelms you", "HP:2/3")
	s.admin("check")
}

func TestANameThatHasBecomeACommandKeepsWorking(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Hint", "Up", "Ask"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := releasedServer(t, "open: 7\nrestart: 9\n", strings.NewReplacer(`"Ann"`, `"`+name+`"`))
			old := s.dialTelnet("").logIn(name, goodPassword)
			s.admin("signups", "on")
			eve, _ := s.newPlayer("Eve")
			gather(old, eve)
			s.admin("grant", "Eve", "open")
			wantAll(t, eve.do("tell "+name+" hello", "give open to "+name), "You tell "+name, "You give")
			wantAll(t, old.do("drop open", "get open", "bank"), `Eve tells you, "hello"`, "You drop the open", "You pick up the open")
			wantAll(t, s.admin("player", name, "--json"), `"bank_worth":167`)
			s.admin("check")
			s.restart()
			s.dialTelnet("").logIn(name, goodPassword)
		})
	}
}
