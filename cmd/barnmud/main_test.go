// These tests play the built binary through its transports, as people and their
// clients do.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"barnmud/cmd/barnmud/servertest"
)

// binaryPath is the program under test, built once by TestMain.
var binaryPath string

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
	if err := servertest.Build(binaryPath, servertest.Race); err != nil {
		return err
	}
	m.Run() // its status becomes the exit status when TestMain returns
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
