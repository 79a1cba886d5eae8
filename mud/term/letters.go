package term

import (
	"bytes"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
	"github.com/clipperhouse/uax29/v2/graphemes"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// A letter, in this package, is a grapheme cluster: what a reader takes for one.

// firstLetter returns the bytes and columns of the letter that starts text,
// which must be clean and not empty.
func firstLetter(text []byte) (size, width int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return 1, 1
	}
	letters := graphemes.FromBytes(text)
	letters.Next()
	letter := letters.Value()
	return len(letter), displaywidth.Bytes(letter)
}

// lastLetterSize returns the bytes of the letter that ends text, or 0 if it is
// empty. A byte that is not UTF-8 counts as a letter.
func lastLetterSize(text []byte) int {
	if _, size := utf8.DecodeLastRune(text); size <= 1 {
		return size
	}
	start := max(0, len(text)-limit.LetterBytes)
	for !utf8.RuneStart(text[start]) {
		start++
	}
	size := 0
	for letters := graphemes.FromBytes(text[start:]); letters.Next(); {
		size = len(letters.Value())
	}
	return size
}

// fit returns the bytes and columns of the most whole letters that fit in room.
func fit(text []byte, room int) (size, width int) {
	for size < len(text) {
		letterSize, letterWidth := firstLetter(text[size:])
		if width+letterWidth > room {
			break
		}
		size += letterSize
		width += letterWidth
	}
	return size, width
}

// startsLetter reports whether offset falls between the letters of text.
func startsLetter(text []byte, offset int) bool {
	at := 0
	for at < min(offset, len(text)) {
		size, _ := firstLetter(text[at:])
		at += size
	}
	return at == offset
}

// sameLetters returns the bytes of the whole letters that a and b start with.
func sameLetters(a, b []byte) int {
	at := 0
	for at < len(a) && at < len(b) {
		sizeA, _ := firstLetter(a[at:])
		sizeB, _ := firstLetter(b[at:])
		if !bytes.Equal(a[at:at+sizeA], b[at:at+sizeB]) {
			break
		}
		at += sizeA
	}
	return at
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i]-' ' > '~'-' ' {
			return false
		}
	}
	return true
}

// appendClean appends text as valid UTF-8 with no control characters, which
// would make its width unknowable.
func appendClean(dst []byte, text string) []byte {
	for _, r := range text {
		switch {
		case r == '\t' || r == '\n':
			dst = append(dst, ' ')
		case !msg.IsControl(r):
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

// appendShowable appends text as the client can show it, and reports whether
// each byte is known to be one column.
func appendShowable(dst []byte, text string, p Profile) (_ []byte, narrow bool) {
	if isPrintableASCII(text) {
		return append(dst, text...), true
	}
	start := len(dst)
	dst = appendClean(dst, text)
	if !p.ASCII {
		return dst, false
	}
	end := len(dst)
	return dropScratch(appendVisible(dst, dst[start:end], p), start, end), true
}

// appendVisible appends the letters of clean text that have a width, in ASCII if
// the client needs that.
func appendVisible(dst, text []byte, p Profile) []byte {
	for len(text) > 0 {
		size, width := firstLetter(text)
		if width > 0 && p.ASCII {
			dst = appendASCIILetter(dst, text[:size])
		} else if width > 0 {
			dst = append(dst, text[:size]...)
		}
		text = text[size:]
	}
	return dst
}

// dropScratch removes dst[start:end]. Working text is kept in the caller's
// buffer so that it needs no allocation, nor a buffer for every player.
func dropScratch(dst []byte, start, end int) []byte {
	return append(dst[:start], dst[end:]...)
}
