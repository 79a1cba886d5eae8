package term

import (
	"io"

	"barnmud/world/msg"
)

// Plain reads and prints for a client that echoes and edits for itself, such as
// a pipe or telnet. The zero value is ready to use.
type Plain struct {
	Printer
	lines LineReader
}

// TakeLine is LineReader's.
func (p *Plain) TakeLine(typed []byte) Line { return p.taken(p.lines.TakeLine(typed)) }

// Rest is LineReader's.
func (p *Plain) Rest() Line { return p.taken(p.lines.Rest()) }

// taken has the next prompt printed even if it reads the same as the last.
func (p *Plain) taken(line Line) Line {
	if line.Outcome != Unfinished {
		p.standing = false
	}
	return line
}

// Print sends messages in one write.
func (p *Plain) Print(w io.Writer, messages []msg.Message, profile Profile) error {
	return Send(w, func(out []byte) []byte {
		for _, m := range messages {
			out = p.Append(out, m, profile)
		}
		return out
	})
}
