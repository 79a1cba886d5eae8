package main

import (
	"os"
	"path/filepath"
	"testing"

	"barnmud/assets"
	"barnmud/world/source"
)

func TestAdventuresChangeUnderAPlayer(t *testing.T) {
	t.Parallel()
	folder := ownQuickWorld(t)
	s := startServer(t, "--assets", folder)
	reloadWith := func(text string) string {
		writeFile(t, folder, "adventures/crypt.yaml", text)
		return s.admin("reload")
	}
	ann, _ := s.newPlayer("Ann")
	gather(ann)
	wantAll(t, ann.do("play crypt"), "No adventure is named")

	reloadWith(crypt(t))
	wantAll(t, ann.do("adventures", "play crypt", "ne", "get candle"), "The Bell Crypt, by Mia. Par 8.", "You pick up the Candle")
	wantAll(t, s.admin("player", "Ann"), "crypt: 2 moves; now in Vestry; holds Candle")

	reloadWith(crypt(t, "Moths, mostly.", "Bats, mostly."))
	wantAll(t, ann.do("look", "inventory"), "Bats, mostly.", "Candle")

	wantAll(t, reloadWith(crypt(t, misspeltRoom...)), "1 adventure has mistakes")
	s.expectLog("Belfrey")
	wantAll(t, s.admin("status"), "Left out:", "crypt.yaml:14", "Belfrey")
	wantAll(t, ann.do("look"), "Bats, mostly.")
	wantAll(t, ann.do(cryptRun[2:]...), "You have won", "You took 8 moves", "Village Church")
	wantAll(t, ann.do("top crypt"), "Ann: 8")
	wantAll(t, s.admin("player", "Ann"), "Best:", "crypt: 8 moves")
	wantAll(t, s.admin("player", "Ann", "--json"), `"runs":[]`, `"results":[{"adventure":"crypt","moves":8,"at":`)

	// The vestry loses its way out, with Ann in it.
	ann.do("play crypt", "ne")
	reloadWith(crypt(t, "exits: {southwest: Nave}\n    items: [Candle]", "exits: {}", "exits: {down: Nave}", "exits: {down: Nave}\n    items: [Candle]"))
	ann.expect("starts again", "Nave")
	wantAll(t, s.admin("status", "--json"), `"left_out":[]`)

	check(t, os.Remove(filepath.Join(folder, "adventures/crypt.yaml")))
	s.admin("reload")
	ann.expect("is gone", "Village Church")
	s.admin("check")
}

func TestABrokenAdventureDoesNotStopTheStart(t *testing.T) {
	t.Parallel()
	folder := ownQuickWorld(t)
	writeFile(t, folder, "adventures/crypt.yaml", crypt(t))
	writeFile(t, folder, "adventures/locked.yaml", crypt(t, keyBehindItsDoor...))
	writeFile(t, folder, "adventures/colon.yaml", crypt(t, "Moths, mostly.", "It says: keep out."))
	s := startServer(t, "--assets", folder)
	s.expectLog("locked.yaml:")
	s.expectLog("colon.yaml:")
	ann, key := s.newPlayer("Ann")
	wantNone(t, ann.do("adventures"), "locked", "colon")
	ann.do("play crypt", "up", "pull rope")
	live := s.admin("status", "--json")

	s.kill()
	for _, status := range []string{live, s.admin("status", "--json"), s.admin("status")} {
		wantAll(t, status, "locked.yaml:", "unwinnable", "colon.yaml:21")
	}
	wantAll(t, s.admin("player", "Ann", "--json"), `{"adventure":"crypt","room":"Belfry","playing":true,"moves":2,"items":["Key"]`)
	s.start()
	wantAll(t, s.dialByKey(key).do("down", "ne", "get candle", "sw", "east", "down"), "You have won", "You took 8 moves")
}

func TestAWorldOfTwoRooms(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	writeFile(t, folder, "world.yaml", "name: The Starship\nstart: Bridge\n")
	writeFile(t, folder, "areas/ship.yaml", `area: Decks
rooms:
  - {title: Bridge, description: Stars., exits: {down: Hold}}
  - {title: Hold, description: Crates., exits: {up: Bridge}, items: [Spanner]}
`)
	s := startServer(t, "--assets", folder)
	ann := s.dialTelnet(sendDo + optGMCP)
	ann.signUp("Ann")
	ann.wire.expect("Room.Info", `"exits":{"d":`)
	wantAll(t, ann.do("down", "get spanner", "map", "help", "score", "top", "who"), "Crates.", "You pick up the Spanner", "@Hold ^")
	wantNone(t, ann.output.String(), "barn ", "Barn", "Ghost", "church", "Village", "kingdom", "lantern", "travel")
	wantAll(t, ann.do("travel barn", "rest"), `I don't know "travel"`, `I don't know "rest"`)
	wantAll(t, s.admin("player", "Ann"), "Hold", "Spanner")
	_, key := s.newPlayer("Bob")
	for _, shortcut := range []string{"barn", "house"} {
		bob := s.openSSHWith([]testKey{key}, "-T", "Bob@"+loopback, shortcut)
		wantAll(t, bob.expectWelcomeBack("Bob").do("look"), "Stars.")
	}
	s.admin("check")
}

func TestTheEmptyWorldTakesAnAdventure(t *testing.T) {
	t.Parallel()
	folder := newWorld(t, "--empty")
	said, problems := runIn(t, folder, "", 0, "world", "check", ".")
	if wantAll(t, said, "No mistakes. Areas: 1, rooms: 2"); problems != "" {
		t.Errorf("it has problems:\n%s", problems)
	}
	writeFile(t, folder, "adventures/crypt.yaml", crypt(t))
	ann, _ := startServer(t, "--assets", folder).newPlayer("Ann")
	wantAll(t, ann.do(append([]string{"play crypt"}, cryptRun...)...), "You have won")
}

func TestTheEmbeddedWorldIsServedWhole(t *testing.T) {
	t.Parallel()
	loaded, err := source.Load(assets.FS)
	check(t, err)
	s := newServer(t).withoutAssets()
	s.start()
	ann, _ := s.newPlayer("Ann")
	wantAll(t, s.adminRefusal("reload"), "nothing to reload")
	for _, adventure := range loaded.Adventures {
		if !adventure.Annex {
			wantAll(t, ann.do("play "+adventure.Name), adventure.Start.Title)
			ann.do("leave")
		}
	}
	s.terminate()
	wantNone(t, s.log.String(), "left out")
}
