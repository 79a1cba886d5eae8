package store

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"barnmud/world/record"
)

// Check, Export and Import know the records only as this file describes them. A
// new kind needs its bucket in allBuckets, a row in kinds, a field in line and in
// line.records, and a type that is a record. A new index needs its bucket in
// allBuckets, and its entries in some record's derived.

// kinds are the buckets of records. A record may refer to those above it.
var kinds = []struct {
	bucket bucketName
	read   func(v View, key, value []byte) (line, error)
}{
	{meta, func(_ View, key, value []byte) (l line, err error) {
		if !bytes.Equal(key, formatKey) {
			l.Realm, err = decode[realmRecord](meta, key, value)
		}
		return l, err
	}},
	{players, func(v View, key, value []byte) (l line, err error) {
		if l.Player, err = decode[playerRecord](players, key, value); err == nil {
			l.Player.Room = record.RoomID(v.bucket(positions).Get(key))
		}
		return l, err
	}},
	{chores, func(_ View, key, value []byte) (l line, err error) {
		l.Chore, err = decode[chore](chores, key, value)
		return l, err
	}},
	{staged, func(_ View, key, value []byte) (l line, err error) {
		l.Staged, err = decode[stagedNames](staged, key, value)
		return l, err
	}},
	{souls, func(v View, key, value []byte) (l line, err error) {
		if l.Soul, err = decode[soulRecord](souls, key, value); err == nil {
			v.nameReleaser(&l.Soul.Release)
		}
		return l, err
	}},
	{floors, func(_ View, key, value []byte) (l line, err error) {
		l.Floor, err = decode[floorRecord](floors, key, value)
		return l, err
	}},
	{audit, func(_ View, key, value []byte) (l line, err error) {
		l.Audit, err = decode[auditRecord](audit, key, value)
		return l, err
	}},
	{reports, func(_ View, key, value []byte) (l line, err error) {
		l.Report, err = decode[reportRecord](reports, key, value)
		return l, err
	}},
}

// gapless are the buckets whose keys count from 1 up to their sequence.
var gapless = []bucketName{souls, audit, reports}

// line is one line of an export. Exactly one field is set.
type line struct {
	Header *header       `json:"barnmud,omitempty"`
	Realm  *realmRecord  `json:"realm,omitempty"`
	Player *playerRecord `json:"player,omitempty"`
	Soul   *soulRecord   `json:"soul,omitempty"`
	Floor  *floorRecord  `json:"floor,omitempty"`
	Audit  *auditRecord  `json:"audit,omitempty"`
	Report *reportRecord `json:"report,omitempty"`
	Chore  *chore        `json:"chore,omitempty"`
	Staged *stagedNames  `json:"staged,omitempty"`
	End    *end          `json:"end,omitempty"`
}

func (l *line) records() []anyRecord {
	return slices.Concat(ifSet(l.Realm), ifSet(l.Player), ifSet(l.Soul), ifSet(l.Floor), ifSet(l.Audit), ifSet(l.Report),
		ifSet(l.Chore), ifSet(l.Staged))
}

func ifSet[R interface {
	comparable
	anyRecord
}](r R) []anyRecord {
	var unset R
	if r == unset {
		return nil
	}
	return []anyRecord{r}
}

// anyRecord is what upkeep needs of each kind.
type anyRecord interface {
	// key is where the record belongs, or nil if it goes on the end of a log.
	key() []byte
	// vet says which of the game's invariants the record breaks, if any.
	vet(View, *header) error
	// derived lists what the record puts in other buckets.
	derived() []derivedEntry
	// add saves a record that the store should not have yet.
	add(writer) error
}

type derivedEntry struct {
	bucket     bucketName
	key, value []byte
}

func (e derivedEntry) equal(other derivedEntry) bool {
	return e.bucket == other.bucket && bytes.Equal(e.key, other.key) && bytes.Equal(e.value, other.value)
}

type realmRecord record.Realm

func (*realmRecord) key() []byte { return realmKey }

func (*realmRecord) derived() []derivedEntry { return nil }

func (r *realmRecord) vet(View, *header) error {
	for _, ban := range r.Bans {
		if ban.Player == 0 && !ban.Range.IsValid() {
			return errors.New("a ban names neither a player nor a range")
		}
	}
	return nil
}

func (r *realmRecord) add(w writer) error {
	if w.bucket(meta).Get(realmKey) != nil {
		return errors.New("the realm comes twice")
	}
	return put(w, meta, realmKey, r)
}

func vetPiles(piles record.Piles) error {
	for i, pile := range piles {
		if i > 0 && piles[i-1].Name >= pile.Name {
			return fmt.Errorf("the treasure %q is repeated, or is not in order by name", pile.Name)
		}
		if pile.Name == "" || pile.Count < 1 {
			return fmt.Errorf("a pile of treasure holds %d of %q", pile.Count, pile.Name)
		}
	}
	return nil
}

// logged is the part of record that a log's entries have no use for.
type logged struct{}

func (logged) key() []byte { return nil }

func (logged) vet(View, *header) error { return nil }

func (logged) derived() []derivedEntry { return nil }

type auditRecord struct {
	logged
	record.AuditEntry
}

func (a *auditRecord) add(w writer) error { return appendTo(w, audit, &a.AuditEntry) }

type reportRecord struct {
	logged
	record.Report
}

func (r *reportRecord) add(w writer) error { return appendTo(w, reports, &r.Report) }
