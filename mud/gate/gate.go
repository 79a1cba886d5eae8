// Package gate decides who may connect. It counts connections, in all and by
// address, turns away those over a limit, and hangs up in good order. Any
// goroutine may call it.
package gate

import (
	"crypto/tls"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"barnmud/world/limit"
)

// Gate keeps the counts for every transport of one server.
type Gate struct {
	// Shared are addresses that many people come from, such as a school's. It is set before any listening.
	Shared Ranges
	// Balancers must begin each connection with a PROXY header, which names its client. It is set before any listening.
	Balancers Ranges

	log        *slog.Logger
	open, held counts
}

// New returns a gate that has counted nobody.
func New(log *slog.Logger) *Gate { return &Gate{log: log} }

// Household is the client's, with false if it is spared the limits by address.
func (g *Gate) Household(c Client) (_ Household, limited bool) {
	household, limited := c.Household()
	return household, limited && !g.Shared.Contain(c.Address.Unmap().WithZone(""))
}

// Config suits a listener to its transport. The zero value is for plain text.
type Config struct {
	// Refusal, if set, frames the reason for which a newcomer is turned away.
	Refusal func(reason string) string
	// TLS, if set, is what the transport speaks, and so how a refusal must be sent.
	TLS *tls.Config
	// Proxies speak for many, so their limit by address is left to CountForwarded.
	Proxies Ranges
}

// Listen returns a listener that keeps to the limits on connections, and gives the
// reason to whoever it turns away.
func (g *Gate) Listen(inner net.Listener, config Config) net.Listener {
	l := &listener{inner, config, g, make(chan struct{}, limit.TLSRefusalsAtOnce), rate.Sometimes{Interval: limit.WarningInterval}}
	if len(g.Balancers) > 0 {
		return l.behindBalancers()
	}
	return l
}

type listener struct {
	net.Listener
	Config
	gate     *Gate
	refusing chan struct{}
	warnings rate.Sometimes
}

func (l *listener) Accept() (net.Conn, error) {
	for {
		conn, err := l.next()
		if err != nil {
			return nil, err
		}
		if conn, ok := l.admit(conn); ok {
			return conn, nil
		}
	}
}

// next fails only once the listener is closed. Running out of file
// descriptors must not shut a transport for good.
func (l *listener) next() (net.Conn, error) {
	const retry = 50 * time.Millisecond
	for {
		conn, err := l.Listener.Accept()
		if err == nil || errors.Is(err, net.ErrClosed) {
			return conn, err
		}
		l.warn(err)
		time.Sleep(retry)
	}
}

// admit counts a newcomer, or turns it away.
func (l *listener) admit(conn net.Conn) (_ net.Conn, ok bool) {
	address := AddressOf(conn.RemoteAddr())
	if l.Proxies.Contain(address) {
		address = netip.Addr{}
	}
	free, err := l.gate.take(&l.gate.open, Client{Address: address}, false)
	if err != nil {
		l.warn(err)
		l.turnAway(conn, "Sorry: "+err.Error()+". Try again later.")
		return nil, false
	}
	return &countedConn{conn, free}, true
}

// turnAway never waits for the client.
func (l *listener) turnAway(conn net.Conn, reason string) {
	refusal := reason + "\r\n"
	if l.Refusal != nil {
		refusal = l.Refusal(reason)
	}
	if l.TLS == nil {
		_, _ = io.WriteString(conn, refusal) // a new socket's buffer has room
		_ = conn.Close()
		return
	}
	select {
	case l.refusing <- struct{}{}:
		go func() {
			defer func() { <-l.refusing }()
			secure := tls.Server(conn, l.TLS)
			_ = conn.SetDeadline(time.Now().Add(limit.Goodbye))
			_, _ = io.WriteString(secure, refusal)
			CloseWrite(secure)
			HangUp(conn)
		}()
	default:
		_ = conn.Close()
	}
}

func (l *listener) warn(cause error) {
	l.warnings.Do(func() { l.gate.log.Warn("turning newcomers away", "at", l.Addr().String(), "cause", cause) })
}

type countedConn struct {
	net.Conn
	free func()
}

func (c *countedConn) Close() error {
	c.free()
	return c.Conn.Close()
}
