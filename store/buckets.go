package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// bucketName names a bucket. Keys and values are all text, so that the stock
// bbolt tool can read them.
type bucketName string

// The records.
const (
	meta      bucketName = "meta"      // "format": the version
	players   bucketName = "players"   // player id: world.Character
	positions bucketName = "positions" // player id: room id
	souls     bucketName = "souls"     // soul id: world.Soul
)

// The indexes, which follow from the records.
const (
	names     bucketName = "names"      // name key: player id
	sshKeys   bucketName = "keys"       // fingerprint, space, player id: nothing
	soulNames bucketName = "soul_names" // name key, space, soul id: the cause
	tallies   bucketName = "tallies"    // name key: world.Tally
	roll      bucketName = "roll"       // a tally's latest soul id: name key
)

var allBuckets = []bucketName{meta, players, positions, souls, names, sshKeys, soulNames, tallies, roll}

var formatKey = []byte("format")

func (v View) bucket(name bucketName) *bolt.Bucket { return v.tx.Bucket([]byte(name)) }

const idDigits = 10

// idKey pads an id, so that keys sort as numbers do.
func idKey[ID ~uint64](id ID) []byte {
	key := make([]byte, idDigits)
	for i := idDigits - 1; i >= 0; i, id = i-1, id/10 {
		key[i] = '0' + byte(id%10)
	}
	return key
}

// idAtEnd reads the id that a key or value ends with.
func idAtEnd[ID ~uint64](text []byte) (ID, error) {
	id, err := strconv.ParseUint(string(text[max(0, len(text)-idDigits):]), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%w: %q is not an id", errBadRecord, text)
	}
	return ID(id), nil
}

// pairKey is the key of an index that may hold many ids under one word.
func pairKey[Word ~string, ID ~uint64](word Word, id ID) []byte {
	return append([]byte(word+" "), idKey(id)...)
}

// backwardUnder yields the pairKeys under a word, highest id first, with their
// values.
func backwardUnder[Word ~string](b *bolt.Bucket, word Word) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		prefix, cursor := []byte(word+" "), b.Cursor()
		// "!" sorts straight after the space.
		key, _ := cursor.Seek([]byte(word + "!"))
		var value []byte
		if key == nil {
			key, value = cursor.Last()
		} else {
			key, value = cursor.Prev()
		}
		for bytes.HasPrefix(key, prefix) && yield(key, value) {
			key, value = cursor.Prev()
		}
	}
}

func decode[Record any](name bucketName, key, value []byte) (*Record, error) {
	record := new(Record)
	if err := json.Unmarshal(value, record); err != nil {
		return nil, fmt.Errorf("%w: %s/%q: %w", errBadRecord, name, key, err)
	}
	return record, nil
}

// load returns a record, or nil if there is none.
func load[Record any](v View, name bucketName, key []byte) (*Record, error) {
	value := v.bucket(name).Get(key)
	if value == nil {
		return nil, nil
	}
	return decode[Record](name, key, value)
}

// mustLoad returns a record that something else points to.
func mustLoad[Record any](v View, name bucketName, key []byte) (*Record, error) {
	record, err := load[Record](v, name, key)
	if err == nil && record == nil {
		err = fmt.Errorf("%w: %s/%q is missing", errBadRecord, name, key)
	}
	return record, err
}

func put[Record any](w writer, name bucketName, key []byte, record *Record) error {
	value, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return w.bucket(name).Put(key, value)
}
