package store

import (
	"bytes"
	"fmt"
	"iter"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"barnmud/world/limit"
	"barnmud/world/record"
)

const idDigits, highestID = 10, 9_999_999_999

// idKey pads an id, so that keys sort as numbers do.
func idKey[ID ~uint64](id ID) []byte { return appendID(make([]byte, 0, idDigits), id) }

func appendID[ID ~uint64](to []byte, id ID) []byte {
	var key [idDigits]byte
	for i := idDigits - 1; i >= 0; i, id = i-1, id/10 {
		key[i] = '0' + byte(id%10)
	}
	return append(to, key[:]...)
}

// idAtEnd reads the id that a key or value ends with.
func idAtEnd[ID ~uint64](text []byte) (ID, error) {
	id, err := strconv.ParseUint(string(text[max(0, len(text)-idDigits):]), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%w: %q is not an id", ErrBadRecord, text)
	}
	return ID(id), nil
}

// pairKey is the key of an index that may hold many ids under one word.
func pairKey[Word ~string, ID ~uint64](word Word, id ID) []byte {
	return appendPair(make([]byte, 0, len(word)+1+idDigits), word, id)
}

func appendPair[Word ~string, ID ~uint64](to []byte, word Word, id ID) []byte {
	return appendID(append(append(to, word...), ':'), id)
}

// under yields the pairKeys under a word that are past an id, lowest id first.
// It is the way to scan while writing, because a cursor that goes backward
// stops short at a page that the transaction has emptied.
func under[Word ~string](b *bolt.Bucket, word Word, after record.SoulID) iter.Seq2[[]byte, []byte] {
	return whileUnder(word, forward(b, pairKey(word, after)))
}

// backwardUnder yields the pairKeys under a word that sort before a key, or all
// of them if that is nil, highest id first.
func backwardUnder[Word ~string](b *bolt.Bucket, word Word, before []byte) iter.Seq2[[]byte, []byte] {
	if before == nil {
		// ";" sorts straight after the colon.
		before = []byte(word + ";")
	}
	return whileUnder(word, backward(b, before))
}

func whileUnder[Word ~string](word Word, entries iter.Seq2[[]byte, []byte]) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		prefix := []byte(word + ":")
		for key, value := range entries {
			// A longer key belongs to a word that has a colon of its own.
			if !bytes.HasPrefix(key, prefix) || len(key) == len(prefix)+idDigits && !yield(key, value) {
				return
			}
		}
	}
}

// playersUnder yields the highest ids under a word of an index, with their values.
func (v View) playersUnder(index Bucket, word string) iter.Seq2[record.PlayerID, []byte] {
	return func(yield func(record.PlayerID, []byte) bool) {
		read := 0
		for key, value := range backwardUnder(v.Bucket(index), word, nil) {
			id, err := idAtEnd[record.PlayerID](key)
			if read++; read > limit.NeighboursRead || !passOver(err) && !yield(id, value) {
				return
			}
		}
	}
}

// startingWith yields the entries whose keys go on from a prefix, in order.
func (v View) startingWith(name Bucket, prefix string) iter.Seq2[[]byte, []byte] {
	return whilePrefixed(prefix, forward(v.Bucket(name), []byte(prefix)))
}

// highestFirst is startingWith backward, for keys that go on from the prefix with a number.
func (v View) highestFirst(name Bucket, prefix string) iter.Seq2[[]byte, []byte] {
	// ";" sorts after the digits.
	return whilePrefixed(prefix, backward(v.Bucket(name), []byte(prefix+";")))
}

func whilePrefixed(prefix string, entries iter.Seq2[[]byte, []byte]) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for key, value := range entries {
			if !bytes.HasPrefix(key, []byte(prefix)) || !yield(key, value) {
				return
			}
		}
	}
}

// forward yields the entries after a key, or all of them if that is nil.
func forward(b *bolt.Bucket, after []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursor := b.Cursor()
		key, value := cursor.Seek(after)
		if key != nil && bytes.Equal(key, after) {
			key, value = cursor.Next()
		}
		for key != nil && yield(key, value) {
			key, value = cursor.Next()
		}
	}
}

// backward yields the entries before a key, or all of them if that is nil, last
// first.
func backward(b *bolt.Bucket, before []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursor := b.Cursor()
		var key, value []byte
		if before != nil {
			key, _ = cursor.Seek(before)
		}
		if key == nil {
			key, value = cursor.Last()
		} else {
			key, value = cursor.Prev()
		}
		for key != nil && yield(key, value) {
			key, value = cursor.Prev()
		}
	}
}

func (v View) hasAny(name Bucket) bool {
	key, _ := v.Bucket(name).Cursor().First()
	return key != nil
}
