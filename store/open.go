package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/bits"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Format is the version of the store that this program reads and writes.
const Format = 1

// lockWait is how long to wait for another process to let go of the file.
// bbolt's default is for ever.
const lockWait = 500 * time.Millisecond

// ErrLocked means that another process has the store open.
var ErrLocked = errors.New("another barnmud has it open")

// DamagedError means that the file is not a whole store. Nothing has been
// written to it.
type DamagedError struct{ Path, Cause string }

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s is damaged, or is not a barnmud store: %s", e.Path, e.Cause)
}

// OpenOrCreate opens the store for writing, first making it if it is missing.
func OpenOrCreate(path string) (*Store, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, fmt.Errorf("cannot create %s: %w", path, err)
		}
	}
	return Open(path)
}

// Open opens an existing store for writing.
func Open(path string) (*Store, error) {
	// Opening for writing reads the free list, which may lie past the end of a
	// cut-off file, so look before leaping.
	probe, err := OpenReadOnly(path)
	if err != nil {
		return nil, err
	}
	if err := probe.Close(); err != nil {
		return nil, err
	}
	options := &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType}
	// A commit that must remap the file waits for every reader, so map enough
	// at once. On Windows that would make the file itself as large.
	if runtime.GOOS != "windows" && bits.UintSize == 64 {
		options.InitialMmapSize = 1 << (bits.UintSize/2 + 2)
	}
	s, err := open(path, options)
	if err == nil {
		s.db.AllocSize = 1 << 20
	}
	return s, err
}

// OpenReadOnly opens an existing store and never writes to it.
func OpenReadOnly(path string) (*Store, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &DamagedError{path, "it is not a file"}
	case info.Size() == 0:
		// bbolt would take it for a new store.
		return nil, &DamagedError{path, "it is empty"}
	}
	s, err := open(path, &bolt.Options{Timeout: lockWait, ReadOnly: true})
	if err != nil {
		return nil, err
	}
	if err := s.View(func(v View) error { return v.checkHeader(path) }); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func open(path string, options *bolt.Options) (*Store, error) {
	var db *bolt.DB
	err := guard(path, func() (err error) {
		db, err = bolt.Open(path, 0o600, options)
		return err
	})
	var damaged *DamagedError
	var system syscallError
	switch {
	case err == nil:
		return &Store{db}, nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("cannot open %s: %w", path, ErrLocked)
	case errors.As(err, &damaged), errors.As(err, &system):
		return nil, err
	}
	return nil, &DamagedError{path, err.Error()}
}

// syscallError is a failure of the system, which says nothing about the file.
type syscallError = interface{ Timeout() bool }

func (v View) checkHeader(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() < v.tx.Size() {
		return &DamagedError{path, fmt.Sprintf("it is cut off at %d of %d bytes", info.Size(), v.tx.Size())}
	}
	if v.bucket(meta) == nil {
		return &DamagedError{path, "it is some other program's bbolt file"}
	}
	switch format, err := strconv.Atoi(string(v.bucket(meta).Get(formatKey))); {
	case err != nil || format < 1:
		return &DamagedError{path, "it has no format version"}
	case format > Format:
		return fmt.Errorf("%s has format %d, from a newer barnmud; this one reads format %d, so upgrade it", path, format, Format)
	}
	for _, name := range allBuckets {
		if v.bucket(name) == nil {
			return &DamagedError{path, fmt.Sprintf("its %s bucket is missing", name)}
		}
	}
	return nil
}

// create makes an empty store beside path and links it in, so that a crash
// leaves no half-made store and two servers cannot each make their own.
func create(path string) error {
	s, err := newDraft(path)
	if err != nil {
		return err
	}
	draft := s.Path()
	defer func() { _ = os.Remove(draft) }()
	if err := s.Close(); err != nil {
		return err
	}
	if err := os.Link(draft, path); err != nil && !errors.Is(err, fs.ErrExist) {
		// Not every file system has links.
		if err := os.Rename(draft, path); err != nil {
			return err
		}
	}
	return syncFolder(path)
}

// newDraft makes an empty store under a temporary name beside path.
func newDraft(path string) (*Store, error) {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".draft-*")
	if err != nil {
		return nil, err
	}
	if err := file.Close(); err != nil {
		return nil, err
	}
	db, err := bolt.Open(file.Name(), 0o600, &bolt.Options{Timeout: lockWait})
	if err != nil {
		return nil, errors.Join(err, os.Remove(file.Name()))
	}
	s := &Store{db}
	err = s.update(func(w writer) error {
		for _, name := range allBuckets {
			if _, err := w.tx.CreateBucket([]byte(name)); err != nil {
				return err
			}
		}
		return w.bucket(meta).Put(formatKey, []byte(strconv.Itoa(Format)))
	})
	if err != nil {
		return nil, errors.Join(err, s.Close(), os.Remove(file.Name()))
	}
	return s, nil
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
