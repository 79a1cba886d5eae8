package mud

import (
	"errors"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"barnmud/world/limit"
)

// The reasons for which a newcomer is turned away.
var (
	errServerFull  = errors.New("the server is full, at its limit of 12,000 connections")
	errAddressFull = errors.New("your address is at its limit of 16 connections")
)

// seats counts connections, in all and by address, across every door.
type seats struct {
	mu        sync.Mutex
	total     int
	byAddress map[addressKey]int
}

// take returns the function that frees the seat, which may be called twice.
func (s *seats) take(address netip.Addr) (free func(), err error) {
	key, limited := keyOfAddress(address)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.total >= limit.Connections:
		return nil, errServerFull
	case limited && s.byAddress[key] >= limit.ConnectionsPerAddress:
		return nil, errAddressFull
	case s.byAddress == nil:
		s.byAddress = map[addressKey]int{}
	}
	s.total++
	s.byAddress[key]++
	return sync.OnceFunc(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.total--
		if s.byAddress[key]--; s.byAddress[key] == 0 {
			delete(s.byAddress, key)
		}
	}), nil
}

// Gate returns a listener that keeps to the limits on connections, before any
// handshake is paid for. Whoever is turned away is sent refusal(reason).
func (s *Server) Gate(listener net.Listener, refusal func(reason string) []byte) net.Listener {
	return &gate{Listener: listener, server: s, refusal: refusal, complain: rate.Sometimes{Interval: 10 * time.Second}}
}

type gate struct {
	net.Listener
	server   *Server
	refusal  func(reason string) []byte
	complain rate.Sometimes
}

// Accept fails only once the listener is closed. Running out of file
// descriptors must not shut a door for good.
func (g *gate) Accept() (net.Conn, error) {
	const retry = 50 * time.Millisecond
	for {
		conn, err := g.Listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return nil, err
		}
		if err != nil {
			g.warn(err)
			time.Sleep(retry)
			continue
		}
		free, err := g.server.seats.take(AddressOf(conn.RemoteAddr()))
		if err == nil {
			return &seatedConn{conn, free}, nil
		}
		g.warn(err)
		// A new socket's buffer has room, so this does not wait for the client.
		_, _ = conn.Write(g.refusal("Sorry: " + err.Error() + ". Try again later."))
		_ = conn.Close()
	}
}

func (g *gate) warn(cause error) {
	g.complain.Do(func() { g.server.log.Warn("turning newcomers away", "at", g.Addr().String(), "cause", cause) })
}

type seatedConn struct {
	net.Conn
	free func()
}

func (c *seatedConn) Close() error {
	c.free()
	return c.Conn.Close()
}

// CloseWrite tells the other end that no more is coming, and goes on reading.
func CloseWrite(conn net.Conn) {
	if seated, ok := conn.(*seatedConn); ok {
		conn = seated.Conn
	}
	if half, ok := conn.(interface{ CloseWrite() error }); ok {
		_ = half.CloseWrite() // fails only if the other end has gone
	}
}

// AddressOf returns the IP address of a connection's end.
func AddressOf(address net.Addr) netip.Addr {
	if tcp, ok := address.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap()
	}
	return netip.Addr{}
}
