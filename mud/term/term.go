// Package term turns messages into terminal bytes, and typed bytes into lines.
// It does no reading of its own and holds no lock: each value belongs to one
// session's goroutine.
package term

// Outcome is what became of typed bytes.
type Outcome uint8

// The outcomes.
const (
	// Unfinished means that every byte was used and the line goes on.
	Unfinished Outcome = iota
	// Entered means that a line ended.
	Entered
	// TooLong means that a line ended which was over the limit. Its text is gone.
	TooLong
	// Closed means Ctrl-D on an empty line.
	Closed
)

// Line is the result of feeding typed bytes to a reader.
type Line struct {
	Outcome Outcome
	// Text is the line as typed, without its ending. It is not yet cleaned, and
	// may not be UTF-8.
	Text string
	// Used is how many of the bytes were consumed.
	Used int
}
