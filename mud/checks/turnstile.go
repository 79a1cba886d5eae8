package checks

import (
	"context"
	"slices"
	"sync"
	"time"
)

// turnstile lets one through at a time: whoever is likely to be quickest, allowing for how
// long the others have waited.
type turnstile struct {
	mu   sync.Mutex
	held bool
	// line is in the order of passing.
	line []*waiter
}

type waiter struct {
	due  time.Time
	pass chan struct{}
}

// patience is how many times its own length a job lets later, shorter ones go ahead of it.
const patience = 100

// enter waits for the turn of a job of some length. Unless it fails, leave must follow.
func (t *turnstile) enter(ctx context.Context, length time.Duration) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	w := &waiter{due: time.Now().Add(patience * length), pass: make(chan struct{})}
	t.mu.Lock()
	if t.held {
		place := len(t.line)
		for place > 0 && t.line[place-1].due.After(w.due) {
			place--
		}
		t.line = slices.Insert(t.line, place, w)
	} else {
		t.held = true
		close(w.pass)
	}
	t.mu.Unlock()
	select {
	case <-w.pass:
		return nil
	case <-ctx.Done():
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if place := slices.Index(t.line, w); place >= 0 {
		t.line = slices.Delete(t.line, place, place+1)
	} else {
		t.passOn()
	}
	return context.Cause(ctx)
}

func (t *turnstile) leave() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.passOn()
}

func (t *turnstile) passOn() {
	if t.held = len(t.line) > 0; t.held {
		close(t.line[0].pass)
		t.line = slices.Delete(t.line, 0, 1)
	}
}

// wantedBefore reports whether anyone waits who would pass before a new job of some length.
func (t *turnstile) wantedBefore(length time.Duration) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.line) > 0 && t.line[0].due.Before(time.Now().Add(patience*length))
}
