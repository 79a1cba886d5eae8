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
	{"assets", "world/limit", "world/msg", "store/wholefile", "cmd/barnmud/servertest"},
	{"assets/assettest", "world/source/worktest", "world/spell", "world/textfile", "world/naming", "mud/passhash"},
	{"world/parse", "world/record", "mud/term", "mud/sshhost", "mud/autotls"},
	{"world/atlas", "store", "mud/gate"},
	{"world/rules", "world/solve/solvetest"},
	{"world/solve"},
	{"world/source", "world/source/edit"},
	{"world", "store/upkeep"},
	{"world/generate", "mud/checks"},
	{"mud", "mud/solo", "store/storetest"},
	{"mud/studio"},
	{"mud/session"},
	{playerTransport, "mud/admin", "mud/metrics"},
	{"cmd/barnmud", "cmd/barnbench"},
}

// playerTransport stands for every package under mud that is not listed by name. A
// transport knows bytes and messages, and nothing of the rules or the store.
const playerTransport = "mud/*"

// forTransports is all of this module that a transport may import. The second line is the
// studio, and the packages of the plain values that it gives and takes.
var forTransports = []string{
	"mud", "mud/session", "mud/gate", "mud/sshhost", "mud/term", "world/limit", "world/msg",
	"mud/studio", "world/record", "world/source", "world/source/edit", "world/naming", "world/spell",
}

var pure = []string{"world", "world/rules", "world/parse"}

// impure is what the pure packages must do without, to stay repeatable.
var impure = []string{"os", "io", "net", "sync", "sync/atomic", "context", "log", "log/slog", "math/rand", "math/rand/v2", "crypto/rand"}

// layerOf returns -1 for a package that is in none.
func layerOf(name string) (layer int, isTransport bool) {
	layer = slices.IndexFunc(layers, func(names []string) bool { return slices.Contains(names, name) })
	if isTransport = layer < 0 && strings.HasPrefix(name, "mud/"); isTransport {
		layer, _ = layerOf(playerTransport)
	}
	return layer, isTransport
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "barnmud/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(listing)) {
		paths := strings.Fields(row)
		importer := strings.TrimPrefix(paths[0], "barnmud/")
		layer, isTransport := layerOf(importer)
		if layer < 0 {
			t.Errorf("%s is in no layer", importer)
			continue
		}
		for _, path := range paths[1:] {
			imported, ours := strings.CutPrefix(path, "barnmud/")
			switch importedLayer, _ := layerOf(imported); {
			case ours && importedLayer >= layer,
				ours && isTransport && !slices.Contains(forTransports, imported),
				slices.Contains(pure, importer) && (slices.Contains(impure, path) || strings.HasPrefix(imported, "mud/")):
				t.Errorf("%s must not import %s", importer, path)
			}
		}
	}
}
