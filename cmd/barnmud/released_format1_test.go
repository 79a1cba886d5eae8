package main

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"barnmud/store"
)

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

// startFormat1 serves the format-1 world on its export, after edits to both.
func startFormat1(t *testing.T, treasures string, edits *strings.Replacer) *testServer {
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
	s := startFormat1(t, "", strings.NewReplacer(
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
			s := startFormat1(t, "open: 7\nrestart: 9\n", strings.NewReplacer(`"Ann"`, `"`+name+`"`))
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

// The played set is a game in the first release's embedded world, as the binary of commit
// 1497230 left it: by kill -9, by the next start and an orderly stop, and by "admin backup"
// and "admin export" while people played. Its hosts go on in today's embedded world.
func TestAGamePlayedOnTheFirstReleaseGoesOn(t *testing.T) {
	t.Parallel()
	eachWayIn(t, "testdata/released/format-1-played", nil, func(t *testing.T, s *testServer) {
		ann := s.welcomeBack("Ann")
		ann.expect("Mind the hay", `Bob tells you, "see you"`, "Garage")
		wantAll(t, ann.do("bank", "souls"), "worth 120", "released by Ann", "Feed my cat", "Call me Ted", "Old Tom")
		wantNone(t, ann.do("souls"), "Something foul")
		// She has the first three pieces.
		wantAll(t, ann.do("south", "west", "north", "get shield", "east", "get sword", "west", "south", "south", "get helm", "east"),
			"You defeat the Ghost", "You have 3 wins")
		wantAll(t, ann.do("travel church", "release Ted"), "You see: silver chalice", "You release Ted")

		eve := s.dialTelnet("").logIn("Eve", goodPassword)
		wantAll(t, eve.do("travel house", "east"), "You see: silver chalice", "You carry: Iron Greaves, silver chalice")
		wantAll(t, s.welcomeBack("Bob").do("say hello"), "muted")
		s.dialReleased("Cy").expectDismissal("banned from this server")
		s.wantQuestionsAskedAgain("amethyst goblet")
		s.admin("check")
	})
}
