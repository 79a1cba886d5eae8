package admin

import (
	"context"
	"errors"
	"fmt"
	"time"

	"barnmud/world"
	"barnmud/world/limit"
)

type stopCommand struct {
	Reason words  `arg:"" optional:"" help:"What players are told."`
	In     string `env:"-" xor:"when" placeholder:"TIME" help:"Count down for this long first: 30s, 2m, 1h."`
	Cancel bool   `env:"-" xor:"when" help:"Call a countdown off."`
}

func (c *stopCommand) run(e *env) error {
	if !e.live {
		return errors.New("the server is not running")
	}
	switch reason := c.Reason.String(); {
	case c.Cancel:
		return e.order(world.CancelStop{})
	case c.In != "":
	case reason == "cancel" || reason == "off":
		return errors.New("to call a countdown off, use: stop --cancel")
	case len(c.Reason) > 0 && (c.Reason[0] == "in" || isLength(c.Reason[0])):
		// Either would otherwise be the reason for a stop with no warning.
		return errors.New("to count down, use --in, as in: stop --in 2m")
	default:
		return e.order(world.Stop{Reason: reason})
	}
	wait, err := time.ParseDuration(c.In)
	if err != nil || wait < 0 || wait > limit.LongestStop {
		return fmt.Errorf("--in must be a length of time such as 30s, 2m or 1h, and at most %.0fh, not %q", limit.LongestStop.Hours(), c.In)
	}
	return e.order(world.Stop{In: wait, Reason: c.Reason.String()})
}

func isLength(word string) bool {
	_, err := time.ParseDuration(word)
	return err == nil
}

func stopsAtOnce(c command) bool {
	stop, ok := c.(*stopCommand)
	return ok && stop.In == "" && !stop.Cancel
}

// awaitStop lets a script follow "stop" with a command that needs the server gone.
func (f Folder) awaitStop(ctx context.Context) error {
	for deadline := time.Now().Add(limit.StopWait); f.claimed(); time.Sleep(claimRetry) {
		if ctx.Err() != nil || time.Now().After(deadline) {
			return errors.New("the server was told to stop, but it is running still, or again; see its log")
		}
	}
	return nil
}
