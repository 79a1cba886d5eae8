// Package source reads and checks a world's files, and makes an atlas of them. Any
// goroutine but the world's may call it.
package source

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/record"
)

// The layout of a world's folder.
const (
	areasDir        = "areas"
	artDir          = "art"
	treasuresFile   = "treasures.txt"
	inscriptionFile = "inscription.txt"
)

// Load reads and checks the world in fsys: areas/*.yaml, art/*.txt,
// treasures.txt and inscription.txt. Any error is of type Problems, and holds
// the mistakes found.
func Load(fsys fs.FS) (*atlas.Atlas, error) { return load(fsys, "") }

func load(fsys fs.FS, dir string) (*atlas.Atlas, error) {
	l := &loader{
		dir:          dir,
		fsys:         fsys,
		atlas:        &atlas.Atlas{},
		byID:         map[record.RoomID]*atlas.Room{},
		pictures:     map[string]*atlas.Picture{},
		byTitle:      map[string]*roomEntry{},
		byLowerTitle: map[string]*atlas.Room{},
	}
	l.loadInscription()
	l.loadPictures()
	// An unreadable area would make every exit into it look like a mistake.
	if l.loadAreas() {
		l.indexRooms()
		l.linkExits()
		l.checkRules()
		l.checkPaths()
	}
	// Treasures go last, as their names must differ from the items'.
	l.loadTreasures()
	slices.SortStableFunc(l.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	if l.stopped != nil {
		return nil, append(l.problems, *l.stopped)
	}
	if len(l.problems) > 0 {
		return nil, l.problems
	}
	l.atlas.Index()
	return l.atlas, nil
}

// loader holds the state of one call to Load.
type loader struct {
	// dir is where fsys lies on disk, or empty.
	dir      string
	fsys     fs.FS
	atlas    *atlas.Atlas
	problems Problems
	budget

	// pictures are by file name, without folder or extension.
	pictures     map[string]*atlas.Picture
	pictureNames []string
	// entries run parallel to atlas.Rooms.
	entries []*roomEntry
	byID    map[record.RoomID]*atlas.Room
	byTitle map[string]*roomEntry
	// byLowerTitle serves exits, which may name a room in any letter case.
	byLowerTitle map[string]*atlas.Room
}

// foldSpace turns each run of white space into one space, and trims the ends.
func foldSpace(text string) string {
	var folded strings.Builder
	folded.Grow(len(text))
	for word := range strings.FieldsSeq(text) {
		if folded.Len() > 0 {
			folded.WriteByte(' ')
		}
		folded.WriteString(word)
	}
	return folded.String()
}

// trimmedLines splits text into lines, without trailing spaces or the blank
// lines at either end.
func trimmedLines(text string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, " \n")) {
		if line = strings.TrimRight(line, " \n"); line != "" || len(lines) > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

func (l *loader) loadInscription() {
	file := l.nameOnDisk(inscriptionFile)
	text, ok := l.readLines(file, spaceTabs)
	lines := trimmedLines(text)
	for i, line := range lines {
		lines[i] = foldSpace(line)
	}
	// One blank line parts two stanzas as well as several do.
	l.atlas.Inscription = slices.CompactFunc(lines, func(a, b string) bool { return a == "" && b == "" })
	if ok && len(lines) == 0 {
		l.report(position{file: file}, "is empty; it should hold the church's verse")
	}
}
