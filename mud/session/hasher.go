package session

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"barnmud/mud/gate"
	"barnmud/mud/passhash"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// asker is who wants a hash: from where, and for which character. All of an
// address's newcomers are player 0.
type asker struct {
	player  record.PlayerID
	address gate.Household
}

// hasher gives out turns to make or check a password hash, a few at a time. The
// next goes to the address that has asked least of late, and within that to the
// character, so a flood waits behind everyone who is not part of it.
type hasher struct {
	mu      sync.Mutex
	working int
	// waiting is in order of arrival.
	waiting []*turn

	byAddress map[gate.Household]int
	byAsker   map[asker]int
	// countedSince is when those counts last began afresh.
	countedSince time.Time
}

type turn struct {
	asker
	come chan struct{}
}

// inTurn runs work, or reports false if stop is closed before its turn comes.
func (h *hasher) inTurn(who asker, stop <-chan struct{}, work func()) bool {
	t := h.ask(who)
	defer h.leave(t)
	select {
	case <-t.come:
		work()
		return true
	case <-stop:
		return false
	}
}

func (h *hasher) ask(who asker) *turn {
	h.mu.Lock()
	defer h.mu.Unlock()
	if time.Since(h.countedSince) >= limit.HashMemory {
		h.byAddress, h.byAsker, h.countedSince = map[gate.Household]int{}, map[asker]int{}, time.Now()
		for _, t := range h.waiting {
			h.count(t.asker)
		}
	}
	h.count(who)
	t := &turn{who, make(chan struct{})}
	h.waiting = append(h.waiting, t)
	h.callNext()
	return t
}

func (h *hasher) queued() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.waiting)
}

func (h *hasher) count(who asker) {
	h.byAddress[who.address]++
	h.byAsker[who]++
}

// leave gives up a place in the queue, or a turn that has come.
func (h *hasher) leave(t *turn) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.dequeue(t) {
		h.working--
		h.callNext()
	}
}

func (h *hasher) dequeue(t *turn) (found bool) {
	at := slices.Index(h.waiting, t)
	if at >= 0 {
		h.waiting = slices.Delete(h.waiting, at, at+1)
	}
	return at >= 0
}

func (h *hasher) callNext() {
	if h.working == limit.HashesAtOnce || len(h.waiting) == 0 {
		return
	}
	next := slices.MinFunc(h.waiting, func(a, b *turn) int {
		return cmp.Or(h.byAddress[a.address]-h.byAddress[b.address], h.byAsker[a.asker]-h.byAsker[b.asker])
	})
	h.dequeue(next)
	h.working++
	close(next.come)
}

// inHashingTurn waits for a turn, and has work done in it. The work runs on a
// goroutine of its own, so that a client who will not read cannot hold the turn.
func (s *Session) inHashingTurn(who asker, work func()) error {
	if ahead := s.host.hasher.queued(); ahead >= limit.HashesWorthMention {
		s.say(msg.Faint, "The server has "+limit.Spell(ahead)+" other passwords to check. Please wait; there is no need to connect again.")
	}
	resumeClock := s.pauseLoginClock()
	stop, done, worked := make(chan struct{}), make(chan struct{}), false
	go func() {
		defer close(done)
		defer s.containPanic()
		defer resumeClock()
		worked = s.host.hasher.inTurn(who, stop, work)
	}()
	err := s.waitFor(done)
	close(stop)
	if <-done; err == nil && !worked {
		return errClosed
	}
	return err
}

// HashPassword returns the hash to store for a password that an admin has set.
func (h *Host) HashPassword(ctx context.Context, password string) (hash string, err error) {
	h.hasher.inTurn(asker{}, ctx.Done(), func() { hash = passhash.Usual.Hash(password) })
	return hash, ctx.Err()
}
