package mud

import (
	"errors"

	"barnmud/world"
	"barnmud/world/msg"
)

var errUnsure = errors.New("the server stopped or restarted its world before it answered; see the audit log for whether this was done")

// Order has the world carry out an admin's order, and returns the outcome once
// it is saved.
func (s *Server) Order(by string, order world.Order) (string, error) {
	link := s.NewLink(func() {})
	link.Enter(world.AdminOrder{Session: link.ID, By: by, Order: order})
	defer link.Leave()
	select {
	case <-link.wake:
	case <-s.stopped:
	}
	for _, m := range link.take(nil) {
		if result, ok := m.(msg.Result); ok && result.Failed {
			return "", errors.New(result.Text)
		} else if ok {
			return result.Text, nil
		}
	}
	return "", errUnsure
}

// Who lists the players who are online.
func (s *Server) Who() []world.Presence { return inspect(s, (*world.World).Who) }

// SaveAll returns once the store holds all that has happened so far.
func (s *Server) SaveAll() error {
	_, err := s.Order("", world.SaveAll{})
	return err
}
