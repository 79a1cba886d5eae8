package source

import (
	"io/fs"

	"barnmud/assets"
	"barnmud/world/atlas"
)

// loader reads a world, or one adventure, and gathers its problems.
type loader struct {
	// dir is where fsys lies on disk, or empty.
	dir  string
	fsys fs.FS
	top  []fs.DirEntry
	// texts are the files that were read, by their paths on disk.
	texts map[string]string
	art   gallery
	budget

	problems         Problems
	errors, warnings int
	// said has what is reported only at its first place.
	said map[string]bool
	// lostRoom and lostName are set once a mistake may have hidden a room, or an item
	// or flag. A name that is then unknown may be only its echo.
	lostRoom, lostName bool
	// tabbed is set once a tab has been reported in the file in hand.
	tabbed bool
	// derailed is set by a mistake that leaves the rest of a file in doubt.
	derailed bool

	// released is true for a folder with no world.yaml, and unlikeRelease if it has
	// none of the rooms that one must have.
	released, unlikeRelease bool
	// solo is true for an adventure outside any world.
	solo    bool
	usedArt bool
	// byPlayer is true for a player's adventure, which is work once its top has been
	// read. refusals counts the host's keys in it.
	byPlayer bool
	work     *atlas.Adventure
	refusals int
}

func newLoader(fsys fs.FS, dir string, most allowance) *loader {
	return &loader{fsys: fsys, dir: dir, texts: map[string]string{}, said: map[string]bool{}, budget: budget{most: most}}
}

// builtIn returns a loader of the built-in files.
func builtIn() *loader { return newLoader(assets.FS, "", worldAllowance) }

// forAdventure returns a loader with a budget and problems of its own.
func (l *loader) forAdventure() *loader {
	own := newLoader(l.fsys, l.dir, adventureAllowance)
	own.art = l.art
	return own
}

// keepText lets a problem in a file show its line.
func (l *loader) keepText(file, text string) { l.texts[l.onDisk(position{file: file}).file] = text }
