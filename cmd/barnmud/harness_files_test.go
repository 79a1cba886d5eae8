package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// writeFile makes any folders that the name needs, and returns the file's path.
func writeFile(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func readFile(t *testing.T, folder, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(folder, name))
	check(t, err)
	return string(text)
}

// crypt is an adventure with a diagonal, stairs, a door, a creature and a rule. Its par
// is 8. The edits are pairs of old and new text.
func crypt(t *testing.T, edits ...string) string {
	t.Helper()
	text := readFile(t, "testdata/adventures", "crypt.yaml")
	for i := 0; i < len(edits); i += 2 {
		wantAll(t, text, edits[i])
	}
	return strings.NewReplacer(edits...).Replace(text)
}

var cryptRun = []string{"northeast", "get candle", "southwest", "up", "pull rope", "down", "east", "down"}

// quickExit saves the second that the race detector would add to every exit.
const quickExit = "GORACE=atexit_sleep_ms=0"

// barnmudIn is the binary in a folder, not yet started. It sees none of the user's
// environment, and is killed if it outlasts patience.
func barnmudIn(t *testing.T, folder string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	process := exec.CommandContext(ctx, binaryPath, args...)
	process.Dir, process.Env = folder, []string{quickExit, "TERM=xterm", "HOME=" + folder, "TMPDIR=" + folder}
	return process
}

// runIn runs the binary in a folder to its end, which must have the given status.
func runIn(t *testing.T, folder, input string, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, complaints strings.Builder
	process := barnmudIn(t, folder, args...)
	process.Stdin, process.Stdout, process.Stderr = strings.NewReader(input), &out, &complaints
	if err := process.Run(); process.ProcessState.ExitCode() != status {
		t.Fatalf("%q ended with %v, want status %d:\n%s%s", args, err, status, &out, &complaints)
	}
	return out.String(), complaints.String()
}

// newWorld returns a folder that "world init" has filled.
func newWorld(t *testing.T, flags ...string) string {
	t.Helper()
	folder := t.TempDir()
	runIn(t, folder, "", 0, append([]string{"world", "init", "."}, flags...)...)
	return folder
}
