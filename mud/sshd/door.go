// Package sshd is the door for SSH players, on wish. It knows bytes and
// messages, and none of the rules. Each connection runs on its own goroutines.
package sshd

import (
	"errors"
	"net"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"barnmud/mud"
	"barnmud/world/limit"
)

const version = "barnmud"

// Serve lets players in until the listener is closed.
func Serve(server *mud.Server, listener net.Listener, hostKeys *mud.HostKeys) error {
	d := door{server, hostKeys}
	s, err := wish.NewServer(
		wish.WithVersion(version),
		wish.WithPublicKeyAuth(d.considerKey),
		// No challenge is sent: a visitor with no key is asked by the game.
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		// Any password gets as far, for a client that knows no other way in.
		wish.WithPasswordAuth(func(ctx ssh.Context, password string) bool {
			connectionOf(ctx).password = password
			return true
		}),
		wish.WithSubsystem("default", func(s ssh.Session) {
			wish.Fatalln(s, "barnmud is a game, and serves no sftp or other subsystem. Play it with plain ssh.")
		}),
		func(s *ssh.Server) error {
			s.AddHostKey(hostKeys.Main)
			s.Handler = d.play
			s.ConnCallback = track
			s.ServerConfigCallback = d.configure
			s.ChannelHandlers = map[string]ssh.ChannelHandler{"session": openSession, "default": refuseChannel}
			return nil
		},
	)
	if err != nil {
		return err
	}
	// A client shows what comes before the version line only when it is verbose,
	// but there is no cheaper way to give a reason.
	err = s.Serve(server.Gate(listener, mud.GateConfig{}))
	if errors.Is(err, net.ErrClosed) {
		return nil
	}
	return err
}

type door struct {
	server   *mud.Server
	hostKeys *mud.HostKeys
}

// connection is what the door remembers of one TCP connection.
type connection struct {
	socket   net.Conn
	greeting *mud.SSHGreeting
	// cutOff ends a connection that has no session, before or after its own.
	cutOff  *time.Timer
	preAuth gossh.ServerPreAuthConn
	// keyNotice says why a key was turned down, if one was.
	keyNotice  string
	password   string
	hasSession atomic.Bool
	// gone is set once the session's channel has closed.
	gone     atomic.Bool
	refusing atomic.Int32
	window   atomic.Pointer[window]
}

type connectionKey struct{}

func connectionOf(ctx ssh.Context) *connection {
	c, _ := ctx.Value(connectionKey{}).(*connection)
	return c
}

func track(ctx ssh.Context, socket net.Conn) net.Conn {
	c := &connection{socket: socket}
	// The timer may outlive the connection, so it must hold nothing but the socket.
	c.cutOff = time.AfterFunc(limit.SSHHandshake, func() { _ = socket.Close() })
	c.greeting = mud.GreetSSH(socket, version)
	ctx.SetValue(connectionKey{}, c)
	return c.greeting
}

// abort closes the socket itself: nothing less frees a write to a client that
// has stopped reading.
func (c *connection) abort() { _ = c.socket.Close() }

func (d door) configure(ctx ssh.Context) *gossh.ServerConfig {
	c := connectionOf(ctx)
	config := d.server.SSHConfig(c.greeting, d.hostKeys)
	config.PreAuthConnCallback = func(preAuth gossh.ServerPreAuthConn) { c.preAuth = preAuth }
	return config
}

// considerKey decides whether a key may go on to sign. It proves nothing: who
// the visitor is comes later, from the key that did sign.
func (d door) considerKey(ctx ssh.Context, key ssh.PublicKey) bool {
	owner, err := d.server.CharacterNamed(ctx.User())
	if err != nil || owner == nil || owner.Key(gossh.FingerprintSHA256(key)) != nil {
		return true
	}
	// Turning it down sends the client on to its next key. There is no telling
	// which is its last, so the reason goes with the first.
	if c := connectionOf(ctx); c.keyNotice == "" {
		const remedy = " For a new character, use: ssh new@HOST"
		c.keyNotice = "The key you offered is not one of " + owner.Name + "'s." + remedy
		if owner.Password != "" {
			c.keyNotice += ". Or give that name here, and then its password."
		}
		// A broken connection fails the handshake next.
		_ = c.preAuth.SendAuthBanner("Your first key is not one of " + owner.Name + "'s; trying any others." + remedy + "\r\n")
	}
	return false
}

func openSession(s *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	c := connectionOf(ctx)
	if c.hasSession.Swap(true) {
		c.refuse(channel, "barnmud serves one session a connection")
		return
	}
	ssh.DefaultSessionHandler(s, conn, vettedChannel{channel, c}, ctx)
}

func refuseChannel(_ *ssh.Server, _ *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	connectionOf(ctx).refuse(channel, "barnmud is a game, and forwards nothing")
}

// refuse counts, as the library starts a goroutine for every channel asked for.
func (c *connection) refuse(channel gossh.NewChannel, reason string) {
	defer c.refusing.Add(-1)
	if c.refusing.Add(1) > limit.SSHRefusalsAtOnce {
		c.abort()
	}
	_ = channel.Reject(gossh.Prohibited, reason) // fails only if the client has gone
}

func (d door) play(s ssh.Session) {
	shortcut, known := mud.ParseShortcut(s.RawCommand())
	if !known {
		wish.Fatalln(s, "barnmud has two SSH commands, 'barn' and 'house'. With none, you play the whole game.")
		return
	}
	c := connectionOf(s.Context())
	c.cutOff.Stop()
	visitor := mud.Visitor{Door: "ssh", Address: mud.AddressOf(s.RemoteAddr()), User: s.User(), Shortcut: shortcut}
	if key := s.PublicKey(); key != nil {
		visitor.Fingerprint = gossh.FingerprintSHA256(key)
	} else {
		visitor.Notice, visitor.Password, c.password = c.keyNotice, c.password, ""
	}
	session := d.server.NewSession(visitor)
	session.Play(newConn(s, c, session.Complete), func() {
		// The client closes the connection once it has passed on all the output.
		c.cutOff.Reset(limit.Handshake)
		_ = s.Exit(0) // fails only if the client has gone
	})
}
