package admin

import (
	"errors"
	"fmt"
	"io"
	"net"
	"runtime/debug"

	"github.com/alecthomas/kong"
	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"barnmud/mud/session"
	"barnmud/mud/sshhost"
	"barnmud/store"
	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// Port serves the admin commands over SSH, to keys only. Never give it another
// way to log in: gliderlabs/ssh remembers a key that was merely offered.
type Port struct {
	server   *session.Host
	store    *store.Store
	folder   Folder
	assets   *Assets
	hostKeys *sshhost.Keys
	ownKey   gossh.Signer
}

// NewPort makes the port's keys if they are missing.
func NewPort(server *session.Host, db *store.Store, folder Folder, assets *Assets) (*Port, error) {
	hostKeys, hostErr := folder.HostKeys(db)
	ownKey, ownErr := sshhost.KeptKey(folder.path(ownKeyFile))
	return &Port{server, db, folder, assets, hostKeys, ownKey}, errors.Join(hostErr, ownErr)
}

const version = "barnmud-admin"

type greetingSlot struct{}

// Serve lets admins in until the listener is closed.
func (p *Port) Serve(listener net.Listener) error {
	s := &ssh.Server{
		Version:     version,
		HostSigners: []ssh.Signer{p.hostKeys.Main},
		IdleTimeout: limit.Idle,
		ConnCallback: func(ctx ssh.Context, conn net.Conn) net.Conn {
			greeting := sshhost.Greet(conn, version)
			ctx.SetValue(greetingSlot{}, greeting)
			return greeting
		},
		ServerConfigCallback: func(ctx ssh.Context) *gossh.ServerConfig {
			greeting, _ := ctx.Value(greetingSlot{}).(*sshhost.Greeting)
			return greeting.Config(p.hostKeys, p.server.Log())
		},
		PublicKeyHandler: p.considerKey,
		ChannelHandlers:  map[string]ssh.ChannelHandler{"session": p.openSession},
		RequestHandlers:  map[string]ssh.RequestHandler{healthRequest: p.answerHealth},
	}
	defer func() { _ = s.Close() }() // it only repeats that the listener is closed
	return s.Serve(listener)
}

func (p *Port) considerKey(ctx ssh.Context, key ssh.PublicKey) bool {
	defer p.containPanic(nil)
	admin := p.holderOf(key)
	// Made afresh, or one key's option would pass to the next that is offered.
	permissions := &gossh.Permissions{}
	if admin.has(noTouch) {
		permissions.Extensions = map[string]string{noTouch: ""}
	}
	ctx.Permissions().Permissions = permissions
	return admin.name != ""
}

func (p *Port) openSession(_ *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	defer p.containPanic(nil)
	key, _ := ctx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey)
	pty := &ptyRequests{allowed: p.holderOf(key).mayHavePty()}
	// The library takes nothing but handlers from the server that it is given.
	handlers := &ssh.Server{Handler: func(s ssh.Session) { p.serveCommand(s, pty.granted.Load()) }}
	ssh.DefaultSessionHandler(handlers, conn, sshhost.Vetted{NewChannel: channel, Vet: pty.vet}, ctx)
}

// containPanic does what the library does not.
func (p *Port) containPanic(s ssh.Session) {
	if cause := recover(); cause != nil {
		p.server.Log().Error("an admin command panicked", "cause", cause, "stack", string(debug.Stack()))
		if s != nil {
			fmt.Fprintln(s.Stderr(), "barnmud: the command failed; see the server's log")
			_ = s.Exit(1)
		}
	}
}

// textStreams are where a session is sent words, as against a file's bytes.
type textStreams struct {
	out, errors io.Writer
	pty         bool
}

func (p *Port) serveCommand(s ssh.Session, pty bool) {
	defer p.containPanic(s)
	if greeting, ok := s.Context().Value(greetingSlot{}).(*sshhost.Greeting); ok {
		greeting.CutOff.Stop()
	}
	status, text := 0, textStreams{s, s.Stderr(), pty}
	if pty {
		text.out, text.errors = rawTerminal{text.out}, rawTerminal{text.errors}
	}
	if err := p.runCommand(s, text); err != nil {
		fmt.Fprintln(text.errors, ErrorText(err))
		status = 1
	}
	_ = s.Exit(status) // fails only if the admin has gone
}

func (p *Port) runCommand(s ssh.Session, text textStreams) error {
	// Asked again, as a connection can outlast its key's place in the list.
	by := p.holderOf(s.PublicKey()).name
	if by == "" {
		return errors.New("this key is no longer an admin's")
	}
	args, err := splitCommand(s.RawCommand())
	if err != nil {
		return err
	}
	var commands Commands
	helped := false
	parser, err := kong.New(&commands, kong.Name("ssh HOST"), kong.Writers(text.out, text.errors),
		kong.Exit(func(int) { helped = true }), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		// Only so that kong honours env:"-", which every flag here has.
		kong.DefaultEnvars("BARNMUD"))
	if err != nil {
		return err
	}
	parsed, err := parser.Parse(args)
	if helped {
		return nil
	}
	if err != nil {
		return err
	}
	c := selected(parsed)
	if err := refusePaths(c); err != nil {
		return err
	}
	// A listing keeps to one world, even through a reload.
	current := p.server.Atlas()
	e := &env{
		ctx: s.Context(), store: p.store, server: p.server, live: true, assets: p.assets, by: by,
		atlas: func() *atlas.Atlas { return current }, in: s, out: text.out, json: commands.JSON,
	}
	switch c.(type) {
	case writer:
		e.out = s
	case reader:
		// With a pty, ssh acts on ~ in the file, and a keyboard cannot end it.
		if text.pty {
			return errors.New("a file cannot be sent through a terminal: use ssh -T")
		}
	}
	if commands.Progress {
		e.terminal = text.errors
	}
	p.server.Log().Info("admin command", "by", by, "command", parsed.Command())
	if err := p.server.SaveAll(); err != nil {
		return err
	}
	return c.run(e)
}

func refusePaths(c command) error {
	if _, ok := c.(replacer); ok {
		return errStopFirst
	}
	path := standardStream
	switch c := c.(type) {
	case reader:
		path = c.input()
	case writer:
		path, _ = c.output()
	}
	if path != standardStream {
		return errors.New("the admin door opens no path on the server: give - for the file, and redirect on your own side")
	}
	return nil
}
