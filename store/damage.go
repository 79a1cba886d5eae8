package store

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// DamagedError means that the file is not a whole store. Nothing has been
// written to it.
type DamagedError struct {
	Path  string
	Cause error
}

func damage(path, format string, args ...any) error {
	return &DamagedError{path, fmt.Errorf(format, args...)}
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s is damaged, or is not a barnmud store: %s", e.Path, e.Cause)
}

func (e *DamagedError) Unwrap() error { return e.Cause }

// WithRemedy adds the way to restore to an error that reports damage. It is for
// the live store: a damaged backup is not repaired by restoring.
func WithRemedy(err error) error {
	if IsDamage(err) {
		return fmt.Errorf("%w; with the server stopped, put a backup in its place with 'barnmud admin restore FILE'", err)
	}
	return err
}

// ErrBadRecord marks a record that does not decode, or one that should be
// there and is not.
var ErrBadRecord = errors.New("bad record")

func badRecord(name Bucket, key []byte, cause error) error {
	return fmt.Errorf("%w: %s/%q: %w", ErrBadRecord, name, key, cause)
}

// passOver logs a record that cannot be read, where going on without it is better
// than stopping everyone, and reports whether there was one. A read has no other
// way to fail, as a bad page panics.
func passOver(err error) bool {
	if err != nil {
		badRecordWarnings.Do(func() { slog.Error("passing over a record; run 'barnmud admin check'", "cause", err) })
	}
	return err != nil
}

var badRecordWarnings = rate.Sometimes{First: 10, Interval: time.Minute}

// PanicError is a bug in barnmud, met while using the store. The file is not to
// blame, and the transaction has changed nothing.
type PanicError struct{ Cause, Stack string }

func (e *PanicError) Error() string {
	return fmt.Sprintf("a bug in barnmud, not in its store: panic: %s\n%s", e.Cause, e.Stack)
}

// guard names the file in whatever shows it to be damaged, and turns any other
// panic into a PanicError.
func guard(path string, use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case showsBadPage(cause):
			err = damage(path, "%v", cause)
		default:
			err = &PanicError{fmt.Sprint(cause), string(debug.Stack())}
		}
	}()
	if err = use(); errors.Is(err, ErrBadRecord) && !IsDamage(err) {
		return &DamagedError{path, err}
	}
	return err
}

// IsDamage reports whether err holds a DamagedError.
func IsDamage(err error) bool { return errors.As(err, new(*DamagedError)) }

// showsBadPage judges the panic that is being recovered. bbolt panics on a bad
// page, and whoever follows one past the end of the file faults.
func showsBadPage(cause any) bool {
	if _, faulted := cause.(interface{ Addr() uintptr }); faulted {
		return true
	}
	// bbolt also panics when it is given a nil bucket or an ended transaction.
	text := fmt.Sprint(cause)
	return raisedByBolt() && !strings.Contains(text, "nil pointer") && !strings.Contains(text, "tx closed")
}

// raisedByBolt reports whether bbolt's code is nearer to the panic than ours.
func raisedByBolt() bool {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for panicked, more := false, true; more; {
		var frame runtime.Frame
		switch frame, more = frames.Next(); {
		case !panicked:
			panicked = frame.Function == "runtime.gopanic"
		case strings.HasPrefix(frame.Function, "go.etcd.io/bbolt"):
			return true
		case strings.HasPrefix(frame.Function, "barnmud/"), strings.HasPrefix(frame.Function, "main."):
			return false
		}
	}
	return false
}
