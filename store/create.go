package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"

	bolt "go.etcd.io/bbolt"

	"barnmud/store/wholefile"
)

// create makes an empty store beside path and links it in, so that a crash
// leaves no half-made store and two servers cannot each make their own.
func create(path string) error {
	temp, err := wholefile.NewTemp(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer temp.Discard()
	if err := Fill(temp, Format, func(*Store) error { return nil }); err != nil {
		return err
	}
	if err := temp.Link(path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// Fill makes a store of an empty file, and syncs it once, after fill. It has
// today's buckets, whichever format it is marked with.
func Fill(temp *wholefile.Temp, format int, fill func(*Store) error) error {
	s, err := open(temp.Path, bolt.Options{NoSync: true, NoGrowSync: true})
	if err != nil {
		return err
	}
	err = s.Update(func(w Writer) error {
		for _, name := range Buckets {
			if _, err := w.tx.CreateBucket([]byte(name)); err != nil {
				return err
			}
		}
		return w.Bucket(meta).Put(formatKey, []byte(strconv.Itoa(format)))
	})
	if err == nil {
		err = fill(s)
	}
	if err == nil {
		err = s.db.Sync()
	}
	return errors.Join(err, s.Close())
}
