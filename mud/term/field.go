package term

import (
	"bytes"

	"github.com/clipperhouse/displaywidth"
)

// typingRoom is the fewest columns worth typing in. A prompt that leaves fewer
// is answered on the next row.
const typingRoom = 8

// field is what the screen shows of the prompt and the line. The line scrolls
// sideways within one row and keeps off the last column, so nothing depends on
// how a terminal wraps.
type field struct {
	open bool
	// width is the window's, when the prompt was drawn.
	width int
	// rowsAbove counts the rows of a long prompt before its last, and left is
	// the column where that one ends.
	rowsAbove, left int
	// scrolled is how many bytes of the line are out of sight on the left.
	scrolled int
	shown    []byte
	cursor   int // an offset into shown
}

// drawPrompt opens an empty field. The cursor must be at the start of a row.
func (f *field) drawPrompt(dst []byte, prompt string, p Profile) []byte {
	*f = field{open: true, width: p.editColumns(), shown: f.shown[:0]}
	start := len(dst)
	dst = appendPrompt(dst, prompt, f.width, p)
	drawn := dst[start:]
	f.rowsAbove = bytes.Count(drawn, []byte{'\n'})
	f.left = displaywidth.Bytes(drawn[bytes.LastIndexByte(drawn, '\n')+1:])
	if f.left > 0 && f.room() < typingRoom {
		f.rowsAbove, f.left = f.rowsAbove+1, 0
		dst = appendLineEnd(dst, p)
	}
	return dst
}

func (f *field) room() int { return f.width - 1 - f.left }

// drawLine shows the part of line that is around its cursor.
func (f *field) drawLine(dst []byte, line *lineBuffer, p Profile) []byte {
	start := len(dst)
	dst = appendEcho(dst, line.text[:line.cursor], p)
	cursor := len(dst) - start
	dst = appendEcho(dst, line.text[line.cursor:], p)
	echo := dst[start:]

	f.scrollTo(echo, cursor)
	size, _ := fit(echo[f.scrolled:], f.room())
	dst = f.show(dst, echo[f.scrolled:][:size], min(cursor-f.scrolled, size), p)
	return dropScratch(dst, start, start+len(echo))
}

// drawWhole shows all of line, for the record that stays on screen after Enter.
// The row may wrap, so the field must be left next.
func (f *field) drawWhole(dst []byte, line *lineBuffer, p Profile) []byte {
	start := len(dst)
	dst = appendEcho(dst, line.text, p)
	echo := dst[start:]
	if displaywidth.Bytes(echo) > f.room() {
		dst = append(f.show(dst, nil, 0, p), echo...)
	} else {
		dst = f.show(dst, echo, len(echo), p)
	}
	return dropScratch(dst, start, start+len(echo))
}

// scrollTo keeps the cursor in sight. It jumps by half a row, so that most
// keystrokes need no redrawing.
func (f *field) scrollTo(echo []byte, cursor int) {
	if displaywidth.Bytes(echo) <= f.room() {
		f.scrolled = 0
		return
	}
	if f.scrolled < cursor && startsLetter(echo, f.scrolled) &&
		displaywidth.Bytes(echo[f.scrolled:cursor]) <= f.room() {
		return
	}
	f.scrolled, _ = fit(echo, displaywidth.Bytes(echo[:cursor])-f.room()/2)
	f.scrolled = min(f.scrolled, cursor)
}

// show changes the row to text, rewriting only from the first difference.
func (f *field) show(dst, text []byte, cursor int, p Profile) []byte {
	same := sameLetters(f.shown, text)
	if same == len(f.shown) && same == len(text) {
		return f.moveTo(dst, cursor, p)
	}
	dst = append(f.moveTo(dst, same, p), text[same:]...)
	if stale := displaywidth.Bytes(f.shown) - displaywidth.Bytes(text); stale > 0 {
		if p.Cursor {
			dst = append(dst, eraseToRowEnd...)
		} else {
			dst = appendRepeated(appendRepeated(dst, ' ', stale), backspace, stale)
		}
	}
	f.shown, f.cursor = append(f.shown[:0], text...), len(text)
	return f.moveTo(dst, cursor, p)
}

func (f *field) moveTo(dst []byte, cursor int, p Profile) []byte {
	switch {
	case cursor == f.cursor:
	case p.Cursor:
		// Counting from the margin keeps a terminal that disagrees about some
		// letter's width from drifting further with every keystroke.
		dst = appendMove(append(dst, '\r'), cursorRight, f.left+displaywidth.Bytes(f.shown[:cursor]))
	case cursor < f.cursor:
		dst = appendRepeated(dst, backspace, displaywidth.Bytes(f.shown[cursor:f.cursor]))
	default:
		dst = append(dst, f.shown[f.cursor:cursor]...)
	}
	f.cursor = cursor
	return dst
}

// erase takes the field off the screen, and leaves the cursor at the start of
// an empty row.
func (f *field) erase(dst []byte, p Profile) []byte {
	if !f.open {
		return dst
	}
	used := f.left + displaywidth.Bytes(f.shown)
	switch {
	case p.Cursor:
		dst = append(dst, '\r')
		// Some terminals rewrap when narrowed and some do not, so going up then
		// might erase real output.
		if p.editColumns() >= f.width {
			dst = appendMove(dst, cursorUp, f.rowsAbove)
		}
		dst = append(dst, eraseBelow...)
	case f.rowsAbove == 0 && used < p.editColumns():
		dst = append(appendRepeated(append(dst, '\r'), ' ', used), '\r')
	default:
		return f.leave(dst, p)
	}
	f.open = false
	return dst
}

// leave moves to the row below, and leaves the field's text on the screen.
func (f *field) leave(dst []byte, p Profile) []byte {
	if !f.open {
		return dst
	}
	f.open = false
	return appendLineEnd(dst, p)
}

// appendEcho appends a line's text as it is shown while typed. Letters of no width
// are left out: they would cling to the prompt, where they cannot be erased.
func appendEcho(dst, text []byte, p Profile) []byte {
	if bytes.IndexByte(text, stray) >= 0 {
		text = bytes.ReplaceAll(text, []byte{stray}, []byte{'?'})
	}
	return appendVisible(dst, text, p)
}
