package term

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// stray stands in a draft for a byte that was not UTF-8. Nor is this one, so the
// line is refused unless it is erased.
const stray = 0xff

// draft is the line being typed. Its text is clean, but for strays.
type draft struct {
	text   []byte
	cursor int // an offset into text
	// tooLong means that typing was lost to the limit, so that what is left must
	// not run. Emptying the line starts afresh.
	tooLong bool
}

func (d *draft) insert(r rune) {
	var encoded [utf8.UTFMax]byte
	d.insertBytes(utf8.AppendRune(encoded[:0], r)...)
}

func (d *draft) insertBytes(typed ...byte) {
	if d.tooLong || len(d.text)+len(typed) > limit.LineBytes {
		d.tooLong = true
		return
	}
	d.text = slices.Insert(d.text, d.cursor, typed...)
	d.cursor += len(typed)
}

// erase removes text[from:to] and leaves the cursor in its place.
func (d *draft) erase(from, to int) {
	d.text = slices.Delete(d.text, from, to)
	d.cursor = from
	d.tooLong = d.tooLong && len(d.text) > 0
}

func (d *draft) set(text string) {
	d.erase(0, len(d.text))
	d.text = append(d.text, text...)
	d.cursor = len(text)
}

// replaceBeforeCursor does nothing if the line would be over the limit.
func (d *draft) replaceBeforeCursor(text string) {
	if len(text)+len(d.text)-d.cursor <= limit.LineBytes {
		d.text = slices.Replace(d.text, 0, d.cursor, []byte(text)...)
		d.cursor = len(text)
	}
}

func (d *draft) previousLetter() int {
	return d.cursor - lastLetterSize(d.text[:d.cursor])
}

func (d *draft) nextLetter() int {
	if d.cursor == len(d.text) {
		return d.cursor
	}
	size, _ := firstLetter(d.text[d.cursor:])
	return d.cursor + size
}

func (d *draft) previousWord() int {
	return bytes.LastIndexByte(bytes.TrimRight(d.text[:d.cursor], " "), ' ') + 1
}

// edit applies a key that concerns the line alone, and ignores any other.
func (d *draft) edit(key rune) {
	switch key {
	case ctrlA:
		d.cursor = 0
	case ctrlE:
		d.cursor = len(d.text)
	case ctrlB:
		d.cursor = d.previousLetter()
	case ctrlF:
		d.cursor = d.nextLetter()
	case backspace, rubout:
		d.erase(d.previousLetter(), d.cursor)
	case ctrlD, keyDelete:
		d.erase(d.cursor, d.nextLetter())
	case ctrlW:
		d.erase(d.previousWord(), d.cursor)
	case ctrlU:
		d.erase(0, d.cursor)
	case ctrlK:
		d.erase(d.cursor, len(d.text))
	default:
		if key >= 0 && !msg.IsControl(key) {
			d.insert(key)
		}
	}
}
