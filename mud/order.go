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

// Who lists the players who are online.
func (s *Server) Who() []world.Presence { return inspect(s, (*world.World).Who) }

// PlannedStop returns nil unless a stop is being counted down.
func (s *Server) PlannedStop() *world.StopPlan { return inspect(s, (*world.World).PlannedStop) }

// SaveAll returns once the store holds all that has happened so far.
func (s *Server) SaveAll() error {
	_, err := s.Order("", world.SaveAll{})
	return err
}
