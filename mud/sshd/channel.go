package sshd

import (
	"sync/atomic"

	gossh "golang.org/x/crypto/ssh"
)

// window is a terminal's size, which the client may change at any time.
type window struct{ columns, rows uint32 }

// vettedChannel sees a session's requests before the library does. The library
// would agree to forward an agent, keep every environment variable, stall on a
// resize that nobody reads, and race with its readers over the window's size.
type vettedChannel struct {
	gossh.NewChannel
	window *atomic.Pointer[window]
}

func (v vettedChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := v.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	passed := make(chan *gossh.Request)
	go v.vet(requests, passed)
	return channel, passed, nil
}

func (v vettedChannel) vet(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	const mostVariables = 32
	defer close(passed)
	variables := 0
	for r := range requests {
		switch r.Type {
		case "window-change":
			var size struct{ Columns, Rows, Width, Height uint32 }
			err := gossh.Unmarshal(r.Payload, &size)
			if err == nil {
				v.window.Store(&window{size.Columns, size.Rows})
			}
			_ = r.Reply(err == nil, nil)
		case "env":
			if variables++; variables > mostVariables || len(r.Payload) > 256 {
				_ = r.Reply(false, nil)
				continue
			}
			passed <- r
		case "pty-req", "shell", "exec", "subsystem":
			passed <- r
		default:
			_ = r.Reply(false, nil)
		}
	}
}
