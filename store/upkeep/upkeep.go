// Package upkeep works on a store as a whole: it checks, copies, replaces and
// upgrades one. Work that fails or is called off leaves the store as it was. Any
// goroutine but the world's may call it, and does the work itself.
package upkeep

import (
	"barnmud/store"
	"barnmud/world/limit"
)

// recordBuckets lists the bucket of each kind that the store's format has.
func recordBuckets(v store.View) (buckets []store.Bucket) {
	for _, kind := range store.Kinds {
		if v.Bucket(kind.Bucket) != nil {
			buckets = append(buckets, kind.Bucket)
		}
	}
	return buckets
}

// entry is a key and its value, as a file holds them.
type entry struct{ key, value []byte }

// inBatches hands a bucket's entries to save, as many at a time as one commit holds.
func inBatches(from store.View, name store.Bucket, m *meter, save func([]entry) error) error {
	var batch []entry
	size := 0
	for key, value := range from.Scan(name) {
		batch, size = append(batch, entry{key, value}), size+len(value)
		if len(batch) == limit.RecordsPerCommit || size >= limit.BytesPerCommit {
			if err := save(batch); err != nil {
				return err
			}
			batch, size = batch[:0], 0
		}
		if err := m.advance(1); err != nil {
			return err
		}
	}
	return save(batch)
}
