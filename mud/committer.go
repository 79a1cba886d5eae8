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
	reads   []world.Read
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
	// gap is set from the start of a commit with changes until commitGap has passed.
	gap <-chan time.Time
}

func newCommitter(s *store.Store, observer Observer) *committer {
	return &committer{store: s, observer: observer, batches: make(chan batch, 1), results: make(chan commitResult, 1), next: batch{number: 1}}
}

// add queues a step's work, and returns the commit that its messages wait for.
func (c *committer) add(effects *world.Effects) world.Commit {
	c.next.reads = append(c.next.reads, effects.Reads...)
	if len(effects.Save) == 0 {
		return c.awaited(effects.Awaits)
	}
	c.next.changes, c.changed = append(c.next.changes, effects.Save...), c.next.number
	return c.changed
}

// awaited returns the commit after which all changes up to the given one are on disk.
func (c *committer) awaited(commit world.Commit) world.Commit {
	if commit = min(commit, c.changed); commit > c.done {
		return commit
	}
	return notHeld
}

// commitGap is the least time from one commit's start to the next's. A commit
// costs much the same for one record as for ten, so on a busy server this saves
// most of the work, and on a quiet one it delays nothing.
const commitGap = 4 * time.Millisecond

// start hands over the next batch, if there is one and the last is done.
func (c *committer) start() {
	if !c.busy && len(c.next.changes)+len(c.next.reads) > 0 {
		c.batches <- c.next
		if len(c.next.changes) > 0 {
			c.gap = time.After(commitGap)
		}
		c.next, c.busy = batch{number: c.next.number + 1}, true
	}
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
		if c.observer != nil {
			c.observer.Commit(time.Since(began))
		}
	}
	if result.saveErr != nil || len(b.reads) == 0 {
		return result
	}
	result.readErr = c.store.View(func(v store.View) error {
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
