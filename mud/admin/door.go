package admin

import (
	"errors"
	"fmt"
	"net"
	"runtime/debug"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"barnmud/mud"
	"barnmud/store"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

// Door serves the admin commands over SSH, to keys only. Never give it another
// way to log in: gliderlabs/ssh remembers a key that was merely offered.
type Door struct {
	server          *mud.Server
	store           *store.Store
	folder          Folder
	assets          string
	hostKey, ownKey gossh.Signer
}

// NewDoor makes the door's keys if they are missing.
func NewDoor(server *mud.Server, db *store.Store, folder Folder, assets string) (*Door, error) {
	hostKey, hostErr := folder.HostKey()
	ownKey, ownErr := mud.KeptKey(folder.path(ownKeyFile))
	return &Door{server, db, folder, assets, hostKey, ownKey}, errors.Join(hostErr, ownErr)
}

type handshakeTimerKey struct{}

// Serve lets admins in until the listener is closed.
func (d *Door) Serve(listener net.Listener) error {
	s := &ssh.Server{
		Version:     "barnmud-admin",
		HostSigners: []ssh.Signer{d.hostKey},
		Handler:     d.serveCommand,
		IdleTimeout: limit.Idle,
		ConnCallback: func(ctx ssh.Context, conn net.Conn) net.Conn {
			// The library has no timeout for the handshake.
			ctx.SetValue(handshakeTimerKey{}, time.AfterFunc(limit.Handshake, func() { _ = conn.Close() }))
			return conn
		},
		PublicKeyHandler: func(_ ssh.Context, key ssh.PublicKey) bool {
			defer d.containPanic(nil)
			return d.holderOf(key) != ""
		},
		ServerConfigCallback: func(ssh.Context) *gossh.ServerConfig {
			return &gossh.ServerConfig{MaxAuthTries: limit.SSHAuthTries}
		},
		// A pty would turn a backup's LF bytes into CR LF.
		PtyCallback: func(ssh.Context, ssh.Pty) bool { return false },
	}
	err := s.Serve(listener)
	if errors.Is(err, net.ErrClosed) {
		err = nil
	}
	_ = s.Close() // it only repeats that the listener is closed
	return err
}

// containPanic does what the library does not.
func (d *Door) containPanic(session ssh.Session) {
	if cause := recover(); cause != nil {
		d.server.Log().Error("an admin command panicked", "cause", cause, "stack", string(debug.Stack()))
		if session != nil {
			fmt.Fprintln(session.Stderr(), "barnmud: the command failed; see the server's log")
			_ = session.Exit(1)
		}
	}
}

func (d *Door) serveCommand(session ssh.Session) {
	defer d.containPanic(session)
	if timer, ok := session.Context().Value(handshakeTimerKey{}).(*time.Timer); ok {
		timer.Stop()
	}
	status := 0
	if err := d.runCommand(session); err != nil {
		fmt.Fprintln(session.Stderr(), ErrorText(err))
		status = 1
	}
	_ = session.Exit(status) // fails only if the admin has gone
}

// ErrorText words an error for standard error.
func ErrorText(err error) string {
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = msg.Clean(line)
	}
	return "barnmud: " + strings.Join(lines, "\n")
}

func (d *Door) runCommand(session ssh.Session) error {
	// Asked again, as a connection can outlast its key's place in the list.
	by := d.holderOf(session.PublicKey())
	if by == "" {
		return errors.New("this key is no longer an admin's")
	}
	args, err := splitCommand(session.RawCommand())
	if err != nil {
		return err
	}
	var commands Commands
	helped := false
	parser, err := kong.New(&commands, kong.Name("ssh HOST"), kong.Writers(session, session.Stderr()),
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
	e := &env{
		ctx: session.Context(), store: d.store, server: d.server, live: true, atlas: d.server.Atlas(), assets: d.assets, by: by,
		in: session, out: session, json: commands.JSON,
	}
	if commands.Progress {
		e.terminal = session.Stderr()
	}
	d.server.Log().Info("admin command", "by", by, "command", parsed.Command())
	if err := d.server.SaveAll(); err != nil {
		return err
	}
	return c.run(e)
}

func selected(parsed *kong.Context) command {
	c, _ := parsed.Selected().Target.Addr().Interface().(command)
	return c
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
