package session

import (
	"net/netip"
	"testing"

	"barnmud/mud/gate"
)

func TestOnlyANearbyProxyPassesForASharedAddress(t *testing.T) {
	host := &Host{Gate: &gate.Gate{Shared: gate.Ranges{netip.MustParsePrefix("198.51.100.0/24")}}}
	for _, c := range []struct {
		address         string
		relayed, shared bool
	}{
		{"127.0.0.1", false, true}, {"127.0.0.1", true, true}, {"10.0.0.2", true, true}, {"198.51.100.7", false, true},
		{"10.0.0.2", false, false}, {"203.0.113.9", false, false}, {"203.0.113.9", true, false},
	} {
		s := Session{host: host, visitor: Visitor{Client: gate.Client{Address: netip.MustParseAddr(c.address), Relayed: c.relayed}}}
		if s.sharesAddress() != c.shared {
			t.Errorf("wrong for %+v", c)
		}
	}
}
