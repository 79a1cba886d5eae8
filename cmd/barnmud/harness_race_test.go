//go:build race

package main

func init() {
	buildFlags = append(buildFlags, "-race")
	// Every start reads and proves the world, which the detector makes ten times slower.
	// That code runs on one goroutine, and its own tests keep the detector.
	for _, packages := range []string{
		"github.com/goccy/go-yaml/...", "barnmud/world/source", "barnmud/world/solve", "barnmud/world/rules", "barnmud/world/parse", "barnmud/world/spell",
	} {
		buildFlags = append(buildFlags, "-gcflags="+packages+"=-race=false")
	}
}
