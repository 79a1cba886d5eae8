package world

import (
	"slices"

	"barnmud/world/record"
)

// RevokeKeys shuts out whoever has stolen a player's SSH key, or anything that it let them set up.
type RevokeKeys struct {
	Name string
	// Fingerprint is the one key to take away, or is empty for all.
	Fingerprint string
	// Hash is of the password that replaces any that a thief has set. If it is empty, the password stays.
	Hash string
}

func (d RevokeKeys) carryOut(o admin) {
	o.withNamed(d.Name, func(c *record.Character) {
		var revoked, left []string
		for _, key := range c.Keys {
			if d.Fingerprint == "" || key.Fingerprint == d.Fingerprint {
				revoked = append(revoked, key.Fingerprint)
			} else {
				left = append(left, key.Fingerprint)
			}
		}
		switch {
		case d.Fingerprint != "" && len(revoked) == 0:
			o.fail(c.Name + " has no key " + d.Fingerprint + "; 'player " + c.Name + "' lists the keys")
			return
		case d.Hash == "" && c.Password == "" && len(left) == 0:
			o.fail(c.Name + " has no password to keep, and would have no way back in")
			return
		}
		c.Keys = slices.DeleteFunc(c.Keys, func(key record.Key) bool { return slices.Contains(revoked, key.Fingerprint) })
		c.Password, c.Revoked = either(d.Hash == "", c.Password, d.Hash), o.timestamp()
		c.EndTokens(record.EndedByRevoking, 0)
		o.saveAndTell(c, "")
		if p := o.playerOf(c); p != nil {
			o.logins.dismiss(p, "An admin has revoked this character's keys. If it is yours, ask them how to get back in.")
		}
		outcome := c.Name + " had no key to revoke."
		if len(revoked) > 0 {
			outcome = "Revoked " + counted(len(revoked), "key", "keys") + " of " + c.Name + ": " + series(revoked, "and") + "."
		}
		if len(left) > 0 {
			outcome += " Still let in: " + series(left, "and") + "."
		}
		o.done("revoke-keys", outcome+" Every browser is signed out, and the password is "+either(d.Hash == "", "unchanged.", "reset."))
	})
}
