package web

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"barnmud/mud/session"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

// stay is one page's session, which outlasts its sockets. Lines and frames are
// numbered, and each is kept by its sender until the other side has it, so a new
// socket carries on from where the last one broke. It is a session.Conn.
type stay struct {
	transport *Transport
	id        string
	visitor   session.Visitor
	session   *session.Session
	// resumable is false for a client that acknowledges nothing.
	resumable bool

	// lines are on their way from the socket to the session.
	lines chan typedLine
	// acknowledged has a token after the page has seen more.
	acknowledged chan struct{}
	// aborted is done when the session must end, and finished is closed when it has.
	aborted  context.Context
	finished chan struct{}
	abort    func()

	// writing keeps frames in order.
	writing sync.Mutex
	// mu guards the rest, and is never held while a socket is waited for.
	mu     sync.Mutex
	socket *socket
	// release ends the wait for the next socket, if there is one.
	release func()
	// unseen are the frames that follow number seen.
	unseen      []frame
	unseenBytes int
	seen        int
	// received is the number of the last line that has come.
	received int

	exchange
}

type frame struct {
	data []byte
	mail []msg.Mail
}

var errEnded = errors.New("the page has gone")

// attach makes sock the stay's socket, and replays what follows the frame that the
// page has seen. It reports false if that is not possible.
func (st *stay) attach(sock *socket, seen int) bool {
	st.mu.Lock()
	if st.isAborted() || seen < st.seen || seen > st.seen+len(st.unseen) {
		st.mu.Unlock()
		return false
	}
	old := st.socket
	st.socket = nil
	st.stopHolding()
	st.mu.Unlock()
	if old != nil {
		// If it is alive, it is a copy of this tab, which must not fight back.
		time.AfterFunc(limit.Goodbye, old.cut)
		go func() { _ = old.ws.Close(websocket.StatusPolicyViolation, "The game has moved to another tab.") }()
	}

	st.acknowledge(seen)
	st.writing.Lock()
	defer st.writing.Unlock()
	st.mu.Lock()
	// Another socket may have come meanwhile.
	if st.socket != nil || st.seen != seen || st.isAborted() {
		if st.socket == nil {
			st.abort() // nothing else would end it
		}
		st.mu.Unlock()
		return false
	}
	st.socket = sock
	replay, head := slices.Clone(st.unseen), &stayHead{st.id, st.received}
	st.mu.Unlock()
	if st.resumable {
		sock.send(event{Stay: head})
	}
	for _, f := range replay {
		sock.write(f.data)
	}
	return true
}

func (st *stay) isAborted() bool { return st.aborted.Err() != nil }

// Abort implements session.Conn.
func (st *stay) Abort() {
	st.abort()
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.stopHolding(); st.socket != nil {
		st.socket.cut()
	}
}

func (st *stay) stopHolding() {
	if st.release != nil {
		st.release()
		st.release = nil
	}
}

// serve reads a socket to its end.
func (st *stay) serve(sock *socket) {
	defer close(sock.gone)
	silence := time.AfterFunc(limit.PageSilence, sock.cut)
	defer silence.Stop()
	if st.resumable {
		go sock.ping()
	} else {
		silence.Stop()
	}
	for {
		r, err := sock.receive()
		if err == nil {
			err = st.handle(sock, &r)
		}
		if err != nil {
			sock.cut()
			st.detach(sock, err)
			return
		}
		if st.resumable {
			silence.Reset(limit.PageSilence)
		}
	}
}

func (st *stay) handle(sock *socket, r *request) error {
	switch {
	case r.Hello != nil:
		return sock.refuse(websocket.StatusPolicyViolation, "hello comes only once")
	case r.Seen != nil:
		st.acknowledge(*r.Seen)
	case r.Line != nil:
		return st.receiveLine(sock, r)
	case r.Complete != nil:
		sock.send(event{Completions: &completions{*r.Complete, append([]string{}, st.session.Complete(msg.Clean(*r.Complete))...)}})
	case r.SignOut != nil:
		// Once only, as each is a step of the world.
		st.session.SignOut()
		return errRefused
	default:
		sock.send()
	}
	return nil
}

func (st *stay) receiveLine(sock *socket, r *request) error {
	line := typedLine{text: *r.Line, number: r.Number, scene: r.Scene, form: r.Form}
	if !st.resumable {
		select {
		case st.lines <- line:
			return nil
		case <-st.aborted.Done():
			return errEnded
		}
	}
	st.mu.Lock()
	// Waiting for room would leave the page's acknowledgements unread.
	inTurn := r.Number <= st.received || r.Number == st.received+1 && len(st.lines) < cap(st.lines)
	if inTurn && r.Number > st.received {
		st.received++
		st.lines <- line
	}
	st.mu.Unlock()
	if !inTurn {
		return sock.refuse(websocket.StatusPolicyViolation, "lines must come in order, and not too far ahead")
	}
	sock.send(event{Received: r.Number})
	return nil
}

// detach holds the session for the page to come back to, unless it has said that
// it will not.
func (st *stay) detach(sock *socket, cause error) {
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.socket != sock || st.isAborted() {
		return
	}
	st.socket = nil
	status, hold := websocket.CloseStatus(cause), limit.HeldAfterDrop
	if status == websocket.StatusGoingAway {
		hold = limit.HeldAfterUnload
	}
	if !st.resumable || status == websocket.StatusNormalClosure || errors.Is(cause, errRefused) {
		st.abort()
		return
	}
	free, err := st.transport.Host.Gate.CountHeld(st.visitor.Client)
	if err != nil {
		st.abort()
		return
	}
	timer := time.AfterFunc(hold, st.Abort)
	st.release = func() {
		timer.Stop()
		free()
	}
}

func (st *stay) acknowledge(seen int) {
	st.mu.Lock()
	defer st.mu.Unlock()
	count := min(max(seen, st.seen)-st.seen, len(st.unseen))
	for _, f := range st.unseen[:count] {
		st.unseenBytes -= len(f.data)
	}
	st.unseen, st.seen = slices.Delete(st.unseen, 0, count), st.seen+count
	select {
	case st.acknowledged <- struct{}{}:
	default:
	}
}

// sendFrame keeps a frame for replay, and sends it if there is a socket. It waits
// while the page is far behind, as a write to any other client would.
func (st *stay) sendFrame(events []event, mail []msg.Mail) error {
	st.writing.Lock()
	st.mu.Lock()
	if st.resumable {
		events = slices.Insert(events, 0, event{Frame: &frameHead{st.seen + len(st.unseen) + 1, st.scene}})
	}
	sock, data := st.socket, encode(events)
	if st.resumable {
		st.unseen, st.unseenBytes = append(st.unseen, frame{data, mail}), st.unseenBytes+len(data)
	}
	st.mu.Unlock()
	if sock != nil {
		sock.write(data)
	}
	st.writing.Unlock()
	return st.awaitUnseen(limit.UnseenBytes)
}

// awaitUnseen waits until the page is no further behind than this.
func (st *stay) awaitUnseen(bytes int) error {
	for !st.isAborted() {
		st.mu.Lock()
		behind := st.unseenBytes
		st.mu.Unlock()
		if behind <= bytes {
			return nil
		}
		select {
		case <-st.acknowledged:
		case <-st.aborted.Done():
		}
	}
	return errEnded
}

// Probe implements session.Conn.
func (st *stay) Probe() error {
	st.mu.Lock()
	sock := st.socket
	st.mu.Unlock()
	// The socket of a client that has sent too far ahead is not being read.
	if sock != nil && !st.resumable && sock.ws.Write(context.Background(), websocket.MessageText, encode(nil)) != nil || st.isAborted() {
		return errEnded
	}
	return nil
}

// finish gives the page a moment to see the end, and hands back the mail that it
// has not seen.
func (st *stay) finish() {
	defer close(st.finished)
	st.mu.Lock()
	sock := st.socket
	st.mu.Unlock()
	// The session cuts this short, if the page takes too long.
	if sock != nil && st.awaitUnseen(0) == nil {
		_ = sock.ws.Close(websocket.StatusNormalClosure, "")
	}
	st.Abort()
	st.mu.Lock()
	var mail []msg.Mail
	for _, f := range st.unseen {
		mail = append(mail, f.mail...)
	}
	st.unseen = nil
	st.mu.Unlock()
	st.session.ReturnMail(mail)
	st.transport.stays.end(st)
}
