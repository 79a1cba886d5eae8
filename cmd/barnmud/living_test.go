package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/world/atlas"
)

func TestScreenReaderModePrintsNoArtOrGrid(t *testing.T) {
	t.Parallel()
	_, loaded := quickWorld(t)
	for face, picture := range map[int]*atlas.Picture{1: loaded.Barn.Empty, 5: loaded.Barn.Hoard, 6: loaded.Barn.Trapped} {
		t.Run(picture.Words, func(t *testing.T) {
			t.Parallel()
			s := startServer(t, "--seed", seedThatRolls(t, face))
			first, key := s.newPlayer("Ann")
			first.do("set screenreader on")
			first.quit()

			c := s.dialByKey(key)
			c.expect(loaded.Opening.Words)
			wantAll(t, c.do("map"), "Map of The Kingdom", "(you)")
			wantAll(t, c.do(slices.Concat([]string{"travel house"}, houseRun, []string{"map", "east", "score", "top", "souls", "help"})...), "Basement (danger)", loaded.Adventure("house").Villain.Picture.Words)
			c.send("travel barn", "enter", "quit")
			c.expect(picture.Words, "Farewell.")
			wantNone(t, c.output.String(), "|", "_", "\\", "]-[", "--")
		})
	}
}

func TestSettingsOutrankTheClientAndAreKept(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	coloured := introducing(1 + 4)
	first := s.dialTelnet(coloured).signUp("Ann")
	first.do("set color off", "set width 30")
	first.quit()
	c := s.dialTelnet(coloured).logIn("Ann", goodPassword)
	c.do("map", "help")
	_, played, _ := strings.Cut(c.output.String(), "Welcome back")
	wantNone(t, played, "\x1b")
	if got := widestRow(played); got > 30 {
		t.Errorf("the widest row has %d columns, want 30 at most", got)
	}
}

func TestOneOfTwoGetsATreasure(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, _ := s.newPlayer("Ann")
	bob := s.dialTelnet("").signUp("Bob")
	gather(ann, bob)
	s.admin("grant", "Ann", "silver chalice")
	for range 20 {
		ann.do("drop all")
		bob.do("drop all")
		ann.send("get chalice")
		bob.send("get chalice")
		both := ann.do() + bob.do()
		wantCount(t, both, "You pick up", 1)
		wantCount(t, both, "You don't see", 1)
	}
}

const cellarArea = `area: Below
rooms:
  - {id: cellar, number: 900, title: Cellar, description: Damp., exits: {south: Village Church},
     items: [{name: Brass Key, description: Small.}]}
`

func TestReloadKeepsEveryoneAndEverything(t *testing.T) {
	t.Parallel()
	folder := ownQuickWorld(t)
	kingdom, err := fs.ReadFile(assets.FS, "areas/kingdom.yaml")
	check(t, err)
	write := func(name, text string) {
		check(t, os.WriteFile(filepath.Join(folder, "areas", name), []byte(text), 0o600))
	}
	before, church, _ := strings.Cut(string(kingdom), "title: Village Church")
	withCellar := before + "title: Village Church" + strings.Replace(church, "exits:\n", "exits:\n      north: Cellar\n", 1)

	s := startServer(t, "--assets", folder)
	ann, _ := s.newPlayer("Ann")
	gather(ann)
	write("kingdom.yaml", withCellar)
	refusal, err := s.adminProcess("reload").CombinedOutput()
	if err == nil {
		t.Fatal("a world with an exit to nowhere was loaded")
	}
	wantAll(t, string(refusal), "kingdom.yaml:", `there is no room "Cellar"`, "nothing was changed")
	wantAll(t, ann.do("north"), "You can't go that way.")

	write("below.yaml", cellarArea)
	s.admin("reload")
	s.admin("grant", "Ann", "silver chalice")
	wantAll(t, ann.do("north", "get key", "drop chalice"), "Cellar", "You pick up the Brass Key", "You drop")
	s.terminate()
	wantAll(t, s.admin("player", "Ann"), "Cellar")
	s.start()
	ann = s.dialTelnet("").client
	s.admin("move", "Ann", "cellar")
	password := strings.Fields(s.admin("reset-password", "Ann"))
	ann.logIn("Ann", password[len(password)-1])

	write("kingdom.yaml", string(kingdom))
	check(t, os.Remove(filepath.Join(folder, "areas", "below.yaml")))
	s.admin("reload")
	ann.expect("the place where you stood is gone", "Village")
	wantAll(t, ann.do("travel church"), "You see: silver chalice", "You carry: Brass Key")
	s.admin("check")
}

func TestABrokenWorldEndsTheStart(t *testing.T) {
	t.Parallel()
	s := newServer(t, "--assets", t.TempDir())
	s.launch()
	if s.expectLog("world.yaml: is missing"); s.exitStatus() == 0 {
		t.Error("exit status 0")
	}
}
