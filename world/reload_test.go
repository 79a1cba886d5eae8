package world_test

import (
	"io/fs"
	"strings"
	"testing/fstest"

	"barnmud/assets"
	"barnmud/world"
	"barnmud/world/source"
)

// reload is the directive "reload OLD, NEW, ...", which swaps in the built-in
// world with each OLD in its files changed to NEW.
func reload(s *script, pairs string) {
	edits, files := strings.NewReplacer(splitTrimmed(pairs, ",")...), fstest.MapFS{}
	s.must(fs.WalkDir(assets.FS, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assets.FS.ReadFile(path)
		files[path] = &fstest.MapFile{Data: []byte(edits.Replace(string(data)))}
		return err
	}))
	a, err := source.Load(files)
	s.must(err)
	s.atlas = a
	s.labels[s.order(world.Reload{Atlas: a})] = "admin"
}
