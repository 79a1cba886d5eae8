package store

import (
	"bytes"
	"iter"

	bolt "go.etcd.io/bbolt"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Players lists the characters by name. Like every listing, it holds no
// transaction while it yields, so a slow reader holds nobody up, but may see
// changes that were made since it began. An error is the last thing yielded.
func (s *Store) Players() iter.Seq2[record.Character, error] {
	return list(s, Names, forward, func(v View, _, id []byte) (*record.Character, error) {
		return v.indexedCharacter(id)
	})
}

// Souls lists a name's souls, or all souls if it is empty, newest first.
func (s *Store) Souls(name naming.Folded) iter.Seq2[record.Soul, error] {
	if name == "" {
		return list(s, souls, backward, View.readSoul)
	}
	named := func(b *bolt.Bucket, before []byte) iter.Seq2[[]byte, []byte] { return backwardUnder(b, name, before) }
	return list(s, soulNames, named, func(v View, entry, _ []byte) (*record.Soul, error) { return v.indexedSoul(entry) })
}

// SoulsOldestFirst lists all souls in the order they were lost.
func (s *Store) SoulsOldestFirst() iter.Seq2[record.Soul, error] {
	return list(s, souls, forward, View.readSoul)
}

// scan yields a bucket's entries in some order, from beyond a key, or from the
// start if that is nil.
type scan func(b *bolt.Bucket, beyond []byte) iter.Seq2[[]byte, []byte]

// list yields what read makes of each entry, which must not share its memory.
func list[T any](s *Store, name Bucket, order scan, read func(v View, key, value []byte) (*T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var last []byte
		page := make([]*T, 0, limit.ListingPage)
		readPage := func(v View) error {
			for key, value := range order(v.Bucket(name), last) {
				item, err := read(v, key, value)
				if err != nil {
					return err
				}
				if page = append(page, item); len(page) == limit.ListingPage {
					last = bytes.Clone(key)
					break
				}
			}
			return nil
		}
		for more := true; more; page = page[:0] {
			err := s.View(readPage)
			for _, item := range page {
				if !yield(*item, nil) {
					return
				}
			}
			if err != nil {
				var none T
				yield(none, err)
				return
			}
			more = len(page) == limit.ListingPage
		}
	}
}
