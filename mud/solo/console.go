package solo

import (
	"bytes"
	"os"

	xterm "golang.org/x/term"

	"barnmud/mud/term"
	"barnmud/world/msg"
)

// console turns typed bytes into lines, and messages into output.
type console interface {
	TakeLine(typed []byte) term.Line
	// Remainder returns the unfinished line at the end of input, if it should run.
	Remainder() term.Line
	Show([]msg.Message) error
	Close() error
}

// openConsole takes over the terminal only if it is at both ends.
func openConsole(in, out *os.File, complete func(string) []string) (console, error) {
	if !xterm.IsTerminal(int(in.Fd())) || !xterm.IsTerminal(int(out.Fd())) {
		return &pipe{out: out}, nil
	}
	before, err := xterm.MakeRaw(int(in.Fd()))
	return &terminal{in, out, before, term.AbilitiesOf(os.Getenv("TERM"), os.Environ()), term.NewEditor(complete)}, err
}

// pipe has no echo and no escape codes.
type pipe struct {
	term.Plain
	out *os.File
}

func (p *pipe) Show(messages []msg.Message) error {
	return term.Show(p.out, messages, p.Append, term.Profile{BareLF: true})
}

func (*pipe) Close() error { return nil }

// terminal is in raw mode until it is closed.
type terminal struct {
	in, out   *os.File
	before    *xterm.State
	abilities term.Profile
	editor    *term.Editor
}

func (t *terminal) profile() term.Profile {
	p := t.abilities
	p.Width, p.Height, _ = xterm.GetSize(int(t.out.Fd())) // 0 stands for unknown
	return p
}

// TakeLine has Ctrl-C end the game, as it ends any other program in a terminal.
func (t *terminal) TakeLine(typed []byte) (line term.Line) {
	typed, _, interrupted := bytes.Cut(typed, []byte{term.Interrupt})
	// If the echo cannot be written, the next Show fails too.
	_ = term.Send(t.out, func(out []byte) []byte {
		line, out = t.editor.TakeLine(out, typed, t.profile())
		return out
	})
	if interrupted && line.Outcome == term.Unfinished {
		line.Outcome = term.Closed
	}
	return line
}

func (*terminal) Remainder() term.Line { return term.Line{} }

func (t *terminal) Show(messages []msg.Message) error {
	return term.Show(t.out, messages, t.editor.Append, t.profile())
}

func (t *terminal) Close() error { return xterm.Restore(int(t.in.Fd()), t.before) }
