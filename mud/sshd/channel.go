package sshd

import (
	gossh "golang.org/x/crypto/ssh"
)

// window is a terminal's size, which the client may change at any time.
type window struct{ columns, rows uint32 }

// vettedChannel sees a session's requests before the library does. The library
// would agree to forward an agent, keep every environment variable, stall on a
// resize that nobody reads, and race with its readers over the window's size.
type vettedChannel struct {
	gossh.NewChannel
	connection *connection
}

func (v vettedChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	narrowReceiveWindow(v.NewChannel)
	channel, requests, err := v.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	passed := make(chan *gossh.Request)
	go v.vet(requests, passed)
	return channel, passed, nil
}

func (v vettedChannel) vet(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	const mostVariables, mostVariableBytes = 32, 256
	variables, started := 0, false
	for r := range requests {
		switch {
		case r.Type == "window-change":
			_ = r.Reply(v.resize(r.Payload), nil)
		case started:
			_ = r.Reply(false, nil)
		case r.Type == "env" && variables < mostVariables && len(r.Payload) <= mostVariableBytes:
			variables++
			passed <- r
		case r.Type == "pty-req":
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
	v.connection.gone.Store(true)
	if !started {
		close(passed)
	}
}

func (v vettedChannel) resize(payload []byte) bool {
	var size struct{ Columns, Rows, Width, Height uint32 }
	err := gossh.Unmarshal(payload, &size)
	if err == nil {
		v.connection.window.Store(&window{size.Columns, size.Rows})
	}
	return err == nil
}
