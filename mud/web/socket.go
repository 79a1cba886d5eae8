package web

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"

	"barnmud/mud/term"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

type socketKey struct{}

// withSocket keeps the TCP connection in reach, as only closing that frees a
// write to a client that has stopped reading.
func withSocket(ctx context.Context, socket net.Conn) context.Context {
	if secure, ok := socket.(*tls.Conn); ok {
		socket = secure.NetConn()
	}
	return context.WithValue(ctx, socketKey{}, socket)
}

func (d *Door) serveSocket(w http.ResponseWriter, r *http.Request) {
	socket, _ := r.Context().Value(socketKey{}).(net.Conn)
	visitor, release, ok := d.admit(w, r)
	if !ok {
		return
	}
	defer release()
	// admit has checked the origin, and knows of proxies as Accept does not.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return
	}
	c := &conn{ws: ws, socket: socket}
	defer c.Abort()
	ws.SetReadLimit(limit.FrameBytes)
	if visitor.Token, err = c.awaitHello(); err != nil {
		return
	}
	session := d.Server.NewSession(visitor)
	c.complete = session.Complete
	session.Play(c, func() { _ = ws.Close(websocket.StatusNormalClosure, "") })
}

// request is one message from the page. Exactly one field is set.
type request struct {
	// Hello comes first, with a token to resume by or an empty string.
	Hello    *string `json:"hello"`
	Line     *string `json:"line"`
	Complete *string `json:"complete"`
	Ping     *bool   `json:"ping"`
}

// conn is one page's connection. The page edits its own line.
type conn struct {
	ws       *websocket.Conn
	socket   net.Conn
	complete func(before string) []string

	// typed belongs to the reading goroutine.
	typed []byte

	// These belong to the session's goroutine.
	lines  term.LineReader
	prompt msg.Prompt
}

func (c *conn) Abort() { _ = c.socket.Close() }

func (c *conn) refuse(status websocket.StatusCode, reason string) error {
	_ = c.ws.Close(status, reason) // the connection ends either way
	return errors.New(reason)
}

func (c *conn) receive() (request, error) {
	var r request
	kind, data, err := c.ws.Read(context.Background())
	if errors.Is(err, io.EOF) {
		// A page has no end of input short of its end.
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return r, err
	}
	if kind != websocket.MessageText || !utf8.Valid(data) {
		return r, c.refuse(websocket.StatusUnsupportedData, "a message must be UTF-8 text")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	fields := 0
	if decoder.Decode(&r) == nil && json.Valid(data) {
		for _, set := range []bool{r.Hello != nil, r.Line != nil, r.Complete != nil, r.Ping != nil} {
			if set {
				fields++
			}
		}
	}
	if fields != 1 {
		return r, c.refuse(websocket.StatusInvalidFramePayloadData, "a message must be a JSON object with one of hello, line, complete and ping")
	}
	return r, nil
}

func (c *conn) awaitHello() (token string, err error) {
	defer time.AfterFunc(limit.Handshake, c.Abort).Stop()
	r, err := c.receive()
	switch {
	case err != nil:
		return "", err
	case r.Hello == nil:
		return "", c.refuse(websocket.StatusPolicyViolation, "the first message must be hello")
	}
	return *r.Hello, nil
}

// Read returns the lines typed, and answers other requests on the way.
func (c *conn) Read(p []byte) (int, error) {
	for len(c.typed) == 0 {
		r, err := c.receive()
		switch {
		case err != nil:
		case r.Line != nil:
			c.typed = []byte(*r.Line + "\n")
		case r.Complete != nil:
			err = c.send([]event{{Completions: &completions{*r.Complete, append([]string{}, c.complete(msg.Clean(*r.Complete))...)}}})
		case r.Ping != nil:
			err = c.send([]event{})
		default:
			err = c.refuse(websocket.StatusPolicyViolation, "hello comes only once")
		}
		if err != nil {
			return 0, err
		}
	}
	n := copy(p, c.typed)
	c.typed = c.typed[n:]
	return n, nil
}

// TakeLine echoes from this side, as only here is it known which prompt a line
// typed ahead has met, and so whether it is a password.
func (c *conn) TakeLine(typed []byte) term.Line {
	line := c.lines.TakeLine(typed)
	if line.Outcome != term.Unfinished {
		taken := echo{Prompt: c.prompt.Text}
		if !c.prompt.Secret {
			taken.Text = msg.Clean(line.Text)
		}
		_ = c.send([]event{{Echo: &taken}}) // the next Read or Show fails too
	}
	return line
}

// Probe sends no events, as the answer to a ping does.
func (c *conn) Probe() error { return c.send([]event{}) }

func (c *conn) Rest() term.Line { return term.Line{} }

func (c *conn) Show(messages []msg.Message) error {
	events := make([]event, 0, len(messages))
	for _, m := range messages {
		if prompt, ok := m.(msg.Prompt); ok {
			c.prompt = prompt
		}
		if e := eventOf(m); e != (event{}) {
			events = append(events, e)
		}
	}
	return c.send(events)
}

func (c *conn) send(events []event) error {
	data, err := json.Marshal(events)
	if err != nil {
		return err
	}
	return c.ws.Write(context.Background(), websocket.MessageText, data)
}
