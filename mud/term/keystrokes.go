package term

import (
	"cmp"
	"unicode/utf8"
)

// The control bytes that mean something.
const (
	ctrlA     = 0x01
	ctrlB     = 0x02
	ctrlC     = 0x03
	ctrlD     = 0x04
	ctrlE     = 0x05
	ctrlF     = 0x06
	bell      = 0x07
	backspace = 0x08
	ctrlK     = 0x0b
	ctrlL     = 0x0c
	ctrlN     = 0x0e
	ctrlP     = 0x10
	ctrlU     = 0x15
	ctrlW     = 0x17
	escape    = 0x1b
	rubout    = 0x7f
)

// A keystroke is a rune. Arrows come as the control characters that do the same,
// and those with no such twin are negative.
const (
	noStroke rune = -1 - iota
	strokeDelete
	strokePasteStart
	strokePasteEnd
)

type decodeState uint8

const (
	inText decodeState = iota
	afterEscape
	inSequence // CSI or SS3, up to its final byte
	inString   // OSC and its like, up to BEL or ESC \
	inFunctionStroke
	afterStringEscape
)

// keystrokeDecoder turns bytes into keystrokes one at a time, so that it cannot matter how
// they were split into packets.
type keystrokeDecoder struct {
	ends  lineEnds
	state decodeState
	// number is a sequence's first parameter, and numberEnded is set after it.
	number      int
	numberEnded bool
	partial     [utf8.UTFMax]byte
	partialSize int
	// strays counts the bytes that the latest one has shown not to be UTF-8.
	strays int
}

// decode returns the keystroke that b completes, or noStroke, and how many bytes ahead of
// that keystroke have turned out not to be UTF-8.
func (d *keystrokeDecoder) decode(b byte) (stroke rune, strays int) {
	d.strays = 0
	if utf8.RuneStart(b) {
		d.strays, d.partialSize = d.partialSize, 0
	}
	stroke = d.decodeStroke(b)
	return stroke, d.strays
}

func (d *keystrokeDecoder) decodeStroke(b byte) rune {
	if d.ends.swallows(b) || d.state == inString && d.swallowsInString(b) {
		return noStroke
	}
	// Other bytes cut a sequence short, so that Enter always gets through.
	state := d.state
	d.state = inText
	switch {
	case b == escape:
		d.state = afterEscape
		return noStroke
	case b >= utf8.RuneSelf:
		return d.decodeUTF8(b)
	case b < ' ' || b == rubout || state == inText:
		return rune(b)
	case state == inSequence:
		return d.decodeSequence(b)
	case state == inFunctionStroke, state == afterStringEscape && b == '\\':
		return noStroke
	}
	return d.decodeAfterEscape(b)
}

func (d *keystrokeDecoder) swallowsInString(b byte) bool {
	switch b {
	case '\r', '\n', ctrlC:
		return false
	case bell:
		d.state = inText
	case escape:
		d.state = afterStringEscape
	}
	return true
}

func (d *keystrokeDecoder) decodeAfterEscape(b byte) rune {
	switch b {
	case '[', 'O':
		d.state, d.number, d.numberEnded = inSequence, 0, false
	case ']', 'P', 'X', '^', '_':
		d.state = inString
	default:
		return rune(b) // A stray Esc should not cost the next letter.
	}
	return noStroke
}

func (d *keystrokeDecoder) decodeSequence(b byte) rune {
	const aboveAnyNumber = 1000
	switch {
	case b == '[':
		d.state = inFunctionStroke // The Linux console sends F1 as ESC [ [ A.
	case b == '~':
		return cmp.Or(numberedStrokes[d.number], noStroke)
	case b >= '@':
		return cmp.Or(letteredStrokes[b], noStroke)
	case b >= '0' && b <= '9' && !d.numberEnded:
		d.state, d.number = inSequence, min(d.number*10+int(b-'0'), aboveAnyNumber)
	default:
		d.state, d.numberEnded = inSequence, true
	}
	return noStroke
}

// A sequence's keystroke goes by its final byte or, if that is ~, by its number.
var (
	letteredStrokes = map[byte]rune{'A': ctrlP, 'B': ctrlN, 'C': ctrlF, 'D': ctrlB, 'H': ctrlA, 'F': ctrlE}
	numberedStrokes = map[int]rune{1: ctrlA, 7: ctrlA, 4: ctrlE, 8: ctrlE, 3: strokeDelete, 200: strokePasteStart, 201: strokePasteEnd}
)

// decodeUTF8 gathers the bytes of a rune, and counts those that make none.
func (d *keystrokeDecoder) decodeUTF8(b byte) rune {
	d.partial[d.partialSize] = b
	d.partialSize++
	gathered := d.partial[:d.partialSize]
	if !utf8.FullRune(gathered) {
		return noStroke
	}
	d.partialSize = 0
	if r, size := utf8.DecodeRune(gathered); size > 1 {
		return r
	}
	d.strays += len(gathered)
	return noStroke
}
