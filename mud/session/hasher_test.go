package session

import (
	"net/netip"
	"testing"

	"barnmud/mud/gate"
)

func TestAFloodWaitsBehindALoginThatComesAfterIt(t *testing.T) {
	from := func(host int) gate.Household { return gate.Household(netip.AddrFrom4([4]byte{192, 0, 2, byte(host)})) }
	ann := asker{player: 1, address: from(0)}
	for name, flooder := range map[string]func(n int) asker{
		"one address":             func(int) asker { return asker{ann.player, from(1)} },
		"many addresses":          func(n int) asker { return asker{address: from(1 + n%50)} },
		"newcomers at Ann's home": func(int) asker { return asker{address: ann.address} },
	} {
		var h hasher
		first := h.ask(flooder(0))
		for n := range 800 {
			h.ask(flooder(n))
		}
		login := h.ask(ann)
		h.leave(first)
		select {
		case <-login.come:
		default:
			t.Errorf("%s: Ann is not next", name)
		}
	}
}
