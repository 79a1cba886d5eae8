// Package servertest builds the real barnmud for tests to run.
package servertest

import (
	"fmt"
	"os"
	"os/exec"
)

// Race says whether the server is to have the race detector. The variable asks for that
// without -race, which would slow the tests' own clients as well.
var Race = os.Getenv("BARNMUD_TEST_RACE") != ""

// loaderPackages run on one goroutine at every start, ten times slower under the detector.
var loaderPackages = []string{
	"github.com/goccy/go-yaml/...", "barnmud/world/source", "barnmud/world/solve", "barnmud/world/rules", "barnmud/world/parse", "barnmud/world/spell",
}

// Build writes the program to path.
func Build(path string, race bool) error {
	args := []string{"build", "-o", path, "-buildvcs=false", "-ldflags=-w", fmt.Sprint("-race=", race)}
	if race {
		for _, packages := range loaderPackages {
			args = append(args, "-gcflags="+packages+"=-race=false")
		}
	}
	if output, err := exec.Command("go", append(args, "barnmud/cmd/barnmud")...).CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the server: %w\n%s", err, output)
	}
	return nil
}
