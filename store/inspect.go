package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// Summary is the store in a few numbers.
type Summary struct {
	Format, Players, Souls, Trapped, Reports, AuditEntries, Works int
	// Bytes is the size of a backup. The file keeps some room to grow besides.
	Bytes int64
}

// Summary counts what the store holds.
func (v View) Summary() (Summary, error) {
	return Summary{
		Format:       v.store.format,
		Players:      v.Count(Names),
		Souls:        int(v.LastSoul()),
		Trapped:      int(v.Bucket(TrappedOrder).Sequence()),
		Reports:      int(v.Bucket(reports).Sequence()),
		AuditEntries: int(v.Bucket(audit).Sequence()),
		Works:        v.Count(works),
		Bytes:        v.tx.Size(),
	}, nil
}

// Size returns Summary's Bytes at no cost, or 0 once the store is closed.
func (s *Store) Size() int64 {
	size, _ := Get(s, func(v View) (int64, error) { return v.tx.Size(), nil })
	return size
}

// BucketInfo describes one bucket.
type BucketInfo struct {
	Name string
	Keys int
}

// Buckets describes every bucket, records before indexes.
func (v View) Buckets() ([]BucketInfo, error) {
	infos := make([]BucketInfo, len(Buckets))
	for i, name := range Buckets {
		infos[i] = BucketInfo{string(name), v.Count(name)}
	}
	return infos, nil
}

// Entry is one key of a bucket, with its value as JSON.
type Entry struct {
	Key   string
	Value json.RawMessage
}

// secretField also matches in a record that is cut short or otherwise broken.
var secretField = regexp.MustCompile(`("(?:password|hash|secret)")\s*:\s*"(?:[^"\\]|\\.)*"?`)

// Dump lists a bucket as it is stored, but for secrets and their hashes. A value that is
// not a JSON record comes as a JSON string.
func (s *Store) Dump(bucket string) iter.Seq2[Entry, error] {
	name := Bucket(bucket)
	if !slices.Contains(Buckets, name) {
		return func(yield func(Entry, error) bool) { yield(Entry{}, unknownBucket(bucket)) }
	}
	return list(s, name, forward, func(_ View, key, value []byte) (*Entry, error) {
		if name == Players || name == secrets || name == files {
			value = secretField.ReplaceAll(value, []byte(`$1:"hidden"`))
		}
		if bytes.HasPrefix(value, []byte("{")) && json.Valid(value) {
			return &Entry{string(key), bytes.Clone(value)}, nil
		}
		quoted, err := json.Marshal(string(value))
		return &Entry{string(key), quoted}, err
	})
}

func unknownBucket(bucket string) error {
	known := make([]string, len(Buckets))
	for i, name := range Buckets {
		known[i] = string(name)
	}
	return fmt.Errorf("there is no bucket %q; the buckets are %s", bucket, strings.Join(known, ", "))
}
