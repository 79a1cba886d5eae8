package term

import "barnmud/world/limit"

const (
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

// The bytes that a LineReader obeys, for a transport whose client has other ways to
// say the same.
const (
	EraseLetter = backspace
	EraseLine   = ctrlU
)

// Interrupt is the byte that Ctrl-C sends.
const Interrupt = ctrlC

// lineEnds makes one line end of CR LF and of CR NUL, without waiting to see
// what follows a CR.
type lineEnds struct{ afterCR bool }

// swallows must see every byte. It reports whether b is the second half of a
// line end.
func (l *lineEnds) swallows(b byte) bool {
	secondHalf := l.afterCR && (b == '\n' || b == 0)
	l.afterCR = b == '\r'
	return secondHalf
}

// LineReader finds lines in the bytes of a client that edits for itself. The
// zero value is ready to use.
type LineReader struct {
	ends lineEnds
	text []byte
	// mark holds back what may yet be a paste mark, which must not count
	// towards the limit.
	mark    []byte
	tooLong bool
	entered lineBlock
}

// TakeLine consumes typed up to the end of its first line. A line that has once
// been over limit.LineBytes is TooLong, unless all of it is erased at once.
func (r *LineReader) TakeLine(typed []byte) Line {
	for i, b := range typed {
		if r.ends.swallows(b) || r.continuesMark(b) {
			continue
		}
		switch b {
		case '\r', '\n':
			return r.endLine(i + 1)
		case EraseLine:
			r.text, r.tooLong = r.text[:0], false
		case EraseLetter, rubout:
			r.text = r.text[:len(r.text)-lastLetterSize(r.text)]
		case escape:
			r.mark = append(r.mark, b)
		default:
			r.keep(b)
		}
	}
	return Line{Used: len(typed)}
}

// Remainder returns the line that the end of input left without an ending. Its
// Outcome is Unfinished if there is none.
func (r *LineReader) Remainder() Line {
	r.releaseMark()
	if len(r.text) == 0 && !r.tooLong {
		return Line{}
	}
	return r.endLine(0)
}

// continuesMark takes b if it is the next byte of a paste mark. If it is not,
// the bytes held back were text after all.
func (r *LineReader) continuesMark(b byte) bool {
	at := len(r.mark)
	switch {
	case at == 0:
		return false
	case b != pasteStart[at] && b != pasteEnd[at]:
		r.releaseMark()
		return false
	case at == len(pasteStart)-1:
		r.mark = r.mark[:0]
	default:
		r.mark = append(r.mark, b)
	}
	return true
}

func (r *LineReader) releaseMark() {
	r.keep(r.mark...)
	r.mark = r.mark[:0]
}

func (r *LineReader) keep(typed ...byte) {
	room := limit.LineBytes - len(r.text)
	r.text, r.tooLong = append(r.text, typed[:min(room, len(typed))]...), r.tooLong || len(typed) > room
}

func (r *LineReader) endLine(used int) Line {
	line := Line{Outcome: TooLong, Used: used}
	if !r.tooLong {
		line.Outcome, line.Text = Entered, r.entered.text(r.text)
	}
	r.text, r.tooLong = r.text[:0], false
	return line
}
