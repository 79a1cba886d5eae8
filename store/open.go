package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Format is the version of the store that this program writes. It reads every
// earlier one too.
const Format = 2

// lockWait is as near to not waiting for the lock as bbolt allows: it takes
// zero to mean for ever.
const lockWait = time.Nanosecond

// ErrLocked means that another process has the store open.
var ErrLocked = errors.New("another barnmud has it open")

// NewerError refuses a store or an export of a format that is above Format.
type NewerError struct {
	What   string
	Format int
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s has format %d, from a newer barnmud; this one reads format %d, so upgrade it", e.What, e.Format, Format)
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

// Open opens an existing store for writing. One of an earlier format needs
// upkeep.Upgrade first.
func Open(path string) (*Store, error) {
	s, err := Lock(path)
	if err == nil && s.format != Format {
		return nil, errors.Join(fmt.Errorf("%s has format %d, and must be upgraded first", path, s.format), s.Close())
	}
	return s, err
}

// Lock takes the writer's lock on a store of any known format.
func Lock(path string) (*Store, error) {
	// Opening for writing reads the free list, which may be garbage or lie past
	// the end of a cut-off file, so check it first.
	probe, err := OpenAsIs(path)
	if err != nil {
		return nil, err
	}
	err = probe.View(View.checkToOpen)
	if err := errors.Join(err, probe.Close()); err != nil {
		return nil, err
	}
	s, err := openChecked(path, bolt.Options{InitialMmapSize: mapAhead()})
	if errors.Is(err, syscall.ENOMEM) {
		s, err = openChecked(path, bolt.Options{})
	}
	if err == nil {
		s.db.AllocSize = 1 << 20
	}
	return s, err
}

// OpenAsIs opens a store of any known format, and never writes to it. To read the
// records of one that may be of an earlier format, use upkeep.OpenReadOnly.
func OpenAsIs(path string) (*Store, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, damage(path, "it is not a file")
	case info.Size() == 0:
		// bbolt would take it for a new store.
		return nil, damage(path, "it is empty")
	}
	return openChecked(path, bolt.Options{ReadOnly: true})
}

func openChecked(path string, options bolt.Options) (*Store, error) {
	s, err := open(path, options)
	if err != nil {
		return nil, err
	}
	// Not View, which would fold the journal of a file that may be anything.
	err = guard(path, func() error {
		return s.db.View(func(tx *bolt.Tx) (err error) {
			if s.format, err = (View{tx: tx, store: s}).checkHeader(path); err == nil {
				s.unfolded.Store(View{tx: tx, store: s}.hasJournal())
			}
			return err
		})
	})
	if err != nil {
		return nil, errors.Join(err, s.closeFile())
	}
	return s, nil
}

func open(path string, options bolt.Options) (*Store, error) {
	s := new(Store)
	options.Timeout, options.FreelistType = lockWait, bolt.FreelistMapType
	options.OpenFile = func(path string, flag int, mode os.FileMode) (_ *os.File, err error) {
		s.file, err = os.OpenFile(path, flag&^os.O_CREATE, mode)
		return s.file, err
	}
	err := guard(path, func() (err error) {
		s.db, err = bolt.Open(path, 0o600, &options)
		return err
	})
	switch {
	case err == nil && s.replaced():
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, ErrLocked), s.Close())
	case err == nil:
		return s, nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("cannot open %s: %w", path, ErrLocked)
	case errors.Is(err, syscall.ENOMEM):
		return nil, fmt.Errorf("cannot map %s into memory: %w; if ulimit -v is set, raise it", path, err)
	case IsDamage(err), errors.As(err, new(*PanicError)), errors.As(err, new(syscallError)):
		return nil, err
	}
	return nil, &DamagedError{path, err}
}

// replaced reports whether another file has taken the path, as one may between
// opening and locking.
func (s *Store) replaced() bool {
	held, heldErr := s.file.Stat()
	named, namedErr := os.Stat(s.Path())
	return heldErr == nil && namedErr == nil && !os.SameFile(held, named)
}

// syscallError is a failure of the system, which says nothing about the file.
type syscallError = interface{ Timeout() bool }

func (v View) checkHeader(path string) (format int, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	if info.Size() < v.tx.Size() {
		return 0, damage(path, "it is cut off at %d of %d bytes", info.Size(), v.tx.Size())
	}
	if v.Bucket(meta) == nil {
		return 0, damage(path, "it is some other program's bbolt file")
	}
	switch format, err = strconv.Atoi(string(v.Bucket(meta).Get(formatKey))); {
	case err != nil || format < 1:
		return 0, damage(path, "it has no format version")
	case format > Format:
		return 0, &NewerError{path, format}
	}
	for _, name := range bucketsOf(format) {
		if v.Bucket(name) == nil {
			return 0, damage(path, "its %s bucket is missing", name)
		}
	}
	return format, nil
}
