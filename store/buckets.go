package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"slices"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/time/rate"

	"barnmud/world/record"
)

// bucketName names a bucket. Keys and values are all text, so that the stock
// bbolt tool can read them.
type bucketName string

// The records.
const (
	meta      bucketName = "meta"      // "format": the version; "realm": world.Realm
	players   bucketName = "players"   // player id: world.Character
	positions bucketName = "positions" // player id: room id
	souls     bucketName = "souls"     // soul id: world.Soul
	floors    bucketName = "floors"    // room id: world.Floor
	audit     bucketName = "audit"     // number: world.AuditEntry
	reports   bucketName = "reports"   // number: world.Report
	chores    bucketName = "chores"    // number: chore
	staged    bucketName = "staged"    // number: stagedNames
)

// The indexes, which follow from the records.
const (
	names        bucketName = "names"        // name key: player id
	playerNames  bucketName = "player_names" // player id: playerName
	sshKeys      bucketName = "keys"         // proven fingerprint, colon, player id: nothing
	soulStates   bucketName = "soul_states"  // see stateKey: soul id
	soulNames    bucketName = "soul_names"   // name key, colon, soul id: the cause
	tallies      bucketName = "tallies"      // name key: world.Tally
	trappedOrder bucketName = "roll"         // a tally's latest soul id: name key
	boards       bucketName = "boards"       // see boardKey: player id
)

var allBuckets = []bucketName{
	meta, players, positions, souls, floors, audit, reports, chores, staged,
	names, playerNames, sshKeys, soulNames, soulStates, tallies, trappedOrder, boards,
}

var formatKey, realmKey = []byte("format"), []byte("realm")

func (v View) bucket(name bucketName) *bolt.Bucket { return v.tx.Bucket([]byte(name)) }

// appendedFill is for buckets whose records only ever go on the end, so that
// their pages need no room to spare.
const appendedFill = 0.95

const idDigits, highestID = 10, 9_999_999_999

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
		return 0, fmt.Errorf("%w: %q is not an id", ErrBadRecord, text)
	}
	return ID(id), nil
}

// pairKey is the key of an index that may hold many ids under one word.
func pairKey[Word ~string, ID ~uint64](word Word, id ID) []byte {
	return append([]byte(word+":"), idKey(id)...)
}

// under yields the pairKeys under a word, lowest id first, with their values.
// It starts past the given id.
// It is the way to scan while writing, because a cursor that goes backward
// stops short at a page that the transaction has emptied.
func under[Word ~string](b *bolt.Bucket, word Word, after record.SoulID) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		prefix, cursor := []byte(word+":"), b.Cursor()
		for key, value := cursor.Seek(pairKey(word, after+1)); bytes.HasPrefix(key, prefix); key, value = cursor.Next() {
			if len(key) == len(prefix)+idDigits && !yield(key, value) {
				return
			}
		}
	}
}

// backwardUnder yields the pairKeys under a word that sort before a key, or all
// of them if that is nil, highest id first.
func backwardUnder[Word ~string](b *bolt.Bucket, word Word, before []byte) iter.Seq2[[]byte, []byte] {
	if before == nil {
		// ";" sorts straight after the colon.
		before = []byte(word + ";")
	}
	return func(yield func(key, value []byte) bool) {
		prefix := []byte(word + ":")
		for key, value := range backward(b, before) {
			// A longer key belongs to a word that has a colon of its own.
			if !bytes.HasPrefix(key, prefix) || len(key) == len(prefix)+idDigits && !yield(key, value) {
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

func decode[Record any](name bucketName, key, value []byte) (*Record, error) {
	rec := new(Record)
	if err := json.Unmarshal(value, rec); err != nil {
		return nil, fmt.Errorf("%w: %s/%q: %w", ErrBadRecord, name, key, err)
	}
	return rec, nil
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
	rec, err := load[Record](v, name, key)
	if err == nil && rec == nil {
		err = fmt.Errorf("%w: %s/%q is missing", ErrBadRecord, name, key)
	}
	return rec, err
}

// appendTo adds a record to a log, under the next number.
func appendTo[Record any](w writer, name bucketName, rec *Record) error {
	log := w.bucket(name)
	log.FillPercent = appendedFill
	number, err := log.NextSequence()
	if err != nil {
		return err
	}
	return put(w, name, idKey(number), rec)
}

func put[Record any](w writer, name bucketName, key []byte, rec *Record) error {
	value, err := encode(rec)
	if err != nil {
		return err
	}
	return w.bucket(name).Put(key, value)
}

// encode leaves <, > and & as they are, as escaping them would let a tell take
// six times its length.
func encode[Record any](rec *Record) ([]byte, error) {
	var value bytes.Buffer
	encoder := json.NewEncoder(&value)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(rec)
	return bytes.TrimSuffix(value.Bytes(), []byte("\n")), err
}

// reindex takes the entries that a record had out of the indexes, and puts in
// those that it has now.
func (w writer) reindex(old, now []derivedEntry) (err error) {
	for _, entry := range old {
		if !slices.ContainsFunc(now, entry.equal) {
			err = errors.Join(err, w.bucket(entry.bucket).Delete(entry.key))
		}
	}
	for _, entry := range now {
		if !slices.ContainsFunc(old, entry.equal) {
			err = errors.Join(err, w.bucket(entry.bucket).Put(entry.key, entry.value))
		}
	}
	return err
}

// passOver logs a record that cannot be read and returns nil for it, where going
// on without it is better than stopping everyone. It returns any other error.
func passOver(err error) error {
	if !errors.Is(err, ErrBadRecord) {
		return err
	}
	badRecordWarnings.Do(func() { slog.Error("passing over a record; run 'barnmud admin check'", "cause", err) })
	return nil
}

var badRecordWarnings = rate.Sometimes{First: 10, Interval: time.Minute}
