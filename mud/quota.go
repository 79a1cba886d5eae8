package mud

import (
	"maps"
	"slices"
	"sync"
	"time"

	"barnmud/world"
	"barnmud/world/limit"
)

// guessKey is whose password is being guessed, and from where.
type guessKey struct {
	player  world.PlayerID
	address addressKey
}

// window allows each key so many events in any stretch of time.
type window[Key comparable] struct {
	most   int
	length time.Duration

	mu     sync.Mutex
	events map[Key][]time.Time
	swept  time.Time
}

func newSignupWindow() *window[addressKey] {
	return &window[addressKey]{most: limit.SignupsPerWindow, length: limit.SignupWindow, events: map[addressKey][]time.Time{}}
}

func newGuessWindow() *window[guessKey] {
	return &window[guessKey]{most: limit.WrongPasswords, length: limit.WrongPasswordWindow, events: map[guessKey][]time.Time{}}
}

// take counts an event, or reports false if the key has had its share.
func (w *window[Key]) take(key Key) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	expired := func(event time.Time) bool { return now.Sub(event) >= w.length }
	if expired(w.swept) {
		maps.DeleteFunc(w.events, func(_ Key, events []time.Time) bool {
			return len(events) == 0 || expired(events[len(events)-1])
		})
		w.swept = now
	}
	events := slices.DeleteFunc(w.events[key], expired)
	allowed := len(events) < w.most
	if allowed {
		events = append(events, now)
	}
	w.events[key] = events
	return allowed
}

// giveBack undoes a take that turned out not to count.
func (w *window[Key]) giveBack(key Key) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if events := w.events[key]; len(events) > 0 {
		w.events[key] = events[:len(events)-1]
	}
}
