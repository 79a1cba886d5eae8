package gate

import (
	"fmt"
	"net"
	"net/netip"
	"slices"

	"barnmud/world/record"
)

// AddressOf returns the IP address of a connection's end.
func AddressOf(address net.Addr) netip.Addr {
	if tcp, ok := address.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap()
	}
	return netip.Addr{}
}

// ParseRange reads an address, or a range such as 192.0.2.0/24.
func ParseRange(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return netip.PrefixFrom(address, address.BitLen()), nil
	}
	addresses, err := netip.ParsePrefix(text)
	if err != nil {
		return addresses, fmt.Errorf("%q is not an address, or a range such as 192.0.2.0/24", text)
	}
	return addresses.Masked(), nil
}

// Ranges is a set of addresses.
type Ranges []netip.Prefix

// Contain reports whether any of the ranges holds the address.
func (r Ranges) Contain(address netip.Addr) bool {
	return slices.ContainsFunc(r, func(one netip.Prefix) bool { return one.Contains(address) })
}

// Client is where a connection comes from.
type Client struct {
	Address netip.Addr
	// Relayed says that Address is a proxy's, and the client's own is not known.
	Relayed bool
}

// Household is what the per-address limits count by: the first address of a record.Household.
type Household netip.Addr

// Household also reports whether those limits apply. Loopback is spared them as
// the server's own machine, which those whom a proxy relays from there are not.
// They count as one address that nobody else has.
func (c Client) Household() (_ Household, limited bool) {
	limited = !c.Address.Unmap().IsLoopback()
	if !limited && c.Relayed {
		return Household(netip.IPv4Unspecified()), true
	}
	return Household(record.Household(c.Address).Addr()), limited
}
