package main

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"barnmud/assets/assettest"
	"barnmud/world/atlas"
	"barnmud/world/source"
)

// quick is the world of most servers: the embedded one with its long adventures cut
// down, as they are half of a start. All tests share it, so none may change it.
var quick struct {
	sync.Once
	folder string
	atlas  *atlas.Atlas
}

func quickWorld(t *testing.T) (folder string, loaded *atlas.Atlas) {
	t.Helper()
	quick.Do(func() {
		var err error
		quick.folder = filepath.Join(filepath.Dir(binaryPath), "world")
		check(t, os.CopyFS(quick.folder, assettest.World(t)))
		quick.atlas, err = source.Load(os.DirFS(quick.folder))
		check(t, err)
	})
	return quick.folder, quick.atlas
}

// ownQuickWorld returns a copy that a test may change.
func ownQuickWorld(t *testing.T) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "world")
	check(t, os.CopyFS(folder, assettest.World(t)))
	return folder
}
