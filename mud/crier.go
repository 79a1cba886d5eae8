package mud

import (
	"runtime"
	"sync/atomic"
	"time"

	"barnmud/world/limit"
)

// crier wakes a crowd's sessions a handful at a time, on a goroutine of its own.
// Waking hundreds at once would take every core until the last was written to,
// and hold up the commands of everyone else. Nothing is delayed while there are
// no such commands.
type crier struct {
	asleep chan *outbox
	// busy is set whenever the world has had other work since the last handful.
	busy atomic.Bool
}

const (
	// wokenAtOnce is how many of one step's listeners need no crier: enough for
	// two places that are not crowded.
	wokenAtOnce = 2 * limit.Crowd
	// A handful is a share of those who wait, so that even for a shout to a
	// full server the pauses come to no more than a fifth of a second.
	leastHandful, handfulShare = 16, 50
	crierPause                 = time.Millisecond
)

func newCrier() *crier { return &crier{asleep: make(chan *outbox, limit.Connections)} }

// add never waits.
func (c *crier) add(o *outbox) {
	select {
	case c.asleep <- o:
	default:
		o.rouse()
	}
}

func (c *crier) stop() { close(c.asleep) }

func (c *crier) run() {
	woken := 0
	for o := range c.asleep {
		o.rouse()
		if woken++; woken < max(leastHandful, len(c.asleep)/handfulShare) {
			continue
		}
		if woken = 0; c.busy.Swap(false) {
			time.Sleep(crierPause)
		} else {
			runtime.Gosched()
		}
	}
}
