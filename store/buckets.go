package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"barnmud/world/record"
)

// Bucket names a bucket. Keys and values are all text, so that the stock
// bbolt tool can read them.
type Bucket string

// The records. Those that upkeep treats apart are exported, here and below.
const (
	meta      Bucket = "meta"      // "format": the version; "realm": record.Realm
	Players   Bucket = "players"   // player id: record.Character
	Positions Bucket = "positions" // player id: room id
	souls     Bucket = "souls"     // soul id: record.Soul
	floors    Bucket = "floors"    // room id: record.Floor
	audit     Bucket = "audit"     // number: record.AuditEntry
	reports   Bucket = "reports"   // number: record.Report
	evidence  Bucket = "evidence"  // a report's number: record.Evidence
	addresses Bucket = "addresses" // player id: record.Addresses
	traces    Bucket = "traces"    // trace id: record.Trace
	secrets   Bucket = "secrets"   // name: secretRecord
	files     Bucket = "files"     // path: fileRecord
	chores    Bucket = "chores"    // number: chore
	staged    Bucket = "staged"    // number: stagedNames

	works     Bucket = "adventures"      // work id: record.Work
	workTexts Bucket = "adventure_texts" // work id, colon, number: record.WorkText
	tries     Bucket = "tries"           // work id, colon, player id: record.Try
)

// The indexes, which follow from the records.
const (
	Names        Bucket = "names"        // name key: player id
	playerNames  Bucket = "player_names" // player id: the name, after hiddenMark if it is hidden
	sshKeys      Bucket = "keys"         // proven fingerprint, colon, player id: nothing
	soulStates   Bucket = "soul_states"  // see stateKey: soul id
	soulNames    Bucket = "soul_names"   // name key, colon, soul id: the cause
	Tallies      Bucket = "tallies"      // name key: record.Tally
	TrappedOrder Bucket = "roll"         // a tally's latest soul id: name key
	boards       Bucket = "boards"       // see boardKey, resultEntries, winnerEntry and finishEntries: player id
	catalogue    Bucket = "catalogue"    // see workEntries: what ends with a work id
	openReports  Bucket = "open_reports" // a report's number: nothing
	households   Bucket = "households"   // an address as a range, colon, player id: the time of the latest login
	addressAges  Bucket = "address_ages" // that time, a space, that key: nothing
	mutes        Bucket = "mutes"        // see muteKey: the mute's end
	moderators   Bucket = "moderators"   // player id: nothing
)

// These are empty whenever they are read: see journal.go.
const (
	journal         Bucket = "journal"  // number: entries
	earlierJournals Bucket = "journals" // number: a bucket that holds a journal
)

// Buckets lists every bucket, records before indexes.
var Buckets = []Bucket{
	meta, Players, Positions, souls, floors, audit, reports, evidence, addresses, traces, chores, staged, secrets, files, workTexts, works, tries,
	Names, playerNames, sshKeys, soulNames, soulStates, Tallies, TrappedOrder, boards, catalogue,
	openReports, households, addressAges, mutes, moderators,
	journal, earlierJournals,
}

func bucketsOf(format int) []Bucket {
	if format == 1 {
		return []Bucket{meta, Players, Positions, souls, floors, audit, reports, Names, sshKeys, soulNames, Tallies, TrappedOrder, boards}
	}
	return Buckets
}

var formatKey, realmKey = []byte("format"), []byte("realm")

// AppendedFill is for buckets whose records only ever go on the end, so that
// their pages need no room to spare.
const AppendedFill = 0.95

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

// decode takes a nil value for a record that something points to, and is missing.
func decode[T any](name Bucket, key, value []byte) (*T, error) {
	if value == nil {
		return nil, fmt.Errorf("%w: %s/%q is missing", ErrBadRecord, name, key)
	}
	rec := new(T)
	if err := json.Unmarshal(value, rec); err != nil {
		return nil, badRecord(name, key, err)
	}
	return rec, nil
}

// load returns a record, or nil if there is none.
func load[T any](v View, name Bucket, key []byte) (*T, error) {
	value := v.Bucket(name).Get(key)
	if value == nil {
		return nil, nil
	}
	return decode[T](name, key, value)
}

// appendTo adds a record to a log, under the next number.
func appendTo[T any](w Writer, name Bucket, rec *T) error {
	log := w.Bucket(name)
	log.FillPercent = AppendedFill
	number, err := log.NextSequence()
	if err != nil {
		return err
	}
	return put(w, name, idKey(number), rec)
}

// newEncoder leaves <, > and & as they are, as escaping them would let a tell take six
// times its length.
func newEncoder(to *bytes.Buffer) *json.Encoder {
	encoder := json.NewEncoder(to)
	encoder.SetEscapeHTML(false)
	return encoder
}

func put[T any](w Writer, name Bucket, key []byte, rec *T) error {
	var value bytes.Buffer
	if err := newEncoder(&value).Encode(rec); err != nil {
		return err
	}
	return w.Bucket(name).Put(key, bytes.TrimSuffix(value.Bytes(), []byte("\n")))
}

// IndexEntry is something that a record puts in another bucket.
type IndexEntry struct {
	Bucket     Bucket
	Key, Value []byte
}

func (e IndexEntry) equal(other IndexEntry) bool {
	return e.Bucket == other.Bucket && bytes.Equal(e.Key, other.Key) && bytes.Equal(e.Value, other.Value)
}

// reindex takes the entries that a record had out of the indexes, and puts in
// those that it has now.
func (w Writer) reindex(old, now []IndexEntry) (err error) {
	for _, entry := range old {
		if !slices.ContainsFunc(now, entry.equal) {
			err = errors.Join(err, w.Bucket(entry.Bucket).Delete(entry.Key))
		}
	}
	for _, entry := range now {
		if !slices.ContainsFunc(old, entry.equal) {
			err = errors.Join(err, w.Bucket(entry.Bucket).Put(entry.Key, entry.Value))
		}
	}
	return err
}
