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
	result, ok := exchange[msg.Result](s, func(session world.SessionID) world.Input {
		return world.AdminOrder{Session: session, By: by, Order: order}
	})
	switch {
	case !ok:
		return "", errUnsure
	case result.Failed:
		return "", errors.New(result.Text)
	}
	return result.Text, nil
}

// exchange gives the world an input that is answered by one message, and returns that once
// it is saved. It reports false if the world stopped or was rebuilt first.
func exchange[Answer msg.Message](s *Server, input func(world.SessionID) world.Input) (answer Answer, ok bool) {
	link := s.NewLink(func() {})
	link.Enter(input(link.ID))
	defer link.Leave()
	select {
	case <-link.wake:
	case <-s.stopped:
	}
	for _, m := range link.take(nil) {
		if answer, ok = m.(Answer); ok {
			break
		}
	}
	return answer, ok
}

// Who lists the players who are online.
func (s *Server) Who() []world.Presence { return inspect(s, (*world.World).Who) }

// SaveAll returns once the store holds all that has happened so far.
func (s *Server) SaveAll() error {
	_, err := s.Order("", world.SaveAll{})
	return err
}
