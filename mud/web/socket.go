package web

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"

	"barnmud/world/limit"
)

type socketSlot struct{}

// withSocket keeps the TCP connection in reach, as only closing that frees a
// write to a client that has stopped reading.
func withSocket(ctx context.Context, socket net.Conn) context.Context {
	if secure, ok := socket.(*tls.Conn); ok {
		socket = secure.NetConn()
	}
	return context.WithValue(ctx, socketSlot{}, socket)
}

func socketOf(r *http.Request) net.Conn {
	socket, _ := r.Context().Value(socketSlot{}).(net.Conn)
	return socket
}

// socket is one WebSocket. A stay may have many, one after another.
type socket struct {
	ws  *websocket.Conn
	tcp net.Conn
	// gone is closed once nothing more will be read.
	gone chan struct{}
}

func (t *Transport) serveSocket(w http.ResponseWriter, r *http.Request) {
	visitor, release, ok := t.admit(w, r)
	if !ok {
		return
	}
	defer release()
	// admit has checked the origin.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return
	}
	ws.SetReadLimit(limit.FrameBytes)
	sock := &socket{ws: ws, tcp: socketOf(r), gone: make(chan struct{})}
	defer sock.cut()
	hello, err := sock.awaitHello()
	if err != nil {
		return
	}
	if st := t.stayFor(sock, hello, visitor); st != nil {
		st.serve(sock)
	}
}

// request is one message from the page: a hello, a line, or exactly one other field.
type request struct {
	// Hello comes first, with a token to resume by or an empty string. Stay is the
	// id of the page's stay, or empty for a new one. A client that leaves it out
	// acknowledges nothing, and its session ends with its socket.
	Hello *string `json:"hello"`
	Stay  *string `json:"stay"`
	// Yields is set if the page has come back by itself.
	Yields bool `json:"yields"`
	// Seen is the number of the last frame shown. It comes with a hello, or alone.
	Seen *int `json:"seen"`

	Line *string `json:"line"`
	// Number counts a stay's lines from 1.
	Number int `json:"n"`
	// Scene is set for a click, which is good for no other, and Form for a form's answer.
	Scene int  `json:"scene"`
	Form  bool `json:"form"`

	Complete *string `json:"complete"`
	Ping     *bool   `json:"ping"`
	SignOut  *bool   `json:"signOut"`
}

func (r *request) kinds() (count int) {
	for _, set := range []bool{r.Hello != nil || r.Seen != nil, r.Line != nil, r.Complete != nil, r.Ping != nil, r.SignOut != nil} {
		if set {
			count++
		}
	}
	return count
}

func (s *socket) cut() { _ = s.tcp.Close() }

// errRefused is for a client that does not keep to the protocol.
var errRefused = errors.New("refused")

func (s *socket) refuse(status websocket.StatusCode, reason string) error {
	_ = s.ws.Close(status, reason) // the connection ends either way
	return errRefused
}

func (s *socket) receive() (request, error) {
	var r request
	kind, data, err := s.ws.Read(context.Background())
	if err != nil {
		return r, err
	}
	if kind != websocket.MessageText || !utf8.Valid(data) {
		return r, s.refuse(websocket.StatusUnsupportedData, "a message must be UTF-8 text")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&r) != nil || !json.Valid(data) || r.kinds() != 1 {
		return r, s.refuse(websocket.StatusInvalidFramePayloadData, "a message must be a JSON object with one of hello, seen, line, complete, ping and signOut")
	}
	return r, nil
}

func (s *socket) awaitHello() (request, error) {
	defer time.AfterFunc(limit.Handshake, s.cut).Stop()
	r, err := s.receive()
	if err == nil && r.Hello == nil {
		err = s.refuse(websocket.StatusPolicyViolation, "the first message must be hello")
	}
	return r, err
}

// write may be called by any goroutine. After a failure, reading fails too.
func (s *socket) write(frame []byte) {
	if s.ws.Write(context.Background(), websocket.MessageText, frame) != nil {
		s.cut()
	}
}

// send writes a frame that is of use only on this socket, and is never replayed.
func (s *socket) send(events ...event) { s.write(encode(events)) }

func encode(events []event) []byte {
	if len(events) == 0 {
		return []byte("[]")
	}
	frame, _ := json.Marshal(events) // plain structs always encode
	return frame
}

// ping keeps the page's watchdog quiet, and has it answer. It is the server that
// asks, as a hidden tab's timers are slowed.
func (s *socket) ping() {
	for due := time.Tick(limit.Ping); ; {
		select {
		case <-due:
			s.send()
		case <-s.gone:
			return
		}
	}
}
