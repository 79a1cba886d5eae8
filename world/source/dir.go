package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"barnmud/world/atlas"
)

// OpenDir returns the world's folder at dir, unread.
func OpenDir(dir string) (*Folder, error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf(`there is no folder %q; "barnmud world init" makes one`, dir)
	case err != nil:
		return nil, fmt.Errorf("cannot open the world: %w", err)
	case !info.IsDir():
		return nil, fmt.Errorf("%q is a file; name the world's folder, which holds %s and %s/", dir, worldFile, areasDir)
	}
	return &Folder{FS: os.DirFS(dir), Dir: dir}, nil
}

// LoadDir is Load for a folder, with dir in front of each problem's path. The
// error is a plain one if dir is no world's folder at all.
func LoadDir(dir string) (*atlas.Atlas, error) {
	folder, err := OpenDir(dir)
	if err != nil {
		return nil, err
	}
	return folder.loadOrFail()
}

// LoadAdventure returns one adventure's file as a Solo atlas, or nil if it has an
// error. The host's keys are read, but have no effect.
func LoadAdventure(path string) (*atlas.Atlas, Problems) {
	dir, file := filepath.Dir(path), filepath.Base(path)
	l := newLoader(os.DirFS(dir), dir, adventureAllowance)
	l.solo, l.art = true, artBeside(dir)
	name, fault := adventureName(file)
	text, ok := l.readYAML(file)
	if !ok {
		return nil, l.findings()
	}
	d := l.buildAdventure(name, file, text)
	if fault != "" {
		l.warn(kindOdd, position{file: file}, "cannot join a world yet: "+fault)
	}
	if d == nil {
		return nil, l.findings()
	}
	d.setNumbers(d.chooseNumbers(nil))
	start := d.adventure.Start
	a := &atlas.Atlas{
		Name: d.adventure.Title, Solo: true, Story: &atlas.Story{}, Adventures: []*atlas.Adventure{d.adventure},
		Starts: []*atlas.Room{start}, Refuge: start, Socials: builtInSocials(),
	}
	a.Index()
	return a, l.findings()
}

// artBeside returns the pictures of the world whose adventures folder dir is, if it
// is one. Their mistakes are for that world's check to report.
func artBeside(dir string) gallery {
	whole, err := filepath.Abs(dir)
	if err != nil || !strings.EqualFold(filepath.Base(whole), adventuresDir) {
		return gallery{}
	}
	l := newLoader(os.DirFS(filepath.Dir(whole)), "", worldAllowance)
	l.listTop()
	if l.loadPictures(); l.failed() {
		return gallery{}
	}
	return l.art
}
