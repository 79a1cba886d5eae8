package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/crypto/ssh"

	"barnmud/world/limit"
)

// dial opens the admin port of the server that runs on the folder. An error
// reads on from "the store is in use, and".
func (f Folder) dial() (*ssh.Client, error) {
	note, err := f.note()
	if err == nil && note.Address == "" {
		return nil, errors.New("the server's admin door is off: stop the server, or start it with --admin")
	}
	hostKey, hostErr := f.existingKey(hostKeyFile)
	ownKey, ownErr := f.existingKey(ownKeyFile)
	if err := errors.Join(err, hostErr, ownErr); err != nil {
		return nil, fmt.Errorf("the way to its server cannot be read: %w", err)
	}
	conn, err := net.DialTimeout("tcp", note.Address, limit.AdminDial)
	if err != nil {
		return nil, fmt.Errorf("its server's admin door does not answer: %w", err)
	}
	giveUp := time.AfterFunc(limit.AdminDial, func() { _ = conn.Close() })
	defer giveUp.Stop()
	secure, channels, requests, err := ssh.NewClientConn(conn, note.Address, &ssh.ClientConfig{
		User: "admin", Auth: []ssh.AuthMethod{ssh.PublicKeys(ownKey)}, HostKeyCallback: ssh.FixedHostKey(hostKey.PublicKey()),
	})
	if err != nil {
		return nil, fmt.Errorf("its server's admin door at %s does not open: %w", note.Address, err)
	}
	return ssh.NewClient(secure, channels, requests), nil
}

// runThrough has the server run the command, and hangs up.
func runThrough(port *ssh.Client, e *env, parsed *kong.Context) error {
	hangUp := func() { _ = port.Close() }
	defer hangUp()
	defer context.AfterFunc(e.ctx, hangUp)()
	session, err := port.NewSession()
	if err != nil {
		return err
	}
	out := &watchedWriter{Writer: e.out, onFailure: hangUp}
	session.Stdin, session.Stdout, session.Stderr = e.in, out, os.Stderr
	err = session.Run(commandLine(parsed, e.terminal != nil))
	var exit *ssh.ExitError
	switch {
	case out.err != nil:
		return out.err
	case errors.As(err, &exit):
		return ErrReported
	case err != nil:
		return fmt.Errorf("the server went away before it had answered: %w", err)
	}
	return nil
}

// watchedWriter reports a failed write, after which the library would stop
// reading and wait for ever.
type watchedWriter struct {
	io.Writer
	onFailure func()
	err       error
}

func (w *watchedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		w.err = err
		w.onFailure()
	}
	return n, err
}

// commandLine spells a parsed command again for the admin port, with no path in
// it: not the store's place, and - for a FILE.
func commandLine(parsed *kong.Context, progress bool) string {
	var args, operands []string
	for _, step := range parsed.Path {
		switch {
		case step.Command != nil && step.Command.Depth() > 0:
			args = append(args, step.Command.Name)
		case step.Flag != nil && !slices.Contains([]string{"data", "db"}, step.Flag.Name):
			args = append(args, fmt.Sprintf("--%s=%v", step.Flag.Name, step.Flag.Target.Interface()))
		case step.Positional != nil && step.Positional.Target.Type() == reflect.TypeFor[file]():
			operands = append(operands, string(standardStream))
		case step.Positional != nil:
			operands = append(operands, fmt.Sprint(step.Positional.Target.Interface()))
		}
	}
	if progress {
		args = append(args, "--progress")
	}
	args = slices.Concat(args, []string{"--"}, operands)
	for i, arg := range args {
		args[i] = "'" + strings.ReplaceAll(arg, "'", `'"'"'`) + "'"
	}
	return strings.Join(args, " ")
}
