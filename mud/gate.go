package mud

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"barnmud/world/limit"
)

// The reasons for which a newcomer is turned away.
var (
	errServerFull  = errors.New("the server is full, at its limit of 12,000 connections")
	errOutOfFiles  = errors.New("the server is full, at the limit that its system sets on connections")
	errAddressFull = errors.New("your address is at its limit of 16 connections")
)

// seats counts connections, in all and by address, across every door.
type seats struct {
	mu        sync.Mutex
	total     int
	byAddress map[addressKey]int
	// affordable is the total that file descriptors allow, or 0 if there are enough.
	affordable int
}

// spareDescriptors are kept from players: for the store, the listeners, admins
// and their backups, and for accepting a newcomer in order to say no.
const spareDescriptors = 64

// fitSeatsToDescriptors has seats run out before descriptors do. With none left,
// a newcomer could not be accepted, and would hang in the backlog.
func (s *Server) fitSeatsToDescriptors() {
	const enough = limit.Connections + spareDescriptors
	if files := descriptorLimit(); files < enough {
		s.seats.affordable = max(1, files-min(spareDescriptors, files/2))
		s.log.Warn("the limit on open files lowers the limit on connections", "files", files,
			"connections", s.seats.affordable, "remedy", fmt.Sprintf("raise ulimit -n to %d", enough))
	}
}

// take counts a connection from an address. The zero address is counted only in
// the total, and a forwarded connection, whose proxy is in that, only by address.
// It returns the function that frees the seat, which may be called twice.
func (s *seats) take(address netip.Addr, forwarded bool) (free func(), err error) {
	key, limited := keyOfAddress(address)
	share := 1
	if forwarded {
		share = 0
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.total+share > limit.Connections:
		return nil, errServerFull
	case s.affordable > 0 && s.total+share > s.affordable:
		return nil, errOutOfFiles
	case limited && address.IsValid() && s.byAddress[key] >= limit.ConnectionsPerAddress:
		return nil, errAddressFull
	case s.byAddress == nil:
		s.byAddress = map[addressKey]int{}
	}
	s.total += share
	s.byAddress[key]++
	return sync.OnceFunc(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.total -= share
		if s.byAddress[key]--; s.byAddress[key] == 0 {
			delete(s.byAddress, key)
		}
	}), nil
}

// SeatForwarded holds a client behind a proxy to the limit for its own address.
func (s *Server) SeatForwarded(address netip.Addr) (free func(), err error) {
	return s.seats.take(address, true)
}

// Gate returns a listener that keeps to the limits on connections, before any
// handshake is paid for. Whoever is turned away is sent refusal(reason). A proxy
// speaks for many, so the limit for one address is left to SeatForwarded.
func (s *Server) Gate(listener net.Listener, refusal func(reason string) []byte, proxies ...netip.Prefix) net.Listener {
	return &gate{Listener: listener, server: s, refusal: refusal, proxies: proxies, complain: rate.Sometimes{Interval: 10 * time.Second}}
}

type gate struct {
	net.Listener
	server   *Server
	refusal  func(reason string) []byte
	proxies  []netip.Prefix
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
		address := AddressOf(conn.RemoteAddr())
		if slices.ContainsFunc(g.proxies, func(proxies netip.Prefix) bool { return proxies.Contains(address) }) {
			address = netip.Addr{}
		}
		free, err := g.server.seats.take(address, false)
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

// ParseRange reads an address, or a range such as 192.0.2.0/24.
func ParseRange(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return netip.PrefixFrom(address, address.BitLen()), nil
	}
	addresses, err := netip.ParsePrefix(text)
	if err != nil {
		return addresses, fmt.Errorf("%q is not an address, or a range such as 192.0.2.0/24", text)
	}
	return addresses.Masked(), nil
}
