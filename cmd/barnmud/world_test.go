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
	output, err := barnmudIn(t, in, append([]string{"world"}, args...)...).CombinedOutput()
	if (err == nil) != succeeds || !strings.Contains(string(output), want) {
		t.Fatalf("world %v ended with %v; want %q in:\n%s", args, err, want, output)
	}
	return string(output)
}

// manualStep matches a file that the manual says to save or add to, or a terminal's session.
var manualStep = regexp.MustCompile("(?s)(this as|to the end of) `([^`]+)`:\n\n```yaml\n(.*?)```|```console\n(.*?)```")

// followManual takes a page's steps in a new folder, which it returns.
func followManual(t *testing.T, page string) (in string) {
	t.Helper()
	in = t.TempDir()
	for _, step := range manualStep.FindAllStringSubmatch(readFile(t, "../..", page), -1) {
		switch how, name, text, session := step[1], step[2], step[3], step[4]; how {
		case "this as":
			writeFile(t, in, name, text)
		case "to the end of":
			writeFile(t, in, name, readFile(t, in, name)+text)
		default:
			replaySession(t, in, session)
		}
	}
	return in
}

func TestTheReadmesAdventureIsTrue(t *testing.T) {
	t.Parallel()
	runWorld(t, followManual(t, "README.md"), true, "light lamp", "solve", "light.yaml")
}

func TestTheBuildingManualIsTrue(t *testing.T) {
	t.Parallel()
	in := followManual(t, "docs/building.md")
	kingdom := readFile(t, in, "myworld/areas/kingdom.yaml")
	before, ferry, _ := strings.Cut(kingdom, "title: Last Ferry")
	writeFile(t, in, "myworld/areas/kingdom.yaml", before+"title: Last Ferry"+strings.Replace(ferry, "exits:\n", "exits:\n      east: Boathouse\n", 1))
	wantNone(t, runWorld(t, in, true, "No mistakes", "check", "myworld"), "warning")
	runWorld(t, in, true, "r115 <-->|east / west|", "map", "myworld")

	ann, _ := startServer(t, "--assets", filepath.Join(in, "myworld")).newPlayer("Ann")
	wantAll(t, ann.do("play moon", "east", "talk to cook", "get spanner", "force the locker", "west", "down", "down"), "Not without", "You have won")
}

// replaySession runs each line that starts with "$ ", and requires the output below it.
func replaySession(t *testing.T, in, session string) {
	t.Helper()
	for _, exchange := range strings.Split("\n"+session, "\n$ ")[1:] {
		typed, want, _ := strings.Cut(exchange, "\n")
		shell := exec.Command(need(t, "sh"), "-c", typed)
		shell.Dir, shell.Env = in, []string{quickExit, "PATH=" + filepath.Dir(binaryPath) + ":" + os.Getenv("PATH")}
		if got, err := shell.CombinedOutput(); strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
			t.Errorf("%s ended with %v, and printed\n%s\nbut the manual shows\n%s", typed, err, got, want)
		}
	}
}

func TestWorldCommandsNameTheWrongFolder(t *testing.T) {
	t.Parallel()
	in := t.TempDir()
	runWorld(t, in, false, `there is no folder "nowhere"`, "check", "nowhere")
	runWorld(t, in, true, "Wrote", "init", ".")
	runWorld(t, in, false, "already has files", "init", ".")
	runWorld(t, in, false, "is a file", "map", "treasures.txt")
	runWorld(t, in, false, "is part of a world", "check", "world.yaml")
	runWorld(t, in, false, "is part of a world", "solve", "areas/kingdom.yaml")
	runWorld(t, in, false, "is a folder", "solve", ".")
	runWorld(t, in, false, `there is no file "moon.yaml"`, "solve", "moon.yaml")
	runWorld(t, in, false, `there is no file or folder "moon.yaml"`, "check", "moon.yaml")
	runWorld(t, in, false, "not a directory", "init", "treasures.txt")
}
