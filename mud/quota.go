package mud

import (
	"maps"
	"slices"
	"sync"
	"time"

	"barnmud/world/limit"
)

// quota allows each key so many events in any stretch of time.
type quota[Key comparable] struct {
	most   int
	length time.Duration

	mu     sync.Mutex
	events map[Key][]time.Time
	swept  time.Time
}

func newSignupQuota() *quota[addressKey] {
	return &quota[addressKey]{most: limit.SignupsPerWindow, length: limit.SignupWindow, events: map[addressKey][]time.Time{}}
}

func newGuessQuota() *quota[asker] {
	return &quota[asker]{most: limit.WrongPasswords, length: limit.WrongPasswordWindow, events: map[asker][]time.Time{}}
}

// take counts an event, or reports false if the key has had its share.
func (q *quota[Key]) take(key Key) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	expired := func(event time.Time) bool { return now.Sub(event) >= q.length }
	if expired(q.swept) {
		maps.DeleteFunc(q.events, func(_ Key, events []time.Time) bool {
			return len(events) == 0 || expired(events[len(events)-1])
		})
		q.swept = now
	}
	events := slices.DeleteFunc(q.events[key], expired)
	allowed := len(events) < q.most
	if allowed {
		events = append(events, now)
	}
	q.events[key] = events
	return allowed
}

// spent reports whether the key has had its share, and counts nothing.
func (q *quota[Key]) spent(key Key) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	events := q.events[key]
	return len(events) >= q.most && time.Since(events[0]) < q.length
}

// giveBack undoes a take that turned out not to count.
func (q *quota[Key]) giveBack(key Key) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if events := q.events[key]; len(events) > 0 {
		q.events[key] = events[:len(events)-1]
	}
}
