package store

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// DamagedError means that the file is not a whole store. Nothing has been
// written to it.
type DamagedError struct{ Path, Cause string }

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s is damaged, or is not a barnmud store: %s", e.Path, e.Cause)
}

// WithRemedy adds the way to restore to an error that reports damage. It is for
// the live store: a damaged backup is not mended by restoring.
func WithRemedy(err error) error {
	if damaged := new(DamagedError); errors.As(err, &damaged) {
		return fmt.Errorf("%w; with the server stopped, put a backup in its place with 'barnmud admin restore FILE'", err)
	}
	return err
}

// errBadRecord marks a record that does not decode, or one that should be
// there and is not.
var errBadRecord = errors.New("bad record")

// guard names the file in whatever shows it to be damaged. bbolt panics on a
// bad page, and faults on one past the end of the file.
func guard(path string, use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = &DamagedError{path, fmt.Sprint(cause)}
		}
	}()
	if err = use(); errors.Is(err, errBadRecord) {
		return &DamagedError{path, err.Error()}
	}
	return err
}
