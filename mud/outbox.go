package mud

import (
	"slices"
	"sync"
	"time"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

// outbox is one listener's queue. Any goroutine may add to it without waiting;
// the session takes from it.
type outbox struct {
	wake chan struct{}
	// abort cuts the connection without blocking.
	abort func()
	// Encrypted is set, if at all, before the first message.
	Encrypted bool

	mu    sync.Mutex
	ready []msg.Message
	// held waits for a commit, or behind something that does.
	held       []heldMessage
	bytes      int
	overflowed bool
	// mail is what an overflow must not lose.
	mail []msg.Mail
	// goodbye cuts off a client that will not take its last output.
	goodbye *time.Timer
}

type heldMessage struct {
	until   world.Commit
	message msg.Message
}

func newOutbox(abort func()) *outbox {
	return &outbox{wake: make(chan struct{}, 1), abort: abort}
}

// deliver queues a step's messages, and reports whether the session should now
// be woken.
func (o *outbox) deliver(deliveries []world.Delivery, until world.Commit) (due bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, d := range deliveries {
		o.add(d.Message, until)
	}
	return o.due()
}

// Post queues messages that wait for no commit.
func (o *outbox) Post(messages ...msg.Message) {
	o.mu.Lock()
	defer o.unlock()
	for _, m := range messages {
		o.add(m, notHeld)
	}
}

// Dismiss ends the session with a reason.
func (o *outbox) Dismiss(reason string) { o.Post(msg.Text(msg.Danger, reason), msg.Close{}) }

// Wake has a token whenever there may be something to take.
func (o *outbox) Wake() <-chan struct{} { return o.wake }

// weight is what a write to the listener costs, in the units of a handful.
func (o *outbox) weight() int {
	if o.Encrypted {
		return 7
	}
	return 4
}

func (o *outbox) due() bool { return len(o.ready) > 0 || o.overflowed }

// unlock wakes the session if there is something for it.
func (o *outbox) unlock() {
	due := o.due()
	o.mu.Unlock()
	if due {
		o.wakeUp()
	}
}

func (o *outbox) wakeUp() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

func (o *outbox) add(m msg.Message, until world.Commit) {
	if o.overflowed {
		o.keepMail(m)
		return
	}
	switch o.bytes += m.Size(); {
	case o.bytes > limit.QueueBytes:
		o.keepMail(o.ready...)
		for _, held := range o.held {
			o.keepMail(held.message)
		}
		o.keepMail(m)
		o.overflowed, o.ready, o.held = true, nil, nil
		// Closing a socket can wait for its reader to wake.
		go o.abort()
	case until != notHeld || len(o.held) > 0:
		o.held = append(o.held, heldMessage{until, m})
	default:
		o.makeReady(m)
	}
}

func (o *outbox) keepMail(messages ...msg.Message) {
	for _, m := range messages {
		if mail, ok := m.(msg.Mail); ok && len(o.mail) < limit.WaitingNotes {
			o.mail = append(o.mail, mail)
		}
	}
}

// untakenMail is for a session that has ended.
func (o *outbox) untakenMail() []msg.Mail {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.keepMail(o.ready...)
	return o.mail
}

func (o *outbox) makeReady(m msg.Message) {
	o.ready = append(o.ready, m)
	if _, closing := m.(msg.Close); closing && o.goodbye == nil {
		o.goodbye = time.AfterFunc(limit.Goodbye, o.abort)
	}
}

// release lets go of what waited for the commits up to done.
func (o *outbox) release(done world.Commit) {
	o.mu.Lock()
	defer o.unlock()
	n := 0
	for ; n < len(o.held) && o.held[n].until <= done; n++ {
		o.makeReady(o.held[n].message)
	}
	o.held = slices.Delete(o.held, 0, n)
}

// discardHeld forgets what waits for a commit that will never finish.
func (o *outbox) discardHeld() {
	o.mu.Lock()
	defer o.unlock()
	o.held = nil
}

func (o *outbox) take(spare []msg.Message) []msg.Message {
	o.mu.Lock()
	defer o.mu.Unlock()
	taken := o.ready
	o.ready = spare
	for _, m := range taken {
		o.bytes -= m.Size()
	}
	return taken
}

func (o *outbox) retire() (dropped bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.goodbye != nil {
		o.goodbye.Stop()
	}
	return o.overflowed
}
