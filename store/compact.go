package store

import (
	"context"
	"fmt"
	"os"
)

// Compact rewrites the store at path without its free space, and returns the
// file's size before and after. One of an earlier format needs Upgrade first.
func Compact(ctx context.Context, path string, report Progress) (before, after int64, err error) {
	r, err := beginReplacement(path, path)
	if err != nil {
		return 0, 0, err
	}
	defer r.release()
	if r.unopened != nil {
		return 0, 0, r.unopened
	}
	if r.old.format != Format {
		return 0, 0, fmt.Errorf("%s has format %d, and must be upgraded first", path, r.old.format)
	}
	err = r.prepareSound(ctx, report, func() error {
		return fillDraft(r.draft, func(to *Store) error { return r.old.copyTo(ctx, to, report) })
	})
	if err != nil {
		return 0, 0, err
	}
	compacted, err := os.Stat(r.draft.Path)
	if err != nil {
		return 0, 0, err
	}
	if err := r.swap(""); err != nil {
		return 0, 0, err
	}
	return r.found.Size(), compacted.Size(), nil
}

func (s *Store) copyTo(ctx context.Context, to *Store, report Progress) error {
	return s.View(func(v View) error {
		if err := s.newPageWalk(v, newMeter(ctx, nil, 0)).all(); err != nil {
			return err
		}
		if stray := v.strayBuckets(); stray != nil {
			return damage(s.Path(), "the bucket %q is no part of a store", stray[0])
		}
		m := newMeter(ctx, report, 0)
		for _, name := range allBuckets {
			m.total += int64(v.count(name))
		}
		for _, name := range allBuckets {
			if err := v.copyBucket(name, to, m); err != nil {
				return err
			}
		}
		return nil
	})
}

func (v View) copyBucket(name bucketName, to *Store, m *meter) error {
	cursor := v.bucket(name).Cursor()
	key, value := cursor.First()
	copyBatch := func(w writer) error {
		b := w.bucket(name)
		b.FillPercent = appendedFill
		for copied := 0; key != nil && copied < batchLength; copied++ {
			if err := b.Put(key, value); err != nil {
				return err
			}
			if err := m.advance(1); err != nil {
				return err
			}
			key, value = cursor.Next()
		}
		return b.SetSequence(v.bucket(name).Sequence())
	}
	for {
		if err := to.update(copyBatch); err != nil || key == nil {
			return err
		}
	}
}
