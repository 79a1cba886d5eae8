package store

import (
	"errors"
	"fmt"
	"iter"
	"net/netip"
	"slices"
	"time"

	"barnmud/world/record"
)

// timeKey sorts as times do.
func timeKey(t time.Time) []byte { return t.UTC().AppendFormat(nil, time.RFC3339) }

// addressEntries lists what a player's addresses put in the indexes. An entry of
// addressAges names one of households, so both can go even if the record cannot be read.
func addressEntries(a *record.Addresses) (entries []IndexEntry) {
	for _, s := range a.Seen {
		key, at := pairKey(record.Household(s.Address).String(), a.Player), timeKey(s.Time)
		entries = append(entries, IndexEntry{households, key, at}, IndexEntry{addressAges, slices.Concat(at, []byte(" "), key), []byte{}})
	}
	return entries
}

// editAddresses writes over a record that cannot be read.
func (w Writer) editAddresses(id record.PlayerID, edit func(*record.Addresses)) error {
	a, err := load[record.Addresses](w.View, addresses, idKey(id))
	if passOver(err) || a == nil {
		a = &record.Addresses{Player: id}
	}
	before := addressEntries(a)
	edit(a)
	if err := w.reindex(before, addressEntries(a)); err != nil || len(a.Seen) == 0 {
		return errors.Join(err, w.Bucket(addresses).Delete(idKey(id)))
	}
	return put(w, addresses, idKey(id), a)
}

// Addresses returns where a player has lately logged in from, with the latest first.
func (v View) Addresses(id record.PlayerID, now time.Time) []record.Sighting {
	a, err := load[record.Addresses](v, addresses, idKey(id))
	if passOver(err) || a == nil {
		return nil
	}
	slices.Reverse(a.Seen)
	return slices.DeleteFunc(a.Seen, func(s record.Sighting) bool { return s.Lapsed(now) })
}

// seenFrom yields who has lately logged in from an address, and when, newest character first.
func (v View) seenFrom(address netip.Addr, now time.Time) iter.Seq2[record.PlayerID, time.Time] {
	return func(yield func(record.PlayerID, time.Time) bool) {
		for id, value := range v.playersUnder(households, record.Household(address).String()) {
			at, _ := time.Parse(time.RFC3339, string(value)) // check reports one that is no time
			if !(record.Sighting{Time: at}).Lapsed(now) && !yield(id, at) {
				return
			}
		}
	}
}

// Neighbours returns the other characters that have lately been seen from an address, with the latest first.
func (v View) Neighbours(of record.PlayerID, address netip.Addr, now time.Time) (others []record.Neighbour) {
	for id, at := range v.seenFrom(address, now) {
		if id != of {
			others = append(others, record.Neighbour{PlayerRef: record.PlayerRef{ID: id, Name: v.NameOf(id)}, Seen: at})
		}
	}
	slices.SortStableFunc(others, func(a, b record.Neighbour) int { return b.Seen.Compare(a.Seen) })
	return others
}

type addressesRecord struct{ record.Addresses }

func (a *addressesRecord) Home() []byte { return idKey(a.Player) }

func (a *addressesRecord) Check(v View, last record.LastIDs) error {
	if a.Player > last.Player || v.Bucket(Players).Get(a.Home()) == nil {
		return fmt.Errorf("there are addresses for player %d, who is missing", a.Player)
	}
	return a.Validate()
}

func (a *addressesRecord) Entries() []IndexEntry { return addressEntries(&a.Addresses) }

func (a *addressesRecord) Add(w Writer) error {
	if w.Bucket(addresses).Get(a.Home()) != nil {
		return fmt.Errorf("the addresses of player %d come twice", a.Player)
	}
	return w.editAddresses(a.Player, func(empty *record.Addresses) { *empty = a.Addresses })
}
