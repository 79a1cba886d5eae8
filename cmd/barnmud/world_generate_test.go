package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAGeneratedHouseIsWonByTheSolversWay(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, seed := range []string{"0", "7", "18446744073709551615"} {
		file := runWorld(t, dir, true, "--seed "+seed+"\nadventure: ", "generate", "--seed", seed)
		check(t, os.WriteFile(filepath.Join(dir, "new.yaml"), []byte(file), 0o600))
		wantNone(t, runWorld(t, dir, true, "new: winnable, par ", "check", "new.yaml"), "warning")
		play := exec.Command(binaryPath, "play", filepath.Join(dir, "new.yaml"))
		play.Stdin = strings.NewReader(runWorld(t, dir, true, "", "solve", "new.yaml"))
		played, err := play.CombinedOutput()
		check(t, err)
		wantAll(t, string(played), "You have won")
		// Every villain's word for the last find starts so, whether it lay there or was given.
		wantCount(t, string(played), "\nThat is ", 1)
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
