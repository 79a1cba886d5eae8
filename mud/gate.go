package mud

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"
)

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
