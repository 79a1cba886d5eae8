package term

import (
	"slices"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"barnmud/world/msg"
)

// keySigns stand for titles that cannot be cut short enough. The sign for down is not one.
const keySigns = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuwxyz"

// labeller shortens the titles of one map, so that no two come out alike.
type labeller struct {
	// shown holds each title as the client can show it.
	shown map[string]string
	// owners holds the title that each short form stands for.
	owners map[string]string
	// signs holds the sign of each title that has one, and keyed explains them.
	signs map[string]string
	keyed []string
}

// labelCells returns what stands between each cell's brackets, and what any signs among
// those stand for. It fails if inner columns cannot tell the titles apart.
func labelCells(cells []msg.Cell, inner int, p Profile) (labels, keyed []string, ok bool) {
	if inner < 1 {
		return nil, nil, false
	}
	l := labeller{shown: map[string]string{}, owners: map[string]string{}, signs: map[string]string{}}
	for _, cell := range cells {
		shown, _ := appendShowable(nil, cell.Title, p)
		l.shown[cell.Title] = strings.Join(strings.Fields(string(shown)), " ")
		// No other title may be cut down to this one.
		l.claim(l.shown[cell.Title], cell.Title)
	}
	titles := map[string]string{}
	for _, cell := range cells {
		mark, _ := markOf(cell)
		stairs := stairsOf(cell)
		if stairs != "" && len(mark+stairs)+1 < inner {
			stairs = " " + stairs
		}
		// The list below the map names a marked cell, so that can do without a letter.
		room := max(inner-len(mark+stairs), 1-len(mark))
		label := strings.TrimSpace(cut(mark+l.shorten(cell.Title, room)+stairs, inner))
		if title, used := titles[label]; used && title != cell.Title {
			return nil, nil, false
		}
		titles[label], labels = cell.Title, append(labels, label)
	}
	return labels, l.keyed, true
}

// shorten tries a title's last words, which say the most, and then a word that is its alone,
// whole or else cut, its initials, and a sign.
func (l *labeller) shorten(title string, room int) string {
	if room == 0 {
		return ""
	}
	shown := l.shown[title]
	last := lastWords(shown, room)
	if (last == shown || !l.anyOther(title, func(other string) bool { return lastWords(other, room) == last })) && l.claim(last, title) {
		return last
	}
	var initials string
	var whole, clipped []string
	for word := range strings.FieldsSeq(shown) {
		if word = strings.TrimRight(word, ",;:"); word == "" || isSmallWord(word) {
			continue
		}
		size, _ := firstLetter([]byte(word))
		if initials += word[:size]; displaywidth.String(word) <= room {
			whole = append(whole, word)
		} else {
			clipped = append(clipped, cut(word, room))
		}
	}
	for _, word := range append(whole, clipped...) {
		if !l.anyOther(title, func(other string) bool { return strings.Contains(" "+other, " "+word) }) && l.claim(word, title) {
			return word
		}
	}
	if width := displaywidth.String(initials); 1 < width && width <= room && l.claim(initials, title) {
		return initials
	}
	return l.signFor(title)
}

func (l *labeller) signFor(title string) string {
	for sign := range strings.SplitSeq(keySigns, "") {
		if l.signs[title] == "" && l.claim(sign, title) {
			l.signs[title], l.keyed = sign, append(l.keyed, sign+"="+title)
		}
	}
	return l.signs[title]
}

// claim reports whether a short form is free for a title, and if so keeps it for that.
func (l *labeller) claim(short, title string) bool {
	if owner, taken := l.owners[short]; short == "" || taken && owner != title {
		return false
	}
	l.owners[short] = title
	return true
}

func (l *labeller) anyOther(title string, is func(shown string) bool) bool {
	for other, shown := range l.shown {
		if other != title && is(shown) {
			return true
		}
	}
	return false
}

func isSmallWord(word string) bool {
	return slices.Contains([]string{"the", "a", "an", "of"}, strings.ToLower(word))
}

// lastWords does not start a shortened title with a small word, which would look like half a phrase.
func lastWords(title string, room int) string {
	for shortened := false; ; shortened = true {
		first, rest, hasMore := strings.Cut(title, " ")
		if !hasMore || displaywidth.String(title) <= room && (!shortened || !isSmallWord(first)) {
			return cut(title, room)
		}
		title = rest
	}
}

func cut(text string, room int) string { return displaywidth.TruncateString(text, room, "") }
