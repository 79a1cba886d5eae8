package mud

import (
	"sync"

	"barnmud/world"
	"barnmud/world/msg"
)

// returnedMail waits for the world. It has a list of its own, as the sessions that
// a stop ends hand theirs back after the inbox has been closed.
type returnedMail struct {
	mu      sync.Mutex
	waiting []world.ReturnMail
}

// ReturnMail gives the player back what the door could not deliver, with what it
// was never given. It is called from the function that finishes Play.
func (s *Session) ReturnMail(undelivered []msg.Mail) {
	if s.player == 0 {
		return
	}
	// After this the world has seen the session leave, and sends it no more.
	inspect(s.server, (*world.World).Online)
	mail := append(undelivered, s.outbox.untakenMail()...) //nolint:gocritic // the caller is done with it
	if len(mail) == 0 {
		return
	}
	// The player may have been renamed.
	c, _ := s.server.character(s.player)
	if c == nil {
		return
	}
	returned := &s.server.returned
	returned.mu.Lock()
	returned.waiting = append(returned.waiting, world.ReturnMail{Player: c.ID, Name: c.Name, Mail: mail})
	returned.mu.Unlock()
	s.server.submit(request{call: (*loop).takeReturnedMail})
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

// Hold counts a session that waits for its client to come back. It fails if the
// address, or the server, has too many of those.
func (s *Server) Hold(visitor Visitor) (release func(), err error) {
	return s.held.take(visitor, false)
}
