package sshd

import (
	gossh "golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

// terminalSize may be changed by the client at any time.
type terminalSize struct{ columns, rows uint32 }

// vet sees a session's requests before the library does. The library would agree
// to forward an agent, keep every environment variable, stall on a resize that
// nobody reads, and race with its readers over the window's size.
func (c *connection) vet(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	variables, started := 0, false
	for r := range requests {
		switch {
		case r.Type == "window-change":
			_ = r.Reply(c.resize(r.Payload), nil)
		case started:
			_ = r.Reply(false, nil)
		case r.Type == "env" && variables < limit.SSHVariables && len(r.Payload) <= limit.SSHVariableBytes:
			variables++
			passed <- r
		case r.Type == "pty-req" && namesTerminal(r.Payload):
			passed <- r
		case r.Type == "shell", r.Type == "exec", r.Type == "subsystem":
			passed <- r
			// The library has no more to do, so its goroutine can end.
			close(passed)
			started = true
		default:
			_ = r.Reply(false, nil)
		}
	}
	// Requests end when the channel or the whole connection does.
	c.gone.Store(true)
	if !started {
		close(passed)
	}
}

// namesTerminal reports whether a request for a pty starts with a whole name. The library
// panics on one whose length is near 4 GiB.
func namesTerminal(payload []byte) bool {
	var request struct {
		Terminal string
		Rest     []byte `ssh:"rest"`
	}
	return gossh.Unmarshal(payload, &request) == nil
}

func (c *connection) resize(payload []byte) bool {
	var size struct{ Columns, Rows, Width, Height uint32 }
	err := gossh.Unmarshal(payload, &size)
	if err == nil {
		c.size.Store(&terminalSize{size.Columns, size.Rows})
	}
	return err == nil
}
