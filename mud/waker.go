package mud

import "time"

// waker wakes a crowd's sessions a handful at a time. Go polls no socket while goroutines
// wait to run, so waking hundreds at once would hold up every command until the last had
// been written to. It belongs to the world goroutine.
type waker struct {
	asleep []*outbox
	// woken is how many of asleep have been.
	woken int
	// due is nil unless some are waiting.
	due   <-chan time.Time
	pause *time.Timer
	// busy is true if the world has had a request since the last handful.
	busy bool
}

const (
	// A handful, by weight, takes a little longer to write to than a pause lasts. With a
	// smaller one, a quick machine sits idle while the crowd waits.
	handful    = 108
	wakerPause = time.Millisecond
	// A handful grows with the crowd, so that a shout to a full server is not slow to arrive.
	handfulShare = 25
)

func newWaker() *waker { return &waker{pause: time.NewTimer(0)} }

func (w *waker) add(o *outbox) {
	if w.asleep = append(w.asleep, o); w.due == nil {
		w.rest()
	}
}

func (w *waker) rest() {
	w.pause.Reset(wakerPause)
	w.due, w.busy = w.pause.C, false
}

// wakeSome wakes the next handful, or everyone if there are no commands to hold up.
func (w *waker) wakeSome() {
	room := max(handful, len(w.asleep)/handfulShare)
	for ; w.woken < len(w.asleep); w.woken++ {
		if room <= 0 && w.busy {
			w.rest()
			return
		}
		o := w.asleep[w.woken]
		o.wakeUp()
		room, w.asleep[w.woken] = room-o.weight(), nil
	}
	w.asleep, w.woken, w.due = w.asleep[:0], 0, nil
}
