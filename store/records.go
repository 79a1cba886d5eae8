package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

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

// oldest returns a log's first record and its key, or nils.
func oldest[T any](v View, name Bucket) (*T, []byte, error) {
	key, value := v.Bucket(name).Cursor().First()
	if key == nil {
		return nil, nil, nil
	}
	rec, err := decode[T](name, key, value)
	return rec, key, err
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
