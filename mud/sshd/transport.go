// Package sshd is the transport for SSH players, on wish. It knows bytes and
// messages, and none of the rules. Each connection runs on its own goroutines.
package sshd

import (
	"errors"
	"net"
	"runtime/debug"
	"sync/atomic"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	gossh "golang.org/x/crypto/ssh"

	"barnmud/mud/gate"
	"barnmud/mud/session"
	"barnmud/mud/sshhost"
	"barnmud/world/limit"
)

const version = "barnmud"

// Serve lets players in until the listener is closed.
func Serve(host *session.Host, listener net.Listener, hostKeys *sshhost.Keys) error {
	t := transport{host, hostKeys}
	s, err := wish.NewServer(
		wish.WithVersion(version),
		// No challenge is sent: a visitor with no key is asked by the game.
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		// Any password gets as far, for a client that knows no other way in.
		wish.WithPasswordAuth(func(ctx ssh.Context, password string) bool {
			connectionOf(ctx).password = password
			return true
		}),
		func(s *ssh.Server) error {
			s.AddHostKey(hostKeys.Main)
			s.Handler = t.play
			s.ConnCallback = track
			s.ServerConfigCallback = t.configure
			s.ChannelHandlers = map[string]ssh.ChannelHandler{"session": t.openSession, "default": refuseChannel}
			s.SubsystemHandlers = map[string]ssh.SubsystemHandler{"default": refuseSubsystem}
			return nil
		},
	)
	if err != nil {
		return err
	}
	// A client shows what comes before the version line only when it is verbose,
	// but there is no cheaper way to give a reason.
	listener = host.Gate.Listen(listener, gate.Config{})
	for {
		socket, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() {
			defer t.containPanic(socket)
			s.HandleConn(socket)
		}()
	}
}

type transport struct {
	host     *session.Host
	hostKeys *sshhost.Keys
}

// containPanic keeps a fault in one connection from ending the others, which the library does not.
func (t transport) containPanic(socket net.Conn) {
	if cause := recover(); cause != nil {
		t.host.Log().Error("an SSH connection panicked", "cause", cause, "stack", string(debug.Stack()))
		_ = socket.Close()
	}
}

// connection is what the transport remembers of one TCP connection.
type connection struct {
	*sshhost.Greeting
	preAuth gossh.ServerPreAuthConn
	// keyNotice says why a key was turned down, if one was.
	keyNotice string
	// signedBy is the fingerprint of the key that signed, if one did.
	signedBy   string
	password   string
	hasSession atomic.Bool
	// channel is the session's. Play goes straight to it, as with a pty the library copies all output twice.
	channel narrowed
	// gone is set once the session's channel has closed.
	gone     atomic.Bool
	refusing atomic.Int32
	size     atomic.Pointer[terminalSize]
}

type connectionSlot struct{}

func connectionOf(ctx ssh.Context) *connection {
	c, _ := ctx.Value(connectionSlot{}).(*connection)
	return c
}

func track(ctx ssh.Context, socket net.Conn) net.Conn {
	c := &connection{Greeting: sshhost.Greet(socket, version)}
	ctx.SetValue(connectionSlot{}, c)
	return c.Greeting
}

func (t transport) configure(ctx ssh.Context) *gossh.ServerConfig {
	c := connectionOf(ctx)
	config := c.Config(t.hostKeys, t.host.Log())
	config.PreAuthConnCallback = func(preAuth gossh.ServerPreAuthConn) { c.preAuth = preAuth }
	// Not wish's own option for keys, which takes a key that was merely offered for the visitor's.
	config.PublicKeyCallback = func(conn gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
		return t.considerKey(c, conn.User(), gossh.FingerprintSHA256(key))
	}
	return config
}

// fingerprintExtension names the key in a connection's permissions, which are those of
// the attempt that succeeded.
const fingerprintExtension = "fingerprint"

// considerKey decides whether a key may go on to sign. It proves nothing: who
// the visitor is comes later, from the key that did sign.
func (t transport) considerKey(c *connection, user, fingerprint string) (*gossh.Permissions, error) {
	banner, notice := t.host.RefuseKey(user, fingerprint)
	if notice == "" {
		return &gossh.Permissions{Extensions: map[string]string{fingerprintExtension: fingerprint}}, nil
	}
	// Turning it down sends the client on to its next key. There is no telling
	// which is its last, so the reason goes with the first.
	if c.keyNotice == "" {
		c.keyNotice = notice
		_ = c.preAuth.SendAuthBanner(banner + "\r\n") // a broken connection fails the handshake next
	}
	return nil, errors.New(notice)
}

func (t transport) openSession(s *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	c := connectionOf(ctx)
	defer t.containPanic(c)
	if c.hasSession.Swap(true) {
		c.refuse(channel, "barnmud serves one session a connection")
		return
	}
	c.signedBy = conn.Permissions.Extensions[fingerprintExtension]
	c.channel.NewChannel = channel
	ssh.DefaultSessionHandler(s, conn, sshhost.Vetted{NewChannel: &c.channel, Vet: c.vet}, ctx)
}

func refuseChannel(_ *ssh.Server, _ *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	connectionOf(ctx).refuse(channel, "barnmud is a game, and forwards nothing")
}

func refuseSubsystem(s ssh.Session) {
	wish.Fatalln(s, "barnmud is a game, and serves no sftp or other subsystem. Play it with plain ssh.")
}

// refuse counts, as the library starts a goroutine for every channel asked for.
func (c *connection) refuse(channel gossh.NewChannel, reason string) {
	defer c.refusing.Add(-1)
	if c.refusing.Add(1) > limit.SSHRefusalsAtOnce {
		_ = c.Close()
	}
	_ = channel.Reject(gossh.Prohibited, reason) // fails only if the client has gone
}

func (t transport) play(s ssh.Session) {
	c := connectionOf(s.Context())
	defer t.containPanic(c)
	visitor := session.Visitor{Transport: "ssh", Client: gate.Client{Address: gate.AddressOf(s.RemoteAddr())}, User: s.User()}
	if visitor.Fingerprint = c.signedBy; c.signedBy == "" {
		visitor.Notice, visitor.Password, c.password = c.keyNotice, c.password, ""
	}
	if !visitor.TakeCommand(s.RawCommand()) {
		t.runCommand(s, c, visitor)
		return
	}
	c.CutOff.Stop()
	game := t.host.NewSession(visitor)
	game.Play(newConn(s, c, game.Complete), func() {
		// The client closes the connection once it has passed on all the output.
		c.CutOff.Reset(limit.Handshake)
		_ = s.Exit(0) // fails only if the client has gone
	})
}
