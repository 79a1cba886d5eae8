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
	files := Copy(t, assets.FS)
	for path, file := range files {
		if strings.HasPrefix(path, "adventures/") && !isAnnex.Match(file.Data) {
			file.Data = append(bytes.Join(ties.FindAll(file.Data, -1), nil), oneRoom...)
		}
	}
	return files
}

// Copy returns a folder's files, to be changed at will.
func Copy(t testing.TB, from fs.FS) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	err := fs.WalkDir(from, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(from, path)
		files[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
