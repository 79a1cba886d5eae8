package sshd

import (
	"io"

	"github.com/charmbracelet/ssh"

	"barnmud/mud/session"
	"barnmud/mud/term"
	"barnmud/world/msg"
)

func newConn(s ssh.Session, c *connection, complete func(string) []string) session.Conn {
	base := channel{session: &c.channel, connection: c}
	pty, _, isPty := s.Pty()
	if !isPty {
		return &pipe{channel: base}
	}
	c.size.CompareAndSwap(nil, &terminalSize{uint32(pty.Window.Width), uint32(pty.Window.Height)})
	return &terminal{channel: base, abilities: term.AbilitiesOf(pty.Term, s.Environ()), editor: term.NewEditor(complete)}
}

// channel is what a pipe and a terminal have in common.
type channel struct {
	session    io.ReadWriter
	connection *connection
}

// Read tells a hang-up from the end of input, which the library does not.
func (c channel) Read(p []byte) (int, error) {
	n, err := c.session.Read(p)
	if gone := c.Probe(); gone != nil {
		return 0, gone
	}
	return n, err
}

func (c channel) Probe() error {
	if c.connection.gone.Load() {
		return io.ErrClosedPipe
	}
	return nil
}

// Abort closes the socket itself: nothing less frees a write to a client that
// has stopped reading.
func (c channel) Abort() { _ = c.connection.Close() }

// pipe is a session with no pty: no echo, and no escape codes.
type pipe struct {
	channel
	term.Plain
}

func (p *pipe) Show(messages []msg.Message) error {
	return term.Show(p.session, messages, p.Append, term.Profile{BareLF: true})
}

// terminal is a session with a pty, where the server edits the line.
type terminal struct {
	channel
	abilities term.Profile
	editor    *term.Editor
	// echo is that of a line's end, which goes out with the answer: a packet costs far more than its bytes.
	echo []byte
}

// heldEchoBytes is enough for a typed Enter or a pasted command.
const heldEchoBytes = 64

// send writes what render appends, after any echo that was held back.
func (t *terminal) send(render func(out []byte) []byte) error {
	return term.Send(t.session, func(out []byte) []byte {
		out, t.echo = append(out, t.echo...), t.echo[:0]
		return render(out)
	})
}

func (t *terminal) profile() term.Profile {
	p, size := t.abilities, t.connection.size.Load()
	p.Width, p.Height = int(size.columns), int(size.rows)
	if p.Height == 0 {
		p.Height = 24
	}
	return p
}

func (t *terminal) TakeLine(typed []byte) (line term.Line) {
	// If the echo cannot be sent, the next Read or Show fails too.
	_ = t.send(func(out []byte) []byte {
		if line, out = t.editor.TakeLine(out, typed, t.profile()); line.Outcome == term.Entered && len(out) <= heldEchoBytes {
			t.echo, out = append(t.echo, out...), out[:0]
		}
		return out
	})
	return line
}

// Remainder gives nothing: a line half typed at a terminal was never meant to run.
func (t *terminal) Remainder() term.Line { return term.Line{} }

func (t *terminal) Show(messages []msg.Message) error {
	return t.send(func(out []byte) []byte { return term.AppendAll(out, messages, t.editor.Append, t.profile()) })
}
