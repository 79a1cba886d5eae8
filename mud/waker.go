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
	// requests is how many the world has had since the last handful.
	requests int
}

const (
	// A handful, by weight, is about what two cores can write in a pause. Each request uses
	// up some of that time, but a crowd always gets half.
	handful       = 240
	leastHandful  = handful / 2
	requestWeight = 12
	wakerPause    = time.Millisecond
	// A handful grows with the crowd, so that a shout to a full server is not slow to arrive.
	handfulShare = 12
)

func newWaker() *waker { return &waker{pause: time.NewTimer(0)} }

func (w *waker) add(o *outbox) {
	if w.asleep = append(w.asleep, o); w.due == nil {
		w.rest()
	}
}

func (w *waker) rest() {
	w.pause.Reset(wakerPause)
	w.due, w.requests = w.pause.C, 0
}

// wakeSome wakes the next handful, or everyone if there are no commands to hold up.
func (w *waker) wakeSome() {
	room := max(handful-w.requests*requestWeight, leastHandful, len(w.asleep)/handfulShare)
	for ; w.woken < len(w.asleep); w.woken++ {
		if room <= 0 && w.requests > 0 {
			w.rest()
			return
		}
		o := w.asleep[w.woken]
		o.wakeUp()
		room, w.asleep[w.woken] = room-o.weight(), nil
	}
	w.asleep, w.woken, w.due = w.asleep[:0], 0, nil
}
