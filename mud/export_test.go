package mud

import (
	"barnmud/store"
	"barnmud/world"
)

// These are for the tests that need sessions too, and so lie outside the package.

const CommitGap = commitGap

var NewTestServer = newTestServer

func (s *Server) Store() *store.Store { return s.store }

// UseDice is called before Run.
func (s *Server) UseDice(dice world.Dice) error {
	s.loop.dice = dice
	return s.loop.buildWorld()
}
