package store

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	bolt "go.etcd.io/bbolt"

	"barnmud/store/wholefile"
	"barnmud/world/record"
)

// What follows is exported for store/upkeep alone, as are Kinds, Fill, Lock, CheckPages
// and CheckTally. A write that goes round Record.Add keeps no index.

// Format returns the version that the file is marked with.
func (s *Store) Format() int { return s.format }

// OpenCopy opens a copy of s, to be read in its place and under its path. The
// original stays open, which keeps writers out, until the copy is closed.
func (s *Store) OpenCopy(temp *wholefile.Temp) (*Store, error) {
	copied, err := OpenAsIs(temp.Path)
	if err == nil {
		copied.original, copied.temp = s, temp
	}
	return copied, err
}

// Original returns the store that s is a copy of, or else s.
func (s *Store) Original() *Store { return cmp.Or(s.original, s) }

// Tx returns bbolt's transaction, for work on the file as a whole.
func (v View) Tx() *bolt.Tx { return v.tx }

// Bucket returns nil for one that the file's format lacks.
func (v View) Bucket(name Bucket) *bolt.Bucket {
	if v.outdated != nil && slices.Contains(journalled, name) {
		*v.outdated = true
	}
	return v.tx.Bucket([]byte(name))
}

// Scan yields a bucket's keys and values in order.
func (v View) Scan(name Bucket) iter.Seq2[[]byte, []byte] { return forward(v.Bucket(name), nil) }

// Count adds up the entries of buckets, by visiting each of their pages.
func (v View) Count(buckets ...Bucket) (total int) {
	for _, name := range buckets {
		total += v.Bucket(name).Stats().KeyN
	}
	return total
}

// ParseNumber reads the number that a key ends with, or 0, and reports whether
// the key is just that number, as the store would write it.
func ParseNumber(key []byte) (number uint64, exact bool) {
	number, err := idAtEnd[uint64](key)
	return number, err == nil && len(key) == idDigits
}

// LastIDs returns the highest ids that have been given out.
func (v View) LastIDs() record.LastIDs {
	last := record.LastIDs{Player: record.PlayerID(v.Bucket(Players).Sequence()), Soul: v.LastSoul()}
	// Format 1 has no such bucket.
	if all := v.Bucket(works); all != nil {
		last.Work = record.WorkID(all.Sequence())
	}
	return last
}

// SetLastIDs keeps the ids of deleted players and works from being given out again.
func (w Writer) SetLastIDs(last record.LastIDs) error {
	switch {
	case last.Player >= highestID:
		return fmt.Errorf("last_player is too large: ids have %d digits at most", idDigits)
	case last.Work >= highestID:
		return fmt.Errorf("last_adventure is too large: ids have %d digits at most", idDigits)
	}
	return errors.Join(w.Bucket(Players).SetSequence(uint64(last.Player)), w.Bucket(works).SetSequence(uint64(last.Work)))
}
