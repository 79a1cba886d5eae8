package content

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
)

const (
	artExt     = ".txt"
	artHeading = "Description:"
	// maxArtWidth is the width of a standard terminal.
	maxArtWidth = 80
)

func (l *loader) loadPictures() {
	for _, file := range l.list(artDir, artExt) {
		l.pictures[strings.TrimSuffix(path.Base(file), artExt)] = l.loadPicture(file)
	}
	l.atlas.Pictures = Pictures{
		Opening:   l.requirePicture("opening"),
		EmptyBarn: l.requirePicture("empty-barn"),
		Hoard:     l.requirePicture("hoard"),
		Trapped:   l.requirePicture("trapped"),
		Ghost:     l.requirePicture("ghost"),
	}
}

func (l *loader) requirePicture(name string) Picture {
	if picture := l.pictures[name]; picture != nil {
		return *picture
	}
	l.report(position{file: path.Join(artDir, name+artExt)}, "is missing")
	return Picture{}
}

func (l *loader) loadPicture(file string) *Picture {
	text, ok := l.read(file)
	if !ok {
		return &Picture{}
	}
	heading, body, _ := strings.Cut(text, "\n")
	words, headed := strings.CutPrefix(heading, artHeading)
	picture := &Picture{Words: foldSpace(words), Rows: trimmedLines(body)}
	if !headed || picture.Words == "" {
		l.report(position{file, 1}, fmt.Sprintf("must start with %q and words for screen readers", artHeading))
	}
	if len(picture.Rows) == 0 {
		l.report(position{file: file}, "has no picture below its description")
	}
	for i, row := range strings.Split(body, "\n") {
		at := position{file, i + 2}
		// Cropping to a narrow window counts on one byte to a column.
		if strings.ContainsFunc(row, func(r rune) bool { return r > unicode.MaxASCII }) {
			l.report(at, "art must be plain ASCII")
		} else if width := len(strings.TrimRight(row, " ")); width > maxArtWidth {
			l.report(at, fmt.Sprintf("is %d columns wide; art must fit in %d", width, maxArtWidth))
		}
	}
	return picture
}

// namedPicture returns the picture that a room's "art" key names.
func (l *loader) namedPicture(v value) *Picture {
	name := strings.TrimSuffix(l.text(v), artExt)
	picture := l.pictures[name]
	if picture == nil && name != "" {
		hint := l.suggest(name, slices.Sorted(maps.Keys(l.pictures)))
		l.report(v.at, fmt.Sprintf("there is no %s%s", path.Join(artDir, name+artExt), hint))
	}
	return picture
}
