package mud

import (
	"errors"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/record"
)

// notHeld stands for the commit of a step that waits for none.
const notHeld world.Commit = 0

// batch is the work of every step since the last transaction began. It is
// bounded by the sessions, each of which has one command in flight.
type batch struct {
	number  world.Commit
	changes []record.Change
	// savers counts the steps that the changes came from.
	savers int
	reads  []world.Read
}

type commitResult struct {
	number           world.Commit
	answers          []world.Input
	saveErr, readErr error
	// unreadable is a record that a read could not use. Only its reader is affected.
	unreadable error
}

// committer does the world's disk work on a goroutine of its own, a batch at a
// time. Only run is called there; the rest is the world goroutine's.
type committer struct {
	store    *store.Store
	observer Observer
	batches  chan batch
	results  chan commitResult
	next     batch
	busy     bool
	// changed is the latest commit with any change, and done the latest on disk.
	changed, done world.Commit
	// gap is set from the start of a shared commit until commitGap has passed.
	gap      <-chan time.Time
	gapTimer *time.Timer
	// spare is the memory of the last batch's changes.
	spare []record.Change
}

func newCommitter(s *store.Store, observer Observer) *committer {
	return &committer{store: s, observer: observer, batches: make(chan batch, 1), results: make(chan commitResult, 1), next: batch{number: 1}, gapTimer: time.NewTimer(0)}
}

// add queues a step's work, and returns the commit that its messages wait for.
func (c *committer) add(effects *world.Effects) world.Commit {
	c.next.reads = append(c.next.reads, effects.Reads...)
	if len(effects.Save) == 0 {
		return c.awaited(effects.Awaits)
	}
	c.next.changes, c.changed = append(c.next.changes, effects.Save...), c.next.number
	c.next.savers++
	return c.changed
}

// awaited returns the commit after which all changes up to the given one are on disk.
func (c *committer) awaited(commit world.Commit) world.Commit {
	if commit = min(commit, c.changed); commit > c.done {
		return commit
	}
	return notHeld
}

// commitGap is the least time from the start of a commit that several steps share to the
// next one's. A commit costs much the same for one record as for ten, so on a busy server
// this saves most of the work, and on a quiet one it delays nothing.
const commitGap = 15 * time.Millisecond

// start hands over the next batch, if there is one and the last is done.
func (c *committer) start() {
	if c.busy || len(c.next.changes)+len(c.next.reads) == 0 {
		return
	}
	if c.next.savers > 1 {
		c.gapTimer.Reset(commitGap)
		c.gap = c.gapTimer.C
	}
	c.batches <- c.next
	c.next, c.spare, c.busy = batch{number: c.next.number + 1, changes: c.spare[:0]}, c.next.changes, true
}

func (c *committer) run() {
	for b := range c.batches {
		c.results <- c.perform(b)
	}
}

func (c *committer) perform(b batch) commitResult {
	result := commitResult{number: b.number}
	if len(b.changes) > 0 {
		began := time.Now()
		result.saveErr = c.store.Commit(b.changes)
		record.Recycle(b.changes)
		if c.observer != nil {
			c.observer.Commit(time.Since(began))
		}
	}
	if result.saveErr != nil || len(b.reads) == 0 {
		return result
	}
	result.readErr = c.store.Glance(func(v store.View) error {
		result.answers, result.unreadable = nil, nil
		for _, read := range b.reads {
			answer, err := read(v)
			if errors.Is(err, store.ErrBadRecord) {
				result.unreadable = err
			} else if err != nil {
				return err
			}
			result.answers = append(result.answers, answer)
		}
		return nil
	})
	return result
}
