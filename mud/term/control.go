package term

import "strconv"

const (
	resetStyle       = "\x1b[0m"
	eraseToRowEnd    = "\x1b[K"
	eraseBelow       = "\x1b[J"
	clearScreen      = "\x1b[H\x1b[2J"
	leaveAltScreen   = "\x1b[?1049l"
	askForPasteMarks = "\x1b[?2004h"
	stopPasteMarks   = "\x1b[?2004l"
	// enterAltScreen aims past the last row: terminals stop there, whatever
	// height they reported.
	enterAltScreen = "\x1b[?1049h\x1b[2J\x1b[999;1H"
)

// The final bytes of the cursor movements.
const (
	cursorUp    = 'A'
	cursorRight = 'C'
)

func appendMove(dst []byte, direction byte, cells int) []byte {
	if cells <= 0 {
		return dst // A terminal would read 0 as 1.
	}
	dst = strconv.AppendInt(append(dst, "\x1b["...), int64(cells), 10)
	return append(dst, direction)
}

func appendLineEnd(dst []byte, p Profile) []byte {
	if p.BareLF {
		return append(dst, '\n')
	}
	return append(dst, '\r', '\n')
}

func appendRepeated(dst []byte, b byte, count int) []byte {
	for range count {
		dst = append(dst, b)
	}
	return dst
}
