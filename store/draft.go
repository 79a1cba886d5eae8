package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"barnmud/store/wholefile"
)

// create makes an empty store beside path and links it in, so that a crash
// leaves no half-made store and two servers cannot each make their own.
func create(path string) error {
	draft, err := wholefile.NewDraft(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer draft.Discard()
	if err := fillDraft(draft, func(*Store) error { return nil }); err != nil {
		return err
	}
	if err := linkIn(draft, path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// fillDraft makes a store of an empty draft, and syncs it once, after fill.
func fillDraft(draft *wholefile.Draft, fill func(*Store) error) error {
	s, err := open(draft.Path, bolt.Options{NoSync: true, NoGrowSync: true})
	if err != nil {
		return err
	}
	if err = s.update(writer.makeBuckets); err == nil {
		err = fill(s)
	}
	if err == nil {
		err = s.db.Sync()
	}
	return errors.Join(err, s.Close())
}

func (w writer) makeBuckets() error {
	for _, name := range allBuckets {
		if _, err := w.tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return w.putFormat(Format)
}

func (w writer) putFormat(format int) error {
	return w.bucket(meta).Put(formatKey, []byte(strconv.Itoa(format)))
}

// linkIn gives a draft the name path, or fails with fs.ErrExist if that is taken.
func linkIn(draft *wholefile.Draft, path string) error {
	err := os.Link(draft.Path, path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		// Not every file system has links.
		err = os.Rename(draft.Path, path)
	}
	if err != nil {
		return err
	}
	return wholefile.SyncName(path)
}
