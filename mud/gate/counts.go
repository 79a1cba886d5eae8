package gate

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

// counts are of connections, in all and by address.
type counts struct {
	mu        sync.Mutex
	total     int
	byAddress map[Household]int
	// affordable is the total that file descriptors allow, or 0 if there are enough.
	affordable int
}

// FitToDescriptors has connections run out before descriptors do. With none left,
// a newcomer could not be accepted, and would hang in the backlog.
func (g *Gate) FitToDescriptors() {
	const enough = limit.Connections + limit.SpareDescriptors
	if files := descriptorLimit(); files < enough {
		g.open.affordable = max(1, files-min(limit.SpareDescriptors, files/2))
		g.log.Warn("the limit on open files lowers the limit on connections", "files", files,
			"connections", g.open.affordable, "remedy", fmt.Sprintf("raise ulimit -n to %d", enough))
	}
}

// take counts a connection. One with no address is counted only in the total, and
// a forwarded one, whose proxy is in that, only by address. It returns the
// function that takes it off the count, which may be called twice.
func (g *Gate) take(c *counts, client Client, forwarded bool) (free func(), err error) {
	household, limited := g.Household(client)
	share := 1
	if forwarded {
		share = 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.total+share > limit.Connections:
		return nil, errServerFull
	case c.affordable > 0 && c.total+share > c.affordable:
		return nil, errOutOfFiles
	case limited && client.Address.IsValid() && c.byAddress[household] >= limit.ConnectionsPerAddress:
		return nil, errAddressFull
	case c.byAddress == nil:
		c.byAddress = map[Household]int{}
	}
	c.total += share
	c.byAddress[household]++
	return sync.OnceFunc(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.total -= share
		if c.byAddress[household]--; c.byAddress[household] == 0 {
			delete(c.byAddress, household)
		}
	}), nil
}

// CountForwarded holds a client behind a proxy to the limit for its own address.
func (g *Gate) CountForwarded(client Client) (free func(), err error) {
	return g.take(&g.open, client, true)
}

// CountHeld counts a session that waits for its client to come back. It fails if
// the address, or the server, has too many of those.
func (g *Gate) CountHeld(client Client) (free func(), err error) {
	return g.take(&g.held, client, false)
}
