package mud

import (
	"barnmud/mud/passhash"
	"barnmud/world/limit"
)

// hasher makes and checks password hashes, a few at a time. A caller that is
// waiting for its turn gives up with errClosed once stop is closed.
type hasher struct{ turns chan struct{} }

func newHasher() hasher { return hasher{make(chan struct{}, limit.HashesAtOnce)} }

func (h hasher) inTurn(stop <-chan struct{}, work func()) error {
	select {
	case h.turns <- struct{}{}:
		defer func() { <-h.turns }()
		work()
		return nil
	case <-stop:
		return errClosed
	}
}

func (h hasher) hash(stop <-chan struct{}, password string) (hash string, err error) {
	err = h.inTurn(stop, func() { hash = passhash.Usual.Hash(password) })
	return hash, err
}

func (h hasher) check(stop <-chan struct{}, hash, password string) (right bool, err error) {
	err = h.inTurn(stop, func() { right = passhash.Matches(hash, password) })
	return right, err
}
