package mud

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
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

// addressKey is what the per-address limits count by.
type addressKey netip.Addr

// keyOfAddress also reports whether those limits apply to the address.
func keyOfAddress(address netip.Addr) (key addressKey, limited bool) {
	address = address.Unmap()
	limited = !address.IsLoopback()
	if address.Is6() {
		// One household or host is given a whole /64.
		address = netip.PrefixFrom(address.WithZone(""), 64).Masked().Addr()
	}
	return addressKey(address), limited
}

// addressKey is keyOfAddress for a visitor. Loopback is spared the limits as
// the server's own machine, which those whom a proxy relays from there are not.
// They count as one address that nobody else has.
func (v Visitor) addressKey() (key addressKey, limited bool) {
	if key, limited = keyOfAddress(v.Address); !limited && v.Relayed {
		return addressKey(netip.IPv4Unspecified()), true
	}
	return key, limited
}
