package upkeep

import (
	"context"
	"os"

	"barnmud/store"
)

// Compact rewrites the store at path without its free space, and returns the
// file's size before and after. One of an earlier format needs Upgrade first.
func Compact(ctx context.Context, path string, report Progress) (before, after int64, err error) {
	r, err := beginReplacement(path, path, store.Open)
	if err != nil {
		return 0, 0, err
	}
	defer r.release()
	if r.unopened != nil {
		return 0, 0, r.unopened
	}
	err = r.prepare(func() error {
		return store.Fill(r.temp, store.Format, func(to *store.Store) error { return copyAll(ctx, r.old, to, report) })
	}, func() error { return r.check(ctx, report) })
	if err != nil {
		return 0, 0, err
	}
	compacted, err := os.Stat(r.temp.Path)
	if err != nil {
		return 0, 0, err
	}
	return r.found.Size(), compacted.Size(), r.swap(ctx, "")
}

func copyAll(ctx context.Context, from, to *store.Store, report Progress) error {
	return from.View(func(v store.View) error {
		if err := v.CheckPages(ctx); err != nil {
			return err
		}
		c := checker{View: v}
		if c.checkBuckets(); c.problems != nil {
			return damage(from, c.problems[0])
		}
		m := newMeter(ctx, report, int64(v.Count(store.Buckets...)))
		for _, name := range store.Buckets {
			if err := inBatches(v, name, m, func(batch []entry) error { return putAll(v, to, name, batch) }); err != nil {
				return err
			}
		}
		return nil
	})
}

func putAll(from store.View, to *store.Store, name store.Bucket, batch []entry) error {
	return to.Update(func(w store.Writer) error {
		b := w.Bucket(name)
		b.FillPercent = store.AppendedFill
		for _, e := range batch {
			if err := b.Put(e.key, e.value); err != nil {
				return err
			}
		}
		return b.SetSequence(from.Bucket(name).Sequence())
	})
}
