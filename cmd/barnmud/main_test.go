// These tests play the built binary through its transports, as people and their
// clients do.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

var (
	// binaryPath is the program under test, built once by TestMain.
	binaryPath string
	// raceServer builds it with the race detector. The variable asks for that without
	// -race, which would slow the tests' own clients as well.
	raceServer = os.Getenv("BARNMUD_TEST_RACE") != ""
)

// loaderPackages run on one goroutine at every start, ten times slower under the detector.
var loaderPackages = []string{
	"github.com/goccy/go-yaml/...", "barnmud/world/source", "barnmud/world/solve", "barnmud/world/rules", "barnmud/world/parse", "barnmud/world/spell",
}

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	folder, err := os.MkdirTemp("", "barnmud-test-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	binaryPath = filepath.Join(folder, "barnmud")
	if err := build(binaryPath, raceServer); err != nil {
		return err
	}
	m.Run() // its status becomes the exit status when TestMain returns
	return nil
}

func build(path string, race bool) error {
	args := []string{"build", "-o", path, "-buildvcs=false", "-ldflags=-w", fmt.Sprint("-race=", race)}
	if race {
		for _, packages := range loaderPackages {
			args = append(args, "-gcflags="+packages+"=-race=false")
		}
	}
	if output, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the server: %w\n%s", err, output)
	}
	return nil
}

// need returns the path of a program. Without it the test is skipped, or fails
// if BARNMUD_TEST_REQUIRE_TOOLS is set.
func need(t *testing.T, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		// Debian keeps tt++ with the games, which are often off the PATH.
		path, err = exec.LookPath("/usr/games/" + program)
	}
	if err != nil {
		if os.Getenv("BARNMUD_TEST_REQUIRE_TOOLS") != "" {
			t.Fatalf("BARNMUD_TEST_REQUIRE_TOOLS is set, and %s is missing: %v", program, err)
		}
		t.Skipf("%s is missing: %v", program, err)
	}
	return path
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
