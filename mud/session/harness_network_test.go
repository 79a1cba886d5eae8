package session_test

import (
	"bytes"
	"io"
	"net"
	"net/netip"
	"os"
	"sync"
	"time"
)

// This file is a network in memory. Unlike a real one, it lets synctest move
// the clock, and lets a client come from any address. Unlike net.Pipe, it has
// buffers, without which both ends of a handshake would wait to write.

const socketBufferBytes = 64 << 10

// flow is one direction of a connection.
type flow struct {
	mu      sync.Mutex
	changed *sync.Cond
	buffer  bytes.Buffer
	room    int

	readerGone, writerGone bool
	readBy, writeBy        time.Time
}

func newFlow() *flow {
	f := &flow{room: socketBufferBytes}
	f.changed = sync.NewCond(&f.mu)
	return f
}

func (f *flow) change(edit func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	edit()
	f.changed.Broadcast()
}

// wait is called with the lock held.
func (f *flow) wait(deadline time.Time) {
	if !deadline.IsZero() {
		defer time.AfterFunc(time.Until(deadline), func() { f.change(func() {}) }).Stop()
	}
	f.changed.Wait()
}

func isPast(deadline time.Time) bool { return !deadline.IsZero() && !time.Now().Before(deadline) }

// memorySocket is one end of a connection.
type memorySocket struct {
	in, out       *flow
	local, remote net.Addr
}

func (s *memorySocket) Read(p []byte) (int, error) {
	f := s.in
	f.mu.Lock()
	defer f.mu.Unlock()
	for ; ; f.wait(f.readBy) {
		switch {
		case f.readerGone:
			return 0, net.ErrClosed
		case isPast(f.readBy):
			return 0, os.ErrDeadlineExceeded
		case f.buffer.Len() > 0:
			f.changed.Broadcast()
			return f.buffer.Read(p)
		case f.writerGone:
			return 0, io.EOF
		}
	}
}

func (s *memorySocket) Write(p []byte) (written int, err error) {
	f := s.out
	f.mu.Lock()
	defer f.mu.Unlock()
	for written < len(p) {
		switch free := f.room - f.buffer.Len(); {
		case f.readerGone || f.writerGone:
			return written, io.ErrClosedPipe
		case isPast(f.writeBy):
			return written, os.ErrDeadlineExceeded
		case free > 0:
			n, _ := f.buffer.Write(p[written:min(len(p), written+free)])
			written += n
			f.changed.Broadcast()
		default:
			f.wait(f.writeBy)
		}
	}
	return written, nil
}

func (s *memorySocket) CloseWrite() error {
	s.out.change(func() { s.out.writerGone = true })
	return nil
}

func (s *memorySocket) Close() error {
	s.in.change(func() { s.in.readerGone = true })
	return s.CloseWrite()
}

func (s *memorySocket) LocalAddr() net.Addr  { return s.local }
func (s *memorySocket) RemoteAddr() net.Addr { return s.remote }

func (s *memorySocket) SetDeadline(t time.Time) error {
	_ = s.SetReadDeadline(t)
	return s.SetWriteDeadline(t)
}

func (s *memorySocket) SetReadDeadline(t time.Time) error {
	s.in.change(func() { s.in.readBy = t })
	return nil
}

func (s *memorySocket) SetWriteDeadline(t time.Time) error {
	s.out.change(func() { s.out.writeBy = t })
	return nil
}

// stall makes the other end's writes wait, as they do once a client has stopped
// reading and the buffers between have filled.
func (s *memorySocket) stall() { s.in.change(func() { s.in.room = 0 }) }

func (s *memorySocket) resume() { s.in.change(func() { s.in.room = socketBufferBytes }) }

// cutOff reports whether the other end has closed its socket.
func (s *memorySocket) cutOff() bool {
	s.out.mu.Lock()
	defer s.out.mu.Unlock()
	return s.out.readerGone
}

type memoryListener struct {
	arrivals chan net.Conn
	closed   chan struct{}
	once     sync.Once
}

func newMemoryListener() *memoryListener {
	return &memoryListener{arrivals: make(chan net.Conn, 1), closed: make(chan struct{})}
}

func (l *memoryListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.arrivals:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *memoryListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (l *memoryListener) Addr() net.Addr { return tcpAddress(loopback) }

func (l *memoryListener) dial(from string) *memorySocket {
	up, down, address := newFlow(), newFlow(), tcpAddress(from)
	l.arrivals <- &memorySocket{in: up, out: down, local: l.Addr(), remote: address}
	return &memorySocket{in: down, out: up, local: address, remote: l.Addr()}
}

func tcpAddress(address string) net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(address), 4000))
}
