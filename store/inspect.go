package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Summary is the store in a few numbers.
type Summary struct {
	Format, Players, Souls, Trapped, Reports, AuditEntries int
	// Bytes is the size of a backup. The file keeps some room to grow besides.
	Bytes int64
}

// Summary counts what the store holds.
func (v View) Summary() (Summary, error) {
	format, err := strconv.Atoi(string(v.bucket(meta).Get(formatKey)))
	if err != nil {
		return Summary{}, fmt.Errorf("%w: %s/%q: %w", ErrBadRecord, meta, formatKey, err)
	}
	return Summary{
		Format:       format,
		Players:      v.count(names),
		Souls:        int(v.LastSoul()),
		Trapped:      int(v.bucket(trappedOrder).Sequence()),
		Reports:      int(v.bucket(reports).Sequence()),
		AuditEntries: int(v.bucket(audit).Sequence()),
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
	infos := make([]BucketInfo, len(allBuckets))
	for i, name := range allBuckets {
		infos[i] = BucketInfo{string(name), v.count(name)}
	}
	return infos, nil
}

// count visits each of a bucket's pages.
func (v View) count(name bucketName) int { return v.bucket(name).Stats().KeyN }

// Entry is one key of a bucket, with its value as JSON.
type Entry struct {
	Key   string
	Value json.RawMessage
}

// secretField also matches in a record that is cut short or otherwise broken.
var secretField = regexp.MustCompile(`("(?:password|hash)")\s*:\s*"(?:[^"\\]|\\.)*"?`)

// Dump lists a bucket as it is stored, but for secrets' hashes. A value that is
// not a JSON record comes as a JSON string.
func (s *Store) Dump(bucket string) iter.Seq2[Entry, error] {
	name := bucketName(bucket)
	if !slices.Contains(allBuckets, name) {
		return func(yield func(Entry, error) bool) { yield(Entry{}, unknownBucket(bucket)) }
	}
	return list(s, name, forward, func(_ View, key, value []byte) (*Entry, error) {
		if name == players {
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
	known := make([]string, len(allBuckets))
	for i, name := range allBuckets {
		known[i] = string(name)
	}
	return fmt.Errorf("there is no bucket %q; the buckets are %s", bucket, strings.Join(known, ", "))
}
