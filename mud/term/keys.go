package term

import "unicode/utf8"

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

// A key is a rune. Cursor keys come as the control keys that do the same, and
// those with no such twin are negative.
const (
	noKey rune = -1 - iota
	keyDelete
	keyPasteStart
	keyPasteEnd
)

type decodeState uint8

const (
	inText decodeState = iota
	afterEscape
	inSequence // CSI or SS3, up to its final byte
	inString   // OSC and its like, up to BEL or ESC \
	inFunctionKey
	afterStringEscape
)

// keyDecoder turns bytes into keys one at a time, so that it cannot matter how
// they were split into packets.
type keyDecoder struct {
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

// decode returns the key that b completes, or noKey, and how many bytes ahead of
// that key have turned out not to be UTF-8.
func (d *keyDecoder) decode(b byte) (key rune, strays int) {
	d.strays = 0
	if utf8.RuneStart(b) {
		d.strays, d.partialSize = d.partialSize, 0
	}
	key = d.decodeKey(b)
	return key, d.strays
}

func (d *keyDecoder) decodeKey(b byte) rune {
	if d.ends.swallows(b) {
		return noKey
	}
	if d.state == inString && d.swallowsInString(b) {
		return noKey
	}
	// Other bytes cut a sequence short, so that Enter always gets through.
	state := d.state
	d.state = inText
	switch {
	case b == escape:
		d.state = afterEscape
		return noKey
	case b >= utf8.RuneSelf:
		return d.decodeUTF8(b)
	case b < ' ' || b == rubout || state == inText:
		return rune(b)
	case state == inSequence:
		return d.decodeSequence(b)
	case state == inFunctionKey, state == afterStringEscape && b == '\\':
		return noKey
	}
	return d.decodeAfterEscape(b)
}

func (d *keyDecoder) swallowsInString(b byte) bool {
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

func (d *keyDecoder) decodeAfterEscape(b byte) rune {
	switch b {
	case '[', 'O':
		d.state, d.number, d.numberEnded = inSequence, 0, false
	case ']', 'P', 'X', '^', '_':
		d.state = inString
	default:
		return rune(b) // A stray Esc should not cost the next letter.
	}
	return noKey
}

func (d *keyDecoder) decodeSequence(b byte) rune {
	const aboveAnyKey = 1000
	switch {
	case b == '[':
		d.state = inFunctionKey // The Linux console sends F1 as ESC [ [ A.
	case b == '~':
		return numberedKey(d.number)
	case b >= '@':
		return letteredKey(b)
	case b >= '0' && b <= '9' && !d.numberEnded:
		d.state, d.number = inSequence, min(d.number*10+int(b-'0'), aboveAnyKey)
	default:
		d.state, d.numberEnded = inSequence, true
	}
	return noKey
}

func letteredKey(final byte) rune {
	switch final {
	case 'A':
		return ctrlP
	case 'B':
		return ctrlN
	case 'C':
		return ctrlF
	case 'D':
		return ctrlB
	case 'H':
		return ctrlA
	case 'F':
		return ctrlE
	}
	return noKey
}

func numberedKey(number int) rune {
	switch number {
	case 1, 7:
		return ctrlA
	case 4, 8:
		return ctrlE
	case 3:
		return keyDelete
	case 200:
		return keyPasteStart
	case 201:
		return keyPasteEnd
	}
	return noKey
}

// decodeUTF8 gathers the bytes of a rune, and counts those that make none.
func (d *keyDecoder) decodeUTF8(b byte) rune {
	d.partial[d.partialSize] = b
	d.partialSize++
	gathered := d.partial[:d.partialSize]
	if !utf8.FullRune(gathered) {
		return noKey
	}
	d.partialSize = 0
	if r, size := utf8.DecodeRune(gathered); size > 1 {
		return r
	}
	d.strays += len(gathered)
	return noKey
}
