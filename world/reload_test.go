package world_test

import (
	"io/fs"
	"maps"
	"os"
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

// install is the directive "install PATH[, OLD, NEW...]". It puts a file of testdata/world,
// or else the folder's own, in the world's folder with each OLD changed to NEW, and reloads.
// With "-" before it, the path and all under it are removed.
func install(s *script, args string) {
	if s.folder == nil {
		s.folder = &source.Folder{FS: withEmbedded(s.t, fstest.MapFS{})}
	}
	files, _ := s.folder.FS.(fstest.MapFS)
	paths, edits, _ := strings.Cut(args, ",")
	for path := range strings.FieldsSeq(paths) {
		if gone, removed := strings.CutPrefix(path, "-"); removed {
			maps.DeleteFunc(files, func(name string, _ *fstest.MapFile) bool { return strings.HasPrefix(name, gone) })
			continue
		}
		data, err := os.ReadFile("testdata/world/" + path)
		if own := files[path]; err != nil && own != nil {
			data, err = own.Data, nil
		}
		s.must(err)
		if edits != "" {
			data = []byte(strings.NewReplacer(splitTrimmed(edits, ",")...).Replace(string(data)))
		}
		files[path] = &fstest.MapFile{Data: data}
	}
	loaded, problems := s.folder.Load()
	if loaded == nil {
		s.t.Fatalf("%s: %v", s.where, problems)
	}
	s.atlas = loaded
	s.labels[s.order(world.Reload{Atlas: loaded})] = "admin"
}
