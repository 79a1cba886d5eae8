package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up. Each may import only those in
// a layer below its own.
var layers = [][]string{
	{"assets", "world/limit", "world/msg", "world/spell", "mud/passhash"},
	{"world/textfile"},
	{"world/content", "mud/term"},
	{"world"},
	{"store"},
	{"mud"},
	{"mud/sshd", "mud/telnet", "mud/web", "mud/admin", "mud/metrics"},
	{"cmd/barnmud", "cmd/barnbench"},
}

// playerDoors know bytes and messages, and nothing of the rules or the store.
var playerDoors = []string{"mud/sshd", "mud/telnet", "mud/web"}

// impure is what the rules must do without, to stay repeatable.
var impure = []string{"os", "io", "net", "sync", "sync/atomic", "context", "log", "log/slog", "math/rand", "math/rand/v2", "crypto/rand"}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "barnmud/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	layerOf := func(name string) int {
		return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
	}
	for row := range strings.Lines(string(listing)) {
		paths := strings.Fields(row)
		importer := strings.TrimPrefix(paths[0], "barnmud/")
		if layerOf(importer) < 0 {
			t.Errorf("%s is in no layer", importer)
		}
		for _, path := range paths[1:] {
			imported, ours := strings.CutPrefix(path, "barnmud/")
			switch {
			case ours && layerOf(imported) >= layerOf(importer),
				ours && slices.Contains(playerDoors, importer) && slices.Contains([]string{"world", "world/content", "store"}, imported),
				importer == "world" && (slices.Contains(impure, path) || imported == "mud/term"):
				t.Errorf("%s must not import %s", importer, path)
			}
		}
	}
}
