package source

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

const (
	artExt     = ".txt"
	artHeading = "Description"
)

func (l *loader) loadPictures() {
	names := claims[string]{}
	for _, file := range l.list(artDir, artExt) {
		name := pictureName(path.Base(file))
		if names.claim(l, name, position{file: file}, fmt.Sprintf("the name %q", name)) {
			l.pictures[name] = l.loadPicture(file)
			l.pictureNames = append(l.pictureNames, name)
		}
	}
	l.atlas.Pictures = atlas.Pictures{
		Opening:   l.requirePicture("opening"),
		EmptyBarn: l.requirePicture("empty-barn"),
		Hoard:     l.requirePicture("hoard"),
		Trapped:   l.requirePicture("trapped"),
		Ghost:     l.requirePicture("ghost"),
	}
}

// pictureName ignores letter case, as some file systems do.
func pictureName(file string) string { return strings.TrimSuffix(strings.ToLower(file), artExt) }

func (l *loader) requirePicture(name string) atlas.Picture {
	if picture := l.pictures[name]; picture != nil {
		return *picture
	}
	l.report(position{file: path.Join(artDir, name+artExt)}, "is missing")
	return atlas.Picture{}
}

func (l *loader) loadPicture(file string) *atlas.Picture {
	text, ok := l.readLines(file, spaceHeadingTabs)
	if !ok {
		return &atlas.Picture{}
	}
	headingLine := 1 + len(text) - len(strings.TrimLeft(text, "\n"))
	heading, body, _ := strings.Cut(text[headingLine-1:], "\n")
	words, headed := cutHeading(heading)
	picture := &atlas.Picture{Words: foldSpace(words), Rows: trimmedLines(body)}
	if !headed || picture.Words == "" {
		l.report(position{file, headingLine}, fmt.Sprintf(`must start with "%s:" and words for screen readers`, artHeading))
	}
	if len(picture.Rows) == 0 {
		l.report(position{file: file}, "has no picture below its description")
	}
	for i, row := range strings.Split(body, "\n") {
		at := position{file, headingLine + 1 + i}
		// Cropping to a narrow window counts on one byte to a column.
		if strings.ContainsFunc(row, func(r rune) bool { return r > unicode.MaxASCII }) {
			l.report(at, "art must be plain ASCII")
		} else if width := len(strings.TrimRight(row, " ")); width > limit.ArtWidth {
			l.report(at, fmt.Sprintf("is %d columns wide; art must fit in %d", width, limit.ArtWidth))
		}
	}
	return picture
}

func cutHeading(line string) (words string, headed bool) {
	label, words, _ := strings.Cut(line, ":")
	return words, strings.EqualFold(strings.TrimSpace(label), artHeading)
}

// spaceHeadingTabs leaves a tab in the picture to be refused, as its width
// differs from one terminal to the next.
func spaceHeadingTabs(line string) string {
	if _, headed := cutHeading(line); headed {
		return spaceTabs(line)
	}
	return line
}

// namedPicture returns the picture that a room's "art" key names.
func (l *loader) namedPicture(v value) *atlas.Picture {
	name := pictureName(l.name(v))
	picture := l.pictures[name]
	if picture == nil && name != "" {
		hint := l.suggest(name, l.pictureNames)
		l.report(v.at, fmt.Sprintf("there is no %s%s", path.Join(artDir, name+artExt), hint))
	}
	return picture
}
