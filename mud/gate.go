package mud

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"barnmud/world/limit"
)

// GateConfig suits a gate to its door. The zero value is for plain text.
type GateConfig struct {
	// Refusal, if set, frames the reason for which a newcomer is turned away.
	Refusal func(reason string) string
	// TLS, if set, is what the door speaks, and so how a refusal must be sent.
	TLS *tls.Config
	// Proxies speak for many, so their limit by address is left to SeatForwarded.
	Proxies Ranges
}

// Gate returns a listener that keeps to the limits on connections, and gives the
// reason to whoever it turns away.
func (s *Server) Gate(listener net.Listener, config GateConfig) net.Listener {
	return &gate{
		Listener: listener, GateConfig: config, server: s,
		refusing: make(chan struct{}, limit.TLSRefusalsAtOnce), warnings: rate.Sometimes{Interval: limit.WarningInterval},
	}
}

type gate struct {
	net.Listener
	GateConfig
	server   *Server
	refusing chan struct{}
	warnings rate.Sometimes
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
		if g.Proxies.Contain(address) {
			address = netip.Addr{}
		}
		free, err := g.server.seats.take(Visitor{Address: address}, false)
		if err == nil {
			return &seatedConn{conn, free}, nil
		}
		g.warn(err)
		g.turnAway(conn, "Sorry: "+err.Error()+". Try again later.")
	}
}

// turnAway never waits for the client.
func (g *gate) turnAway(conn net.Conn, reason string) {
	refusal := reason + "\r\n"
	if g.Refusal != nil {
		refusal = g.Refusal(reason)
	}
	if g.TLS == nil {
		_, _ = io.WriteString(conn, refusal) // a new socket's buffer has room
		_ = conn.Close()
		return
	}
	select {
	case g.refusing <- struct{}{}:
		go func() {
			defer func() { <-g.refusing }()
			secure := tls.Server(conn, g.TLS)
			_ = conn.SetDeadline(time.Now().Add(limit.Goodbye))
			_, _ = io.WriteString(secure, refusal)
			CloseWrite(secure)
			HangUp(conn)
		}()
	default:
		_ = conn.Close()
	}
}

func (g *gate) warn(cause error) {
	g.warnings.Do(func() { g.server.log.Warn("turning newcomers away", "at", g.Addr().String(), "cause", cause) })
}

type seatedConn struct {
	net.Conn
	free func()
}

func (c *seatedConn) Close() error {
	c.free()
	return c.Conn.Close()
}
