package store

import (
	"cmp"
	"net/netip"
	"time"

	"barnmud/world/record"
)

// conductEntries lists what moderation puts in the indexes. A mute is under the player whom
// it began with, so one that has reached a newcomer reaches no further.
func conductEntries(c *record.Character) (entries []IndexEntry) {
	if c.Moderator {
		entries = append(entries, IndexEntry{moderators, idKey(c.ID), []byte{}})
	}
	if !c.Muted.Since.IsZero() && !c.MutedAlone {
		until := c.Muted.Until.UTC().AppendFormat(nil, time.RFC3339Nano)
		entries = append(entries, IndexEntry{mutes, muteKey(cmp.Or(c.MutedWith, c.ID), c.ID), until})
	}
	return entries
}

func muteKey(first, muted record.PlayerID) []byte { return pairKey(string(idKey(first)), muted) }

// muteEnd reads a value of mutes, which may be nil.
func muteEnd(value []byte, now time.Time) (until time.Time, inForce bool) {
	until, err := time.Parse(time.RFC3339Nano, string(value))
	return until, err == nil && (until.IsZero() || now.Before(until))
}

// NearbyMute returns the longest mute of those who share a key or an address, either of
// which may be zero.
func (v View) NearbyMute(fingerprint string, address netip.Addr, now time.Time) (found record.NearbyMute) {
	consider := func(id record.PlayerID, byKey bool) {
		value := v.Bucket(mutes).Get(muteKey(id, id))
		if value == nil {
			return
		}
		until, inForce := muteEnd(value, now)
		if inForce && (found.Player == 0 || !found.Until.IsZero() && (until.IsZero() || until.After(found.Until))) {
			found = record.NearbyMute{Player: id, Until: until, ByKey: byKey}
		}
	}
	if fingerprint != "" {
		for id := range v.playersUnder(sshKeys, fingerprint) {
			consider(id, true)
		}
	}
	if address.IsValid() {
		for id := range v.seenFrom(address, now) {
			consider(id, false)
		}
	}
	return found
}

// MutedWith names the newcomers whom a player's mute has reached, and still holds.
func (v View) MutedWith(first record.PlayerID, now time.Time) (names []string) {
	for id, value := range v.playersUnder(mutes, string(idKey(first))) {
		if _, inForce := muteEnd(value, now); inForce && id != first {
			names = append(names, v.NameOf(id))
		}
	}
	return names
}

// Moderators returns them all, oldest character first.
func (v View) Moderators() (all []record.Character, err error) {
	for key := range v.Scan(moderators) {
		c, err := v.indexedCharacter(key)
		if err != nil {
			return nil, err
		}
		all = append(all, *c)
	}
	return all, nil
}
