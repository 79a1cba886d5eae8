package record

import (
	"net/netip"
	"slices"
	"time"
)

// Realm is what admins have set for the whole server.
type Realm struct {
	// MOTD is the message of the day, shown at each login.
	MOTD          string `json:"motd,omitempty"`
	SignupsClosed bool   `json:"signups_closed,omitempty"`
	Bans          []Ban  `json:"bans,omitempty"`

	Publishing Publishing `json:"publishing,omitempty"`
}

// Sanction is a ban's or a mute's term. The zero value is no sanction.
type Sanction struct {
	Since time.Time `json:"since"`
	// Until is zero if there is no end.
	Until  time.Time `json:"until,omitzero"`
	Reason string    `json:"reason,omitempty"`
}

// endOfTime is the last instant that JSON can spell.
var endOfTime = time.Date(9999, time.December, 31, 23, 59, 59, 0, time.UTC)

// StartingAt returns the sanction as it is stored.
func (s Sanction) StartingAt(now time.Time) Sanction {
	if s.Since, s.Until = now, s.Until.UTC(); s.Until.After(endOfTime) {
		s.Until = endOfTime
	}
	return s
}

// InForce reports whether the sanction holds at a given time.
func (s Sanction) InForce(now time.Time) bool {
	return !s.Since.IsZero() && (s.Until.IsZero() || now.Before(s.Until))
}

// Term words the sanction's end and reason, to follow "banned" or "muted".
func (s Sanction) Term() string {
	var term string
	if !s.Until.IsZero() {
		term = " until " + s.Until.UTC().Format("2006-01-02 15:04 UTC")
	}
	if s.Reason != "" {
		term += " (" + s.Reason + ")"
	}
	return term
}

// Ban keeps out one player or one range of addresses.
type Ban struct {
	Player PlayerID     `json:"player,omitempty"`
	Range  netip.Prefix `json:"range,omitzero"`
	Sanction
}

// Notice is what the banned are told.
func (b *Ban) Notice() string { return "You are banned from this server" + b.Term() + "." }

// Covers reports whether the ban is on a player or an address.
func (b *Ban) Covers(player PlayerID, address netip.Addr) bool {
	return b.Player != 0 && b.Player == player || b.Range.Contains(address.WithZone(""))
}

// BanOn returns a ban in force on a player or an address, or nil.
func (r *Realm) BanOn(player PlayerID, address netip.Addr, now time.Time) *Ban {
	i := slices.IndexFunc(r.Bans, func(b Ban) bool { return b.Covers(player, address) && b.InForce(now) })
	if i < 0 {
		return nil
	}
	return &r.Bans[i]
}

// AuditEntry records one thing that an admin or a moderator did. The store numbers it.
type AuditEntry struct {
	Time   time.Time `json:"time"`
	By     string    `json:"by"`
	Action string    `json:"action"`
	Detail string    `json:"detail"`
}
