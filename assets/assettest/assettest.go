// Package assettest gives tests a copy of the embedded world that is quick to load.
package assettest

import (
	"bytes"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"barnmud/assets"
)

var (
	isAnnex = regexp.MustCompile(`(?m)^annex: true$`)
	// ties are the lines by which an adventure is known to the kingdom.
	ties = regexp.MustCompile(`(?m)^(adventure|entrance|sets): .*\n`)
)

const oneRoom = "goal: {needs: Token}\nrooms:\n  - title: Threshold\n    items: [Token]\n"

// World returns the embedded world's files, to be changed at will. Each long adventure
// is cut down to one room behind its own entrance, as proving them is most of a load.
func World(t testing.TB) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	err := fs.WalkDir(assets.FS, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assets.FS.ReadFile(path)
		if kept := ties.FindAll(data, -1); kept != nil && strings.HasPrefix(path, "adventures/") && !isAnnex.Match(data) {
			data = append(bytes.Join(kept, nil), oneRoom...)
		}
		files[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
