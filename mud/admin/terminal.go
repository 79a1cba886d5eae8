package admin

import (
	"bytes"
	"io"
	"sync/atomic"

	gossh "golang.org/x/crypto/ssh"
)

// ptyRequests answers a request for a pty, and keeps it from the library, which
// would then turn every LF into CR LF, in a backup too.
type ptyRequests struct {
	allowed bool
	granted atomic.Bool
}

func (t *ptyRequests) vet(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	defer close(passed)
	for r := range requests {
		if r.Type != "pty-req" {
			passed <- r
			continue
		}
		t.granted.Store(t.allowed)
		_ = r.Reply(t.allowed, nil) // fails only if the admin has gone
	}
}

// rawTerminal ends lines with CR LF, as a client with a pty leaves that to the server.
type rawTerminal struct{ io.Writer }

func (t rawTerminal) Write(p []byte) (int, error) {
	if _, err := t.Writer.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}
