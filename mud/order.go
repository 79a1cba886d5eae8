package mud

import (
	"errors"

	"barnmud/mud/passhash"
	"barnmud/world"
	"barnmud/world/msg"
)

var errUnsure = errors.New("the server stopped or restarted its world before it answered; see the audit log for whether this was done")

// Order has the world carry out an admin's deed, and returns the outcome once
// it is saved.
func (s *Server) Order(by string, order world.Order) (string, error) {
	id, o := world.SessionID(s.lastSession.Add(1)), newOutbox(func() {})
	s.submit(request{call: func(l *loop) { l.listen(id, o, world.AdminOrder{Session: id, By: by, Order: order}) }})
	defer s.submit(request{call: func(l *loop) { l.ignore(id) }})
	select {
	case <-o.wake:
	case <-s.stopped:
	}
	for _, m := range o.take(nil) {
		if verdict, ok := m.(msg.Result); ok && verdict.Failed {
			return "", errors.New(verdict.Text)
		} else if ok {
			return verdict.Text, nil
		}
	}
	return "", errUnsure
}

// Who lists the players who are online.
func (s *Server) Who() []world.Presence { return inspect(s, (*world.World).Who) }

// HashPassword returns the hash to store for a password.
func (s *Server) HashPassword(password string) (hash string, err error) {
	if !s.hasher.inTurn(asker{}, s.stopped, func() { hash = passhash.Usual.Hash(password) }) {
		return "", errClosed
	}
	return hash, nil
}

// FinishChores returns once every earlier order has done all its work.
func (s *Server) FinishChores() error {
	_, err := s.Order("", world.FinishChores{})
	return err
}

// SaveAll returns once the store holds all that has happened so far.
func (s *Server) SaveAll() error {
	_, err := s.Order("", world.SaveAll{})
	return err
}
