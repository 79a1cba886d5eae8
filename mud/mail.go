package mud

import (
	"sync"

	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// returnedMail waits for the world. It has a list of its own, as the sessions that
// a stop ends hand theirs back after the inbox has been closed.
type returnedMail struct {
	mu      sync.Mutex
	waiting []world.ReturnMail
}

// ReturnMail gives the player back what the transport could not deliver, with
// what it was never given. It is called after Leave.
func (k *Link) ReturnMail(player record.PlayerID, undelivered []msg.Mail) {
	// After this the world has seen the session leave, and sends it no more.
	inspect(k.server, (*world.World).Online)
	mail := append(undelivered, k.untakenMail()...) //nolint:gocritic // the caller is done with it
	if len(mail) == 0 {
		return
	}
	// The player may have been renamed.
	c, _ := k.server.store.Accounts().WithID(player)
	if c == nil {
		return
	}
	returned := &k.server.returned
	returned.mu.Lock()
	returned.waiting = append(returned.waiting, world.ReturnMail{Player: c.ID, Name: c.Name, Mail: mail})
	returned.mu.Unlock()
	k.server.submit(request{call: (*loop).takeReturnedMail})
}

func (l *loop) takeReturnedMail() {
	returned := &l.server.returned
	returned.mu.Lock()
	waiting := returned.waiting
	returned.waiting = nil
	returned.mu.Unlock()
	for _, in := range waiting {
		l.step(in)
	}
}
