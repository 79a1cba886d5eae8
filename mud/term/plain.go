package term

// Plain reads and prints for a client that echoes and edits for itself, such as
// a pipe or telnet. The zero value is ready to use.
type Plain struct {
	Printer
	lines LineReader
}

// TakeLine is LineReader's.
func (p *Plain) TakeLine(typed []byte) Line { return p.taken(p.lines.TakeLine(typed)) }

// Remainder is LineReader's.
func (p *Plain) Remainder() Line { return p.taken(p.lines.Remainder()) }

// taken has the next prompt printed even if it reads the same as the last.
func (p *Plain) taken(line Line) Line {
	if line.Outcome != Unfinished {
		p.standing = false
	}
	return line
}
