package mud

import (
	"sync"

	"barnmud/world/msg"
)

// sessionSet holds the live sessions, so that the server's end can reach them.
type sessionSet struct {
	mu       sync.Mutex
	outboxes map[*outbox]struct{}
	closed   bool
	live     sync.WaitGroup
}

// add reports false if the server has ended.
func (set *sessionSet) add(o *outbox) bool {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.closed {
		return false
	}
	if set.outboxes == nil {
		set.outboxes = map[*outbox]struct{}{}
	}
	set.outboxes[o] = struct{}{}
	set.live.Add(1)
	return true
}

func (set *sessionSet) remove(o *outbox) {
	set.mu.Lock()
	defer set.mu.Unlock()
	delete(set.outboxes, o)
	set.live.Done()
}

func (set *sessionSet) closeAll(farewell string) {
	set.mu.Lock()
	set.closed = true
	for o := range set.outboxes {
		o.discardHeld()
		o.post(msg.Text(msg.Danger, farewell), msg.Close{ComeBack: true})
	}
	set.mu.Unlock()
	set.live.Wait()
}
