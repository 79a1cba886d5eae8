package content

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
// every mistake found.
func Load(fsys fs.FS) (*Atlas, error) {
	l := &loader{
		fsys:     fsys,
		atlas:    &Atlas{byID: map[RoomID]*Room{}},
		pictures: map[string]*Picture{},
		byTitle:  map[string]*draft{},
	}
	l.loadTreasures()
	l.loadInscription()
	l.loadPictures()
	// An unreadable area would make every exit into it look like a mistake.
	if l.loadAreas() {
		l.indexRooms()
		l.linkExits()
		l.checkRules()
	}
	if len(l.problems) > 0 {
		slices.SortStableFunc(l.problems, func(a, b Problem) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
		})
		return nil, l.problems
	}
	return l.atlas, nil
}

// loader holds the state of one call to Load.
type loader struct {
	fsys        fs.FS
	atlas       *Atlas
	problems    Problems
	suggestions int

	// pictures are by file name, without folder or extension.
	pictures map[string]*Picture
	// drafts run parallel to atlas.Rooms.
	drafts  []*draft
	byTitle map[string]*draft
}

// read returns the text of a file, or false if it cannot be read. Every file
// comes through here, so all are forgiven a byte-order mark and CRLF, and none
// can send a control character to a player's terminal.
func (l *loader) read(file string) (string, bool) {
	data, err := fs.ReadFile(l.fsys, file)
	if err != nil {
		l.reportUnreadable(file, err)
		return "", false
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = l.printable(position{file, i + 1}, line)
	}
	return strings.Join(lines, "\n"), true
}

// list returns the paths of the files in dir that have the extension ext.
func (l *loader) list(dir, ext string) []string {
	entries, err := fs.ReadDir(l.fsys, dir)
	if err != nil {
		l.reportUnreadable(dir, err)
	}
	var files []string
	for _, entry := range entries {
		// Editors leave hidden lock files beside the ones they have open.
		if name := entry.Name(); path.Ext(name) == ext && !strings.HasPrefix(name, ".") {
			files = append(files, path.Join(dir, name))
		}
	}
	return files
}

func (l *loader) reportUnreadable(name string, err error) {
	if errors.Is(err, fs.ErrNotExist) {
		l.report(position{file: name}, "is missing")
		return
	}
	l.report(position{file: name}, "cannot be read: "+err.Error())
}

// printable reports text that is unfit for a terminal, and returns it mended
// so that later checks can go on and can safely quote it.
func (l *loader) printable(at position, text string) string {
	if !utf8.ValidString(text) {
		l.report(at, "is not valid UTF-8")
		text = strings.ToValidUTF8(text, "?")
	}
	i := strings.IndexFunc(text, isControl)
	if i < 0 {
		return text
	}
	if r, _ := utf8.DecodeRuneInString(text[i:]); r == '\t' {
		l.report(at, "has a tab; use spaces")
	} else {
		l.report(at, fmt.Sprintf("has the control character %U", r))
	}
	return strings.Map(func(r rune) rune {
		if isControl(r) {
			return ' '
		}
		return r
	}, text)
}

func isControl(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// foldSpace turns each run of white space into one space, and trims the ends.
func foldSpace(text string) string { return strings.Join(strings.Fields(text), " ") }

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
	text, ok := l.read(inscriptionFile)
	l.atlas.Inscription = trimmedLines(text)
	if ok && len(l.atlas.Inscription) == 0 {
		l.report(position{file: inscriptionFile}, "is empty; it should hold the church's verse")
	}
}
