package term

import (
	"bytes"
	"slices"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// stray stands in a line for a byte that was not UTF-8. Nor is this one, so the
// line is refused unless it is erased.
const stray = 0xff

// lineBuffer is the line being typed. Its text is clean, but for strays.
type lineBuffer struct {
	text   []byte
	cursor int // an offset into text
	// tooLong means that typing was lost to the limit, so that what is left must
	// not run. Emptying the line starts afresh.
	tooLong bool
}

func (l *lineBuffer) insert(r rune) { l.insertBytes([]byte(string(r))...) }

func (l *lineBuffer) insertBytes(typed ...byte) {
	if l.tooLong || len(l.text)+len(typed) > limit.LineBytes {
		l.tooLong = true
		return
	}
	l.text = slices.Insert(l.text, l.cursor, typed...)
	l.cursor += len(typed)
}

// erase removes text[from:to] and leaves the cursor in its place.
func (l *lineBuffer) erase(from, to int) {
	l.text = slices.Delete(l.text, from, to)
	l.cursor = from
	l.tooLong = l.tooLong && len(l.text) > 0
}

func (l *lineBuffer) set(text string) {
	l.erase(0, len(l.text))
	l.text = append(l.text, text...)
	l.cursor = len(text)
}

// replaceBeforeCursor does nothing if the line would be over the limit.
func (l *lineBuffer) replaceBeforeCursor(text string) {
	if len(text)+len(l.text)-l.cursor <= limit.LineBytes {
		l.text = slices.Replace(l.text, 0, l.cursor, []byte(text)...)
		l.cursor = len(text)
	}
}

func (l *lineBuffer) previousLetter() int {
	return l.cursor - lastLetterSize(l.text[:l.cursor])
}

func (l *lineBuffer) nextLetter() int {
	if l.cursor == len(l.text) {
		return l.cursor
	}
	size, _ := firstLetter(l.text[l.cursor:])
	return l.cursor + size
}

func (l *lineBuffer) previousWord() int {
	return bytes.LastIndexByte(bytes.TrimRight(l.text[:l.cursor], " "), ' ') + 1
}

// edit applies a keystroke that concerns the line alone, and ignores any other.
func (l *lineBuffer) edit(stroke rune) {
	switch stroke {
	case ctrlA:
		l.cursor = 0
	case ctrlE:
		l.cursor = len(l.text)
	case ctrlB:
		l.cursor = l.previousLetter()
	case ctrlF:
		l.cursor = l.nextLetter()
	case backspace, rubout:
		l.erase(l.previousLetter(), l.cursor)
	case ctrlD, strokeDelete:
		l.erase(l.cursor, l.nextLetter())
	case ctrlW:
		l.erase(l.previousWord(), l.cursor)
	case ctrlU:
		l.erase(0, l.cursor)
	case ctrlK:
		l.erase(l.cursor, len(l.text))
	default:
		if stroke >= 0 && !msg.IsControl(stroke) {
			l.insert(stroke)
		}
	}
}
