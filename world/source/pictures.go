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

// gallery holds a world's pictures, by file name without folder or extension.
type gallery struct {
	pictures map[string]*atlas.Picture
	names    []string
	// version changes whenever a picture does.
	version string
}

func (l *loader) loadPictures() {
	l.art = gallery{pictures: map[string]*atlas.Picture{}}
	dir, found := l.onTop(artDir)
	if !found {
		return
	}
	names := claims[string]{}
	var texts []string
	for _, file := range l.list(dir, artExt) {
		name := pictureName(path.Base(file))
		if names.claim(l, name, position{file: file}, fmt.Sprintf("the name %q", name)) {
			picture := l.loadPicture(file)
			l.art.pictures[name], l.art.names = picture, append(l.art.names, name)
			texts = append(texts, name, picture.Words, strings.Join(picture.Rows, "\n"))
		}
	}
	l.art.version = versionOf(texts...)
}

// pictureName ignores letter case, as some file systems do.
func pictureName(file string) string { return strings.TrimSuffix(strings.ToLower(file), artExt) }

func (l *loader) barnPicture(name string) *atlas.Picture {
	picture := l.art.pictures[name]
	if picture == nil {
		l.report(position{file: path.Join(artDir, name+artExt)}, "is missing, and the barn needs it")
	}
	return picture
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

// namedPicture returns the picture that an "art" key names.
func (l *loader) namedPicture(v value) *atlas.Picture {
	if l.byPlayer && v.present() {
		l.refuse(v.at, "art", "it names a picture in the host's folder")
		return nil
	}
	name := pictureName(l.name(v))
	if name == "" {
		return nil
	}
	l.usedArt = true
	picture := l.art.pictures[name]
	if missing := "there is no " + path.Join(artDir, name+artExt); picture == nil && l.solo {
		l.warn(kindOdd, v.at, missing+" outside a world, so it is not shown")
	} else if picture == nil {
		l.reportAs(kindUnknownName, v.at, missing+l.suggest(name, l.art.names))
	}
	return picture
}
