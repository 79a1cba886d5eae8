package sshd

import (
	"io"
	"reflect"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

// narrowed is a channel on which a client may send only a little ahead of what is read.
//
// x/crypto/ssh has no setting for this. It grants 2 MiB, and keeps each packet in
// an element of its own, so that one client can have it hold 95 MiB. Leaving the
// socket unread is no remedy: a hang-up, and the client's leave to send it more
// output, would wait behind the paste. So its fields are set by reflection.
// TestLimitOnWhatAnSSHClientSendsAhead fails if a new version renames one.
type narrowed struct {
	gossh.NewChannel
	gossh.Channel

	// pending is the library's queue of input, and consumed its count of what it has yet to
	// grant again, which mu guards. If pending is nil the window is the library's own.
	pending  io.Reader
	mu       *sync.Mutex
	consumed *uint32
	// owed has been read from pending without the library's knowledge.
	owed uint32
}

func (n *narrowed) Accept() (_ gossh.Channel, requests <-chan *gossh.Request, err error) {
	fields := reflect.ValueOf(n.NewChannel).Elem()
	window, pending := fieldOf[uint32](fields, "myWindow"), fields.FieldByName("pending")
	n.mu, n.consumed = fieldOf[sync.Mutex](fields, "windowMu"), fieldOf[uint32](fields, "myConsumed")
	if window != nil && n.mu != nil && n.consumed != nil && pending.Kind() == reflect.Pointer {
		n.pending, _ = reflect.NewAt(pending.Type().Elem(), pending.UnsafePointer()).Interface().(io.Reader)
		// Accept tells the client.
		*window = limit.SSHWindowBytes
	}
	n.Channel, requests, err = n.NewChannel.Accept()
	return n, requests, err
}

// fieldOf returns nil unless a struct has a field of that name and type.
func fieldOf[T any](fields reflect.Value, name string) *T {
	if field := fields.FieldByName(name); field.IsValid() && field.Type() == reflect.TypeFor[T]() {
		return (*T)(field.Addr().UnsafePointer())
	}
	return nil
}

// Read grants the client more only once a quarter of the window has been read. With a window so
// narrow, the library would answer every keystroke with a packet for that.
func (n *narrowed) Read(p []byte) (int, error) {
	if n.pending != nil && n.owed < limit.SSHWindowBytes/4 {
		count, err := n.pending.Read(p[:min(len(p), limit.SSHWindowBytes/4)])
		n.owed += uint32(count)
		return count, err
	}
	if n.owed > 0 {
		n.mu.Lock()
		*n.consumed, n.owed = *n.consumed+n.owed, 0
		n.mu.Unlock()
	}
	return n.Channel.Read(p)
}
