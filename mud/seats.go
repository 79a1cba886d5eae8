package mud

import (
	"errors"
	"fmt"
	"sync"

	"barnmud/world/limit"
)

// The reasons for which a newcomer is turned away.
var (
	errServerFull  = errors.New("the server is full, at its limit of " + limit.Spell(limit.Connections) + " connections")
	errOutOfFiles  = errors.New("the server is full, at the limit that its system sets on connections")
	errAddressFull = errors.New("your address is at its limit of " + limit.Spell(limit.ConnectionsPerAddress) + " connections")
)

// seats counts connections, in all and by address, across every door.
type seats struct {
	mu        sync.Mutex
	total     int
	byAddress map[addressKey]int
	// affordable is the total that file descriptors allow, or 0 if there are enough.
	affordable int
}

// spareDescriptors are kept from players: for the store, the listeners, admins
// and their backups, and for accepting a newcomer in order to say no.
const spareDescriptors = 64

// fitSeatsToDescriptors has seats run out before descriptors do. With none left,
// a newcomer could not be accepted, and would hang in the backlog.
func (s *Server) fitSeatsToDescriptors() {
	const enough = limit.Connections + spareDescriptors
	if files := descriptorLimit(); files < enough {
		s.seats.affordable = max(1, files-min(spareDescriptors, files/2))
		s.log.Warn("the limit on open files lowers the limit on connections", "files", files,
			"connections", s.seats.affordable, "remedy", fmt.Sprintf("raise ulimit -n to %d", enough))
	}
}

// take counts a connection. One with no address is counted only in the total, and
// a forwarded one, whose proxy is in that, only by address. It returns the
// function that frees the seat, which may be called twice.
func (s *seats) take(visitor Visitor, forwarded bool) (free func(), err error) {
	key, limited := visitor.addressKey()
	share := 1
	if forwarded {
		share = 0
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.total+share > limit.Connections:
		return nil, errServerFull
	case s.affordable > 0 && s.total+share > s.affordable:
		return nil, errOutOfFiles
	case limited && visitor.Address.IsValid() && s.byAddress[key] >= limit.ConnectionsPerAddress:
		return nil, errAddressFull
	case s.byAddress == nil:
		s.byAddress = map[addressKey]int{}
	}
	s.total += share
	s.byAddress[key]++
	return sync.OnceFunc(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.total -= share
		if s.byAddress[key]--; s.byAddress[key] == 0 {
			delete(s.byAddress, key)
		}
	}), nil
}

// SeatForwarded holds a client behind a proxy to the limit for its own address.
func (s *Server) SeatForwarded(visitor Visitor) (free func(), err error) {
	return s.seats.take(visitor, true)
}
