package telnet

import (
	"net"
	"sync"
	"time"

	"barnmud/mud/term"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

// conn is one telnet connection. The client edits and echoes its own lines.
type conn struct {
	transport *Transport
	// socket is the TCP connection, and stream is it or TLS over it.
	socket, stream net.Conn
	wantFacts      func()

	// These belong to the session's goroutine.
	plain  term.Plain
	opened bool
	// spoken means that a line with text in it has been taken.
	spoken bool

	// These belong to the reading goroutine.
	parser     parser
	packet     reading
	firstBytes firstBytes

	// introduced is closed, by introduce, once the client has said all that it will of itself.
	introduced chan struct{}
	introduce  func()

	// mu guards the rest, and keeps writes whole and in order.
	mu         sync.Mutex
	options    options
	abilities  abilities
	gmcp       gmcp
	compressed *zlibStream
}

func newConn(transport *Transport, socket, stream net.Conn, wantFacts func()) *conn {
	c := &conn{transport: transport, socket: socket, stream: stream, wantFacts: wantFacts, options: newOptions(), introduced: make(chan struct{})}
	c.introduce = sync.OnceFunc(func() { close(c.introduced) })
	return c
}

// send writes what render appends, and then starts or ends compression if its
// option has changed. render runs under the lock.
func (c *conn) send(render func(out []byte) []byte) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return term.Send(c.stream, func(out []byte) []byte {
		out = render(out)
		switch {
		case c.compressed != nil:
			if out = c.compressed.compress(out); !c.options.mccp2.on {
				out, c.compressed = c.compressed.end(out), nil
			}
		case c.options.mccp2.on:
			out, c.compressed = startCompression(out)
		}
		return out
	})
}

func (c *conn) Abort() { _ = c.socket.Close() }

// Probe sends the command that does nothing. A client that has hung up looks
// like one that has only ended its input, until a write to it fails.
func (c *conn) Probe() error {
	return c.send(func(out []byte) []byte { return append(out, iac, noOperation) })
}

func (c *conn) TakeLine(typed []byte) term.Line { return c.taken(c.plain.TakeLine(typed)) }

func (c *conn) Remainder() term.Line { return c.taken(c.plain.Remainder()) }

// taken ends the visit of a crawler, whose first words ask for the status.
func (c *conn) taken(line term.Line) term.Line {
	if !c.spoken && line.Text == statusRequest {
		_ = c.send(c.transport.appendPlainStatus) // nothing is left to do about a failure
		return term.Line{Outcome: term.Closed, Used: line.Used}
	}
	c.spoken = c.spoken || line.Text != ""
	return line
}

// hideTyping offers to echo, and then does not. The offer stands from one secret
// prompt to the next, as Mudlet stops masking after five quick changes.
func (c *conn) hideTyping(out []byte, hide bool) []byte {
	if echo := &c.options.echo; echo.wanted != hide {
		return echo.request(out, hide)
	}
	return out
}

func (c *conn) Show(messages []msg.Message) error {
	if !c.opened {
		c.opened = true
		c.allowIntroduction()
	}
	return c.send(func(out []byte) []byte {
		for _, m := range messages {
			out = c.appendMessage(out, m)
		}
		return out
	})
}

// allowIntroduction holds back the opening for a moment, so that it suits the client's terminal.
// Typing ends the wait at once.
func (c *conn) allowIntroduction() {
	for _, grace := range []time.Duration{limit.SilentGrace, limit.TalkingGrace} {
		select {
		case <-c.introduced:
			return
		case <-time.After(grace):
		}
		c.mu.Lock()
		talking := c.options.ttype.on
		c.mu.Unlock()
		if !talking {
			return
		}
	}
}

// appendMessage needs to escape nothing, as UTF-8 has no IAC in it.
func (c *conn) appendMessage(out []byte, m msg.Message) []byte {
	profile := c.abilities.profile
	switch m := m.(type) {
	case msg.Prompt:
		out = c.hideTyping(out, m.Secret)
		before := len(out)
		if out = c.plain.Append(out, m, profile); len(out) == before {
			return out
		}
		// Mudlet delays or hides a prompt that is not marked.
		if c.options.eor.on {
			return append(out, iac, endOfRecord)
		}
		return append(out, iac, goAhead)
	case msg.Entered:
		c.gmcp.entered = true
	case msg.Close:
		out = c.hideTyping(out, false)
		c.options.mccp2 = option{agree: will, refuse: wont, code: optionMCCP2}
	}
	if c.options.gmcp.on {
		out = c.gmcp.appendFact(out, m, profile.ASCII)
	}
	return c.plain.Append(out, m, profile)
}
