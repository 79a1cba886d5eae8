package main

import (
	"net"
	"sync"
	"testing"
	"time"
)

// direction is one way through a relay.
type direction int

const (
	toServer direction = iota
	toClient
)

// relay is a poor network in front of one transport.
type relay struct {
	t        *testing.T
	listener net.Listener
	target   string

	mutex   sync.Mutex
	changed *sync.Cond
	links   []*relayLink
	lag     time.Duration
	hanging bool
	hung    bool
	closed  bool
}

// relayLink is one connection through a relay, whose mutex guards it.
type relayLink struct {
	client, server net.Conn
	stalled        [2]bool
}

func (s *testServer) startRelay(transportFlag string) *relay {
	s.t.Helper()
	listener, err := net.Listen("tcp", anyLocalPort)
	check(s.t, err)
	r := &relay{t: s.t, listener: listener, target: s.address(transportFlag)}
	r.changed = sync.NewCond(&r.mutex)
	s.t.Cleanup(func() {
		_ = listener.Close()
		r.change(func() { r.closed = true })
		r.cut()
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			r.change(func() { r.admit(client) })
		}
	}()
	return r
}

func (r *relay) address() string { return r.listener.Addr().String() }

func (r *relay) change(edit func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	edit()
	r.changed.Broadcast()
}

func (r *relay) admit(client net.Conn) {
	link := &relayLink{client: client}
	r.links = append(r.links, link)
	if r.hanging {
		r.hung = true
		return
	}
	server, err := net.Dial("tcp", r.target)
	if err != nil {
		_ = client.Close()
		return
	}
	link.server = server
	go r.carry(link, toServer, client, server)
	go r.carry(link, toClient, server, client)
}

// carry passes on bytes, and then their end, which a stall holds back too.
func (r *relay) carry(link *relayLink, way direction, from, to net.Conn) {
	defer func() { _ = to.Close() }()
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		r.mutex.Lock()
		for link.stalled[way] && !r.closed {
			r.changed.Wait()
		}
		lag := r.lag
		r.mutex.Unlock()
		time.Sleep(lag)
		if _, writeErr := to.Write(buffer[:n]); err != nil || writeErr != nil {
			return
		}
	}
}

// stall holds back what the open connections carry. New ones are not stalled.
func (r *relay) stall(ways ...direction) {
	r.change(func() {
		for _, link := range r.links {
			for _, way := range ways {
				link.stalled[way] = true
			}
		}
	})
}

// hang accepts new connections, and never answers them.
func (r *relay) hang() { r.change(func() { r.hanging, r.hung = true, false }) }

// blackOut is a network that has gone without a word to either end.
func (r *relay) blackOut() {
	r.hang()
	r.stall(toServer, toClient)
}

// delay holds everything for a while, in each direction.
func (r *relay) delay(lag time.Duration) { r.change(func() { r.lag = lag }) }

// cut closes the open connections at both ends. What they held back is lost.
func (r *relay) cut() {
	r.change(func() {
		for _, link := range r.links {
			_ = link.client.Close()
			if link.server != nil {
				_ = link.server.Close()
			}
			link.stalled = [2]bool{}
		}
		r.links = nil
	})
}

// reopen lets new connections through, and leaves the old ones as they are.
func (r *relay) reopen() { r.change(func() { r.hanging = false }) }

// reconnect delivers what was held back, late, and lets new connections through.
func (r *relay) reconnect() {
	r.change(func() {
		r.hanging, r.lag = false, 0
		for _, link := range r.links {
			link.stalled = [2]bool{}
		}
	})
}

// follow points the relay at the server's new port after a restart.
func (r *relay) follow(address string) { r.change(func() { r.target = address }) }

// awaitHung waits until a connection has been made since hang.
func (r *relay) awaitHung() {
	r.t.Helper()
	if !eventually(func() (found bool) {
		r.change(func() { found = r.hung })
		return found
	}) {
		r.t.Fatal("nobody tried to connect")
	}
}
