// Package telnet is the door for telnet and MUD clients, plain or over TLS. It
// knows bytes and messages, and none of the rules. Each connection runs on its
// own goroutines.
package telnet

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"

	"barnmud/mud"
	"barnmud/world/limit"
)

// Door lets telnet players in.
type Door struct {
	Server *mud.Server
	// Port and TLSPort are advertised in MSSP, unless they are 0.
	Port, TLSPort int
}

// Serve accepts players until the listener is closed. With a config it speaks
// TLS.
func (d *Door) Serve(listener net.Listener, config *tls.Config) error {
	listener = d.Server.Gate(listener, mud.GateConfig{TLS: config})
	for {
		socket, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return nil
		}
		if err != nil {
			return err
		}
		go d.play(socket, config)
	}
}

func (d *Door) play(socket net.Conn, config *tls.Config) {
	defer mud.HangUp(socket)
	visitor := mud.Visitor{Door: "telnet", Address: mud.AddressOf(socket.RemoteAddr()), Unencrypted: config == nil}
	stream := socket
	if config != nil {
		visitor.Door = "telnet-tls"
		if stream = handshake(socket, config); stream == nil {
			return
		}
	}
	session := d.Server.NewSession(visitor)
	c := newConn(d, socket, stream, session.WantFacts)
	if c.offer() == nil {
		session.Play(c, func() { mud.CloseWrite(stream) })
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
