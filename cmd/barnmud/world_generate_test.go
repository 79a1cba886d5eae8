package main

import (
	"strings"
	"testing"
)

func TestAGeneratedHouseIsWonByTheSolversWay(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, seed := range []string{"0", "7", "18446744073709551615"} {
		file := runWorld(t, dir, true, "--seed "+seed+"\nadventure: ", "generate", "--seed", seed)
		writeFile(t, dir, "new.yaml", file)
		wantNone(t, runWorld(t, dir, true, "new: winnable, par ", "check", "new.yaml"), "warning")
		played, _ := runIn(t, dir, runWorld(t, dir, true, "", "solve", "new.yaml"), 0, "play", "new.yaml")
		wantAll(t, played, "You have won")
		// Every villain's word for the last find starts so, whether it lay there or was given.
		wantCount(t, played, "\nThat is ", 1)
	}
	runWorld(t, dir, false, "--seed", "generate", "--seed", "tonight")
}

func TestARandomHouseNamesItsSeed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	file := runWorld(t, dir, true, "# barnmud world generate --seed ", "generate")
	comment, _, _ := strings.Cut(file, "\n")
	runWorld(t, dir, true, file, strings.Fields(comment)[3:]...)
}
