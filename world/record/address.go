package record

import (
	"errors"
	"net/netip"
	"slices"
	"time"

	"barnmud/world/limit"
)

// Sighting is a login's address and time.
type Sighting struct {
	Address netip.Addr `json:"address"`
	Time    time.Time  `json:"time"`
}

// Lapsed reports whether the sighting is due to be erased.
func (s Sighting) Lapsed(now time.Time) bool { return now.Sub(s.Time) >= limit.AddressLife }

// Household is what counts as one address: an IPv4 address, or an IPv6 /64.
func Household(address netip.Addr) netip.Prefix {
	address = address.Unmap().WithZone("")
	return netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked()
}

// Addresses are where a character has lately logged in from, with the latest last and one
// for each household. They are kept apart from the character, so that they can be erased
// while it is away.
type Addresses struct {
	Player PlayerID   `json:"player"`
	Seen   []Sighting `json:"seen"`
}

// Note adds a sighting, in place of the same household's or else the oldest.
func (a *Addresses) Note(s Sighting) {
	a.Seen = slices.DeleteFunc(a.Seen, func(old Sighting) bool { return Household(old.Address) == Household(s.Address) })
	a.Seen = append(a.Seen[max(0, len(a.Seen)+1-limit.Addresses):], s)
}

// Validate refuses addresses that would never have been saved.
func (a *Addresses) Validate() error {
	if len(a.Seen) == 0 || len(a.Seen) > limit.Addresses {
		return errors.New("a player has no addresses, or more than " + limit.Spell(limit.Addresses))
	}
	seen := map[netip.Prefix]bool{}
	for _, s := range a.Seen {
		if !s.Address.IsValid() || s.Time.IsZero() || seen[Household(s.Address)] {
			return errors.New("an address is blank or repeated, or has no time")
		}
		seen[Household(s.Address)] = true
	}
	return nil
}

// Neighbour is another character that has been seen from an address.
type Neighbour struct {
	PlayerRef
	Seen time.Time `json:"seen"`
}

// NearbyMute is a mute that reaches a new character. Its Player is 0 if there is none.
type NearbyMute struct {
	Player PlayerID
	// Until is zero if it has no end.
	Until time.Time
	// ByKey is true if the two share an SSH key, and false if only an address.
	ByKey bool
}

// NoteAddress saves where a player has logged in from.
type NoteAddress struct {
	Player PlayerID
	Sighting
}

func (NoteAddress) change() {}

// ForgetLapsed erases one slice of the addresses and evidence that have had their time.
type ForgetLapsed struct{ Now time.Time }

func (ForgetLapsed) change() {}
