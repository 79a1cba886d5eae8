package session

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// quota allows each asker so many events in any stretch of time.
type quota[Who comparable] struct {
	most   int
	length time.Duration

	mu     sync.Mutex
	events map[Who][]time.Time
	swept  time.Time
}

func newQuota[Who comparable](most int, length time.Duration) *quota[Who] {
	return &quota[Who]{most: most, length: length, events: map[Who][]time.Time{}}
}

// take counts an event, or reports false if the asker has had its share.
func (q *quota[Who]) take(who Who) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	expired := func(event time.Time) bool { return now.Sub(event) >= q.length }
	if expired(q.swept) {
		maps.DeleteFunc(q.events, func(_ Who, events []time.Time) bool {
			return len(events) == 0 || expired(events[len(events)-1])
		})
		q.swept = now
	}
	events := slices.DeleteFunc(q.events[who], expired)
	allowed := len(events) < q.most
	if allowed {
		events = append(events, now)
	}
	q.events[who] = events
	return allowed
}

// spent reports whether the asker has had its share, and counts nothing.
func (q *quota[Who]) spent(who Who) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	events := q.events[who]
	return len(events) >= q.most && time.Since(events[0]) < q.length
}

// giveBack undoes a take that turned out not to count.
func (q *quota[Who]) giveBack(who Who) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if events := q.events[who]; len(events) > 0 {
		q.events[who] = events[:len(events)-1]
	}
}
