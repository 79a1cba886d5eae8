// Package telnet is the transport for telnet and MUD clients, plain or over TLS. It
// knows bytes and messages, and none of the rules. Each connection runs on its
// own goroutines.
package telnet

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"

	"barnmud/mud/gate"
	"barnmud/mud/session"
	"barnmud/world/limit"
)

// Transport lets telnet players in.
type Transport struct {
	Host *session.Host
	// Port and TLSPort are advertised in MSSP, unless they are 0.
	Port, TLSPort int
}

// Serve accepts players until the listener is closed. With a config it speaks
// TLS.
func (t *Transport) Serve(listener net.Listener, config *tls.Config) error {
	listener = t.Host.Gate.Listen(listener, gate.Config{TLS: config})
	for {
		socket, err := listener.Accept()
		if err != nil {
			return err
		}
		go t.play(socket, config)
	}
}

func (t *Transport) play(socket net.Conn, config *tls.Config) {
	defer gate.HangUp(socket)
	_, balancerHasTLS := gate.Balanced(socket)
	visitor := session.Visitor{Transport: "telnet", Client: gate.Client{Address: gate.AddressOf(socket.RemoteAddr())}, Unencrypted: config == nil && !balancerHasTLS}
	stream := socket
	if config != nil {
		visitor.Transport = "telnet-tls"
		if stream = handshake(socket, config); stream == nil {
			return
		}
	}
	s := t.Host.NewSession(visitor)
	c := newConn(t, socket, stream, s.WantFacts)
	if c.send(c.options.offer) == nil {
		s.Play(c, func() { gate.CloseWrite(stream) })
	}
}

// handshake returns nil if the client does not speak TLS in time.
func handshake(socket net.Conn, config *tls.Config) net.Conn {
	ctx, cancel := context.WithTimeout(context.Background(), limit.Handshake)
	defer cancel()
	secure := tls.Server(socket, config)
	err := secure.HandshakeContext(ctx)
	if err == nil {
		return secure
	}
	var notTLS tls.RecordHeaderError
	if errors.As(err, &notTLS) && notTLS.Conn != nil {
		_, _ = io.WriteString(socket, "This port speaks telnet over TLS. Turn on TLS (or SSL) in your client.\r\n")
	}
	return nil
}
