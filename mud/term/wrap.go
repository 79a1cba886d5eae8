package term

import (
	"bytes"

	"barnmud/world/msg"
)

// styledRun is a span's place in the text of its whole line.
type styledRun struct {
	end  int
	code string
	// whole keeps a name on one row, where triggers and eyes can find it.
	whole bool
}

// appendWrapped appends line in rows of at most width columns, with no line
// end after the last.
func appendWrapped(dst []byte, line msg.Line, width int, p Profile) []byte {
	// The spans are joined first, as a word may run across several.
	start, narrow := len(dst), true
	runs := make([]styledRun, 0, 32)
	for _, span := range line.Spans {
		var narrowSpan bool
		dst, narrowSpan = appendShowable(dst, span.Text, p)
		narrow = narrow && narrowSpan
		runs = append(runs, styledRun{len(dst) - start, styleCode(span.Style, p.Colour), span.Style == msg.Item})
	}
	text := dst[start:]

	hang := line.Hang
	if hang < 0 || hang > width/2 {
		hang = 0
	}
	style := "" // The code in force, which carries over from row to row.
	for at, room := 0, width; at < len(text); room = width - hang {
		if at > 0 {
			dst = appendRepeated(appendLineEnd(dst, p), ' ', hang)
		}
		rowEnd := beforeSplitName(text, runs, at, at+rowSize(text[at:], room, narrow))
		for at < rowEnd {
			for runs[0].end <= at {
				runs = runs[1:]
			}
			if code := runs[0].code; code != style {
				dst = appendStyle(appendReset(dst, style), code)
				style = code
			}
			end := min(rowEnd, runs[0].end)
			dst = append(dst, text[at:end]...)
			at = end
		}
		for at < len(text) && text[at] == ' ' {
			at++
		}
	}
	return dropScratch(appendReset(dst, style), start, start+len(text))
}

// beforeSplitName moves a row's end back to before a name that it would split,
// if there is a space to break at.
func beforeSplitName(text []byte, runs []styledRun, rowStart, rowEnd int) int {
	for i := 1; i < len(runs) && runs[i-1].end < rowEnd; i++ {
		if start := runs[i-1].end; runs[i].whole && runs[i].end > rowEnd && start > rowStart+1 && text[start-1] == ' ' {
			return start - 1
		}
	}
	return rowEnd
}

// rowSize returns how many bytes of text go on a row of room columns.
func rowSize(text []byte, room int, narrow bool) int {
	size := room
	if !narrow {
		size, _ = fit(text, room)
	}
	if size >= len(text) {
		return len(text)
	}
	wordsEnd := bytes.LastIndexByte(text[:size+1], ' ')
	for wordsEnd > 0 && text[wordsEnd-1] == ' ' {
		wordsEnd--
	}
	if wordsEnd > 0 {
		return wordsEnd
	}
	return max(size, 1)
}

// appendPrompt appends a prompt's text, wrapped and with no line end.
func appendPrompt(dst []byte, text string, width int, p Profile) []byte {
	return appendWrapped(dst, msg.Line{Spans: []msg.Span{{Text: text}}}, width, p)
}
