package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// runWorld runs "barnmud world" in a folder, and checks how it ends.
func runWorld(t *testing.T, in string, succeeds bool, want string, args ...string) string {
	t.Helper()
	command := exec.Command(binaryPath, append([]string{"world"}, args...)...)
	command.Dir = in
	output, err := command.CombinedOutput()
	if (err == nil) != succeeds || !strings.Contains(string(output), want) {
		t.Fatalf("world %v ended with %v; want %q in:\n%s", args, err, want, output)
	}
	return string(output)
}

func TestBuildingWalkThrough(t *testing.T) {
	manual, err := os.ReadFile("../../docs/building.md")
	check(t, err)
	blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	area, exits := blocks[0][1], blocks[1][1]
	in := t.TempDir()
	asInManual := func(output string) {
		t.Helper()
		if !strings.Contains(string(manual), output) {
			t.Errorf("the manual does not show:\n%s", output)
		}
	}

	runWorld(t, in, true, "Wrote", "init", "myworld")
	check(t, os.WriteFile(filepath.Join(in, "myworld/areas/river.yaml"), []byte(area), 0o600))
	asInManual(runWorld(t, in, false, "cannot be reached", "check", "myworld"))

	kingdomPath := filepath.Join(in, "myworld/areas/kingdom.yaml")
	kingdom, err := os.ReadFile(kingdomPath)
	check(t, err)
	lastLine := strings.LastIndex(strings.TrimRight(exits, "\n"), "\n") + 1
	check(t, os.WriteFile(kingdomPath, []byte(strings.Replace(string(kingdom), exits[:lastLine], exits, 1)), 0o600))
	asInManual(runWorld(t, in, true, "No mistakes", "check", "myworld"))
	runWorld(t, in, true, "r115 <-->|east / west| r300", "map", "myworld")
}

func TestWorldCommandsNameTheWrongFolder(t *testing.T) {
	in := t.TempDir()
	runWorld(t, in, false, `there is no folder "nowhere"`, "check", "nowhere")
	runWorld(t, in, true, "Wrote", "init", ".")
	runWorld(t, in, false, "already has files", "init", ".")
	runWorld(t, in, false, "is a file", "map", "treasures.txt")
	runWorld(t, in, false, "not a directory", "init", "treasures.txt")
}
