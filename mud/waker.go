package mud

import (
	"runtime"
	"sync/atomic"
	"time"

	"barnmud/world/limit"
)

// waker wakes a crowd's sessions a handful at a time, on a goroutine of its own.
// Waking hundreds at once would take every core until the last was written to,
// and hold up the commands of everyone else. Nothing is delayed while there are
// no such commands.
type waker struct {
	asleep chan *outbox
	// busy is set whenever the world has had other work since the last handful.
	busy atomic.Bool
}

const (
	// wokenAtOnce is how many of one step's listeners need no waker: enough for
	// two places that are not crowded.
	wokenAtOnce = 2 * limit.Crowd
	// A handful is a share of those who wait, so that even for a shout to a
	// full server the pauses come to no more than a fifth of a second.
	leastHandful, handfulShare = 16, 50
	wakerPause                 = time.Millisecond
)

func newWaker() *waker { return &waker{asleep: make(chan *outbox, limit.Connections)} }

// add never waits.
func (c *waker) add(o *outbox) {
	select {
	case c.asleep <- o:
	default:
		o.wakeUp()
	}
}

func (c *waker) stop() { close(c.asleep) }

func (c *waker) run() {
	woken := 0
	for o := range c.asleep {
		o.wakeUp()
		if woken++; woken < max(leastHandful, len(c.asleep)/handfulShare) {
			continue
		}
		if woken = 0; c.busy.Swap(false) {
			time.Sleep(wakerPause)
		} else {
			runtime.Gosched()
		}
	}
}
