package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// create makes an empty store beside path and links it in, so that a crash
// leaves no half-made store and two servers cannot each make their own.
func create(path string) error {
	draft, err := newDraft(path)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft) }()
	if err := fillDraft(draft, func(*Store) error { return nil }); err != nil {
		return err
	}
	if err := linkIn(draft, path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// newDraft makes an empty file under a temporary name beside path.
func newDraft(path string) (string, error) {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".draft-*")
	if failed := new(fs.PathError); errors.As(err, &failed) {
		return "", &fs.PathError{Op: "write in", Path: filepath.Dir(path), Err: failed.Err}
	} else if err != nil {
		return "", err
	}
	return file.Name(), file.Close()
}

// fillDraft makes a store of an empty file, and syncs it once, after fill.
func fillDraft(draft string, fill func(*Store) error) error {
	s, err := open(draft, &bolt.Options{Timeout: lockWait, NoSync: true, NoGrowSync: true, FreelistType: bolt.FreelistMapType})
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
	return w.bucket(meta).Put(formatKey, []byte(strconv.Itoa(Format)))
}

// linkIn gives a draft the name path, or fails with fs.ErrExist if that is taken.
func linkIn(draft, path string) error {
	err := os.Link(draft, path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		// Not every file system has links.
		err = os.Rename(draft, path)
	}
	if err != nil {
		return err
	}
	return syncFolder(path)
}

// syncFolder makes a new name for path survive a power cut.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
