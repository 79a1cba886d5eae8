package mud

import (
	"context"
	"errors"

	"barnmud/mud/checks"
	"barnmud/world"
	"barnmud/world/record"
	"barnmud/world/source"
)

// Checks is the queue in which all players' texts are parsed and proven.
func (s *Server) Checks() *checks.Queue { return s.checks }

// workshop is that queue as the world's jobs use it. They wait until the server stops.
type workshop struct{ server *Server }

func (s *Server) untilStopped() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		select {
		case <-s.stopped:
			cancel()
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}

func (w workshop) Run(player record.PlayerID, bytes int, work func()) error {
	ctx, cancel := w.server.untilStopped()
	defer cancel()
	return w.forPlayer(ctx, w.server.checks.Run(ctx, player, bytes, work))
}

func (w workshop) Check(author record.PlayerID, name, text string) (source.Verdict, error) {
	ctx, cancel := w.server.untilStopped()
	defer cancel()
	verdict, err := w.server.checks.Check(ctx, author, name, text)
	return verdict, w.forPlayer(ctx, err)
}

// forPlayer leaves to the log an error that is the server's own, such as a panic with its stack.
func (w workshop) forPlayer(ctx context.Context, err error) error {
	if refusal := checks.Refusal(""); err == nil || ctx.Err() != nil || errors.As(err, &refusal) {
		return err
	}
	w.server.log.Error("reading an adventure failed", "cause", err)
	return world.Refusal("The server cannot do that. Please tell its admin.")
}

// ChangeWork has the world change one of an author's works, and returns once that is saved.
func (s *Server) ChangeWork(author record.PlayerID, name string, change world.WorkChange) world.WorkChanged {
	done, ok := exchange[world.WorkChanged](s, func(session world.SessionID) world.Input {
		return world.ChangeWork{Session: session, Author: author, Name: name, Change: change}
	})
	if !ok {
		done.Err = world.Refusal("The server stopped before it answered, so that may not have been done. Try again in a moment.")
	}
	return done
}
