package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/textfile"
)

var errNotFolder = errors.New("is not a folder")

// read returns the text of a file, or false if it cannot be read. Every file
// comes through here, so all are forgiven their encoding and trailing spaces,
// and none can send a control character to a player's terminal. forgiveTabs
// takes the harmless tabs out of a line.
func (l *loader) read(file string, mostBytes int, forgiveTabs func(line string) string) (string, bool) {
	if l.stopped != nil {
		return "", false
	}
	text, err := l.decode(file, mostBytes)
	if err != nil {
		l.report(position{file: file}, err.Error())
		return "", false
	}
	return l.tidy(file, text, forgiveTabs)
}

// tidy is read for a text that has been decoded.
func (l *loader) tidy(file, text string, forgiveTabs func(line string) string) (string, bool) {
	at := position{file: file}
	var tidy strings.Builder
	l.tabbed = false
	tidy.Grow(len(text))
	for line := range strings.SplitSeq(text, "\n") {
		if l.stopped != nil {
			break
		}
		if at.line++; at.line > 1 {
			tidy.WriteByte('\n')
		}
		if line != "" {
			tidy.WriteString(l.printable(at, forgiveTabs(strings.TrimRightFunc(line, unicode.IsSpace))))
		}
	}
	l.keepText(file, tidy.String())
	return tidy.String(), l.stopped == nil
}

// readLines is read for a file that is kept line by line.
func (l *loader) readLines(file string, forgiveTabs func(line string) string) (string, bool) {
	text, ok := l.read(file, limit.PartBytes, forgiveTabs)
	if !ok || !l.spendTokens(position{file: file}, strings.Count(text, "\n")) {
		return "", false
	}
	return text, true
}

func (l *loader) decode(file string, mostBytes int) (string, error) {
	info, err := fs.Stat(l.fsys, file)
	switch {
	case err != nil:
		return "", unreadable(err)
	case !info.Mode().IsRegular():
		// Opening a pipe would wait for ever.
		return "", errors.New("is not an ordinary file")
	case info.Size() > int64(mostBytes):
		return "", errors.New("is larger than the limit of " + limit.SpellBytes(mostBytes))
	case !l.spendBytes(position{file: file}, int(info.Size())):
		return "", nil
	}
	opened, err := l.fsys.Open(file)
	if err != nil {
		return "", unreadable(err)
	}
	defer func() { _ = opened.Close() }()
	text, err := textfile.Read(opened)
	// It may have grown in becoming UTF-8.
	l.spendBytes(position{file: file}, max(len(text)-int(info.Size()), 0))
	return text, err
}

func unreadable(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("is missing")
	}
	return fmt.Errorf("cannot be read: %w", err)
}

func spaceTabs(line string) string { return strings.ReplaceAll(line, "\t", " ") }

// spaceInnerTabs leaves a tab in a YAML line's indent to be refused, as there is
// no telling which level it stands for.
func spaceInnerTabs(line string) string {
	words := strings.TrimLeft(line, " \t")
	if !strings.Contains(line, "\t") || strings.HasPrefix(words, "#") {
		return spaceTabs(line)
	}
	return line[:len(line)-len(words)] + spaceTabs(words)
}

// readDir returns what is in a folder, sorted by name.
func (l *loader) readDir(dir string) ([]fs.DirEntry, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(l.fsys, dir); err == nil && !info.IsDir() {
		return nil, errNotFolder
	}
	opened, err := l.fsys.Open(dir)
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = opened.Close() }()
	folder, ok := opened.(fs.ReadDirFile)
	if !ok {
		return nil, errNotFolder
	}
	entries, err := folder.ReadDir(limit.FolderEntries + 1)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, unreadable(err)
	case len(entries) > limit.FolderEntries:
		l.stopOverLimit(position{file: dir}, limit.Spell(limit.FolderEntries)+" files in a folder")
		return nil, nil
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}

func (l *loader) listTop() {
	var err error
	if l.top, err = l.readDir("."); err != nil {
		l.stop(position{file: "."}, err.Error())
	}
}

// onTop returns the name that one of the given files or folders has at the top of the
// world's folder, in whatever letter case. If there is none it returns the first.
func (l *loader) onTop(names ...string) (name string, found bool) {
	for _, name := range names {
		// In a sorted list, the lower-case name comes last and so wins.
		for _, entry := range slices.Backward(l.top) {
			if strings.EqualFold(entry.Name(), name) {
				return entry.Name(), true
			}
		}
	}
	return names[0], false
}

// readYAML is read for a file that is to be parsed.
func (l *loader) readYAML(file string) (string, bool) {
	text, ok := l.read(file, min(limit.FileBytes, l.most.bytes), spaceInnerTabs)
	// A tab that read left is in an indent, and has been reported. Parsing
	// would only add a second, vaguer problem.
	return text, ok && !strings.Contains(text, "\t")
}

// list returns the paths of the files in dir that have one of the extensions,
// and reports any other that its author may expect to be read.
func (l *loader) list(dir string, extensions ...string) []string {
	entries, err := l.readDir(dir)
	if err != nil {
		l.report(position{file: dir}, err.Error())
	}
	var files []string
	for _, entry := range entries {
		name, file := strings.ToLower(entry.Name()), path.Join(dir, entry.Name())
		switch {
		case isClutter(name):
		case entry.IsDir():
			l.report(position{file: file}, fmt.Sprintf("is a folder, and would not be read; move its files up into %s/", dir))
		case slices.Contains(extensions, path.Ext(name)):
			files = append(files, file)
		default:
			l.report(position{file: file}, fmt.Sprintf("would not be read; end its name with %s, or move it away", extensions[0]))
		}
	}
	return files
}

// isClutter is true of notes, and of what editors and desktops leave behind.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		name == "thumbs.db" || name == "desktop.ini" ||
		slices.Contains([]string{".md", ".bak", ".orig", ".swp", ".tmp"}, path.Ext(name))
}

// printable reports text that is unfit for a terminal, and returns it mended
// so that later checks can go on and can safely quote it.
func (l *loader) printable(at position, text string) string {
	if !utf8.ValidString(text) {
		l.report(at, "is not valid UTF-8")
		text = strings.ToValidUTF8(text, "?")
	}
	i := strings.IndexFunc(text, msg.IsControl)
	if i < 0 {
		return text
	}
	if r, _ := utf8.DecodeRuneInString(text[i:]); r != '\t' {
		l.report(at, fmt.Sprintf("has the control character %U", r))
	} else if !l.tabbed {
		l.tabbed = true
		l.reportAs(kindSyntax, at, "has a tab; use spaces, here and on any later line that has one")
	}
	return strings.Map(func(r rune) rune {
		if msg.IsControl(r) && r != '\t' {
			return ' '
		}
		return r
	}, text)
}
