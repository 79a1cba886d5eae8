package main

import (
	"io"
	"log/slog"
	"sync"
	"time"

	"barnmud/world/limit"
)

// logQueue stands between the log and its reader, so that no writer ever waits
// for one that has stalled.
type logQueue struct {
	to io.Writer
	// wake has room for one signal. Closing it ends run, which then closes done.
	wake, done chan struct{}

	mu sync.Mutex
	// lines are kept apart, so that each is one write, and stays whole in a pipe
	// that others write to.
	lines         []string
	size, dropped int
	closed        bool
}

func newLogQueue(to io.Writer) *logQueue {
	return &logQueue{to: to, wake: make(chan struct{}, 1), done: make(chan struct{})}
}

// Write takes one whole line, or drops it.
func (q *logQueue) Write(line []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.size+len(line) > limit.LogBytes {
		q.dropped++
	} else {
		q.add(string(line))
	}
	return len(line), nil
}

// writeLast is for the reason that the server stops, which is never dropped.
func (q *logQueue) writeLast(text string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.add(text)
}

func (q *logQueue) add(line string) {
	if q.closed {
		return
	}
	q.lines, q.size = append(q.lines, line), q.size+len(line)
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// run writes until flush is called, and tells log of what was dropped.
func (q *logQueue) run(log *slog.Logger) {
	defer close(q.done)
	for range q.wake {
		q.mu.Lock()
		lines, dropped := q.lines, q.dropped
		q.lines, q.size, q.dropped = nil, 0, 0
		q.mu.Unlock()
		if dropped > 0 {
			log.Warn("the log's reader fell behind, so lines were dropped", "lines", dropped)
		}
		for _, line := range lines {
			_, _ = io.WriteString(q.to, line) // there is nowhere to tell of a failure
		}
	}
}

// flush takes no more lines, and waits a while for the rest to be written.
func (q *logQueue) flush() {
	q.mu.Lock()
	q.closed = true
	close(q.wake)
	q.mu.Unlock()
	select {
	case <-q.done:
	case <-time.After(limit.LogFlush):
	}
}
