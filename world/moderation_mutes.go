package world

import (
	"net/netip"
	"strings"
	"time"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// ParseLength reads how long a sanction lasts, such as 90m, 12h or 7d.
func ParseLength(typed string) (_ time.Duration, ok bool) {
	count, inDays := strings.CutSuffix(typed, "d")
	length, err := time.ParseDuration(either(inDays, count+"h", typed))
	if !inDays {
		return length, err == nil
	}
	return 24 * length, err == nil && length.Abs() <= limit.SanctionDays*time.Hour
}

// Mute stops a player from talking. Its Since is set by the world.
type Mute struct {
	Name string
	record.Sanction
	// Alone spares the characters that are made at the same address or with the same key.
	Alone bool
}

func (d Mute) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		d.Sanction = d.StartingAt(o.timestamp())
		c.Muted, c.MutedAlone, c.MutedWith = d.Sanction, d.Alone, 0
		o.saveAndTell(c, o.actor()+" has muted you"+d.Term()+".")
		outcome := "Muted " + c.Name + d.Term() + either(d.Alone, ", and nobody else.", ".")
		if o.audit("mute", outcome); d.Alone {
			o.unmuteNewcomers(c.ID, outcome)
		} else {
			o.answer(outcome)
		}
	})
}

// Unmute undoes Mute, for the newcomers whom it has reached too.
type Unmute struct{ Name string }

func (d Unmute) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		if !c.Muted.InForce(o.now) {
			o.fail(c.Name + " is not muted")
			return
		}
		o.unmuteNewcomers(c.ID, o.unmute(c))
	})
}

func (o admin) unmute(c *record.Character) (outcome string) {
	c.Muted, c.MutedAlone, c.MutedWith = record.Sanction{}, false, 0
	o.saveAndTell(c, "You may speak again.")
	outcome = "Unmuted " + c.Name + "."
	o.audit("unmute", outcome)
	return outcome
}

// unmuteNewcomers frees those whom a player's mute has reached, one to a commit, and then answers.
func (o admin) unmuteNewcomers(first record.PlayerID, outcome string) {
	var free func(names []string)
	free = func(names []string) {
		if len(names) == 0 {
			o.answer(outcome)
			return
		}
		o.withCharacter(naming.Fold(names[0]), func(c *record.Character, _ bool) {
			if c != nil && c.MutedWith == first {
				// A moderator is not told who shares an address.
				if freed := o.unmute(c); o.moderator == nil {
					outcome += " " + freed
				}
			}
			o.whenSaved(func() { free(names[1:]) })
		})
	}
	now := o.now
	read(&o.kernel, func(r Reader) ([]string, error) { return r.MutedWith(first, now), nil }, func(names []string, _ bool) { free(names) })
}

// findNearbyMute asks for any mute that reaches a new character. Reads are answered in order,
// so the answer is in place by the time that a later one finds the name free.
func (l *logins) findNearbyMute(in Create) *record.NearbyMute {
	address, now := in.Address, l.now
	if in.SharedAddress {
		address = netip.Addr{}
	}
	found := new(record.NearbyMute)
	if address.IsValid() || in.Fingerprint != "" {
		read(l.kernel, func(r Reader) (record.NearbyMute, error) { return r.NearbyMute(in.Fingerprint, address, now), nil },
			func(mute record.NearbyMute, _ bool) { *found = mute })
	}
	return found
}

// conductUnder is what a new character starts with. Its reason names nobody.
func (l *logins) conductUnder(mute record.NearbyMute) record.Conduct {
	if mute.Player == 0 {
		return record.Conduct{}
	}
	until := l.timestamp().Add(limit.NewcomerMute)
	if !mute.Until.IsZero() && mute.Until.Before(until) {
		until = mute.Until
	}
	reason := "you are new, and someone " + either(mute.ByKey, "with your SSH key", "at your address") + " is muted"
	return record.Conduct{Muted: record.Sanction{Until: until, Reason: reason}.StartingAt(l.timestamp()), MutedWith: mute.Player}
}
