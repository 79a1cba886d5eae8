package admin

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// healthRequest is an SSH request and not a command, as every command leaves a line in the log.
const healthRequest = "health@barnmud"

// answerHealth answers after a round trip through the world goroutine and the committer.
func (p *Port) answerHealth(ssh.Context, *ssh.Server, *gossh.Request) (ok bool, _ []byte) {
	defer p.containPanic(nil)
	return p.server.SaveAll() == nil, nil
}

// CheckHealth returns nil only if a server runs on the folder, and its world answers in time.
func (f Folder) CheckHealth(ctx context.Context, patience time.Duration) error {
	if err := f.checkHasStore(); err != nil {
		return err
	}
	if !f.claimed() {
		return fmt.Errorf("no server is running on %s", f)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf("the server did not answer within %v", patience))
	defer cancel()
	answer := make(chan error, 1)
	go func() { answer <- f.askHealth(ctx) }()
	select {
	case err := <-answer:
		if ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}

func (f Folder) askHealth(ctx context.Context) error {
	port, err := f.dial()
	if err != nil {
		return fmt.Errorf("the store is in use, and %w", err)
	}
	hangUp := func() { _ = port.Close() }
	defer hangUp()
	defer context.AfterFunc(ctx, hangUp)()
	switch ok, _, err := port.SendRequest(healthRequest, true, nil); {
	case err != nil:
		return fmt.Errorf("the server went away before it had answered: %w", err)
	case !ok:
		return errors.New("the server is stopping, or is of a release that has no health check")
	}
	return nil
}
