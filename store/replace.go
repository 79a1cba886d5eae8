package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// replacement puts a new file in the store's place, or changes nothing.
type replacement struct {
	path string
	// input is what errors call the draft, whose own name would mean nothing.
	input string
	// found is the file that was at path, or nil.
	found fs.FileInfo
	// old holds the lock. If it is nil, unopened says why; no server can open
	// such a file either.
	old      *Store
	unopened error
	draft    string
}

func replaceAndKeep(ctx context.Context, path, input string, report Progress, write func(draft string) error) (kept string, err error) {
	r, err := beginReplacement(path, input)
	if err != nil {
		return "", err
	}
	defer r.release()
	if err := r.prepare(ctx, report, write); err != nil {
		return "", err
	}
	if r.found != nil {
		kept = datedName(r.path)
	}
	if err := r.swap(kept); err != nil {
		return "", err
	}
	return kept, nil
}

func beginReplacement(path, input string) (*replacement, error) {
	// The link should go on pointing at the store.
	if _, err := os.Readlink(path); err == nil {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return nil, err
		}
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return nil, err
	}
	r := &replacement{path: path, input: input}
	if info, err := os.Stat(path); err == nil {
		if r.found = info; !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not a file", path)
		}
	}
	r.old, r.unopened = Open(path)
	var damaged *DamagedError
	if err := r.unopened; err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.As(err, &damaged) && !errors.Is(err, errNewer) {
		return nil, err
	}
	return r, nil
}

// release removes what is left of the draft, and lets go of the lock.
func (r *replacement) release() {
	if r.draft != "" {
		_ = os.Remove(r.draft)
	}
	if r.old != nil {
		_ = r.old.Close()
	}
}

// prepare leaves a draft that is sound and on disk.
func (r *replacement) prepare(ctx context.Context, report Progress, write func(draft string) error) (err error) {
	if r.draft, err = newDraft(r.path); err != nil {
		return err
	}
	if err = write(r.draft); err == nil {
		err = checkFile(ctx, r.draft, report)
	}
	if err == nil {
		err = r.settleDraft()
	}
	var damaged *DamagedError
	switch {
	case err == nil:
		return ctx.Err()
	case errors.As(err, &damaged) && damaged.Path == r.draft:
		return &DamagedError{r.input, damaged.Cause}
	}
	return rewordedError{err, strings.ReplaceAll(err.Error(), r.draft, r.input)}
}

type rewordedError struct {
	cause error
	text  string
}

func (e rewordedError) Error() string { return e.text }
func (e rewordedError) Unwrap() error { return e.cause }

func checkFile(ctx context.Context, path string, report Progress) error {
	s, err := OpenReadOnly(path)
	if err != nil {
		return err
	}
	problems, err := s.Check(ctx, report)
	if err == nil && len(problems) > 0 {
		cause := problems[0]
		if len(problems) > 1 {
			cause += fmt.Sprintf(" (and %d more)", len(problems)-1)
		}
		err = damage(path, "%s", cause)
	}
	return errors.Join(err, s.Close())
}

func (r *replacement) settleDraft() error {
	file, err := os.OpenFile(r.draft, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if r.found != nil {
		inheritOwner(file, r.found)
	}
	return errors.Join(file.Sync(), file.Close())
}

// swap puts the draft in place, and names the old file kept unless that is "".
func (r *replacement) swap(kept string) error {
	taken := fmt.Errorf("cannot replace %s: %w", r.path, ErrLocked)
	if r.found == nil {
		err := linkIn(r.draft, r.path)
		if errors.Is(err, fs.ErrExist) {
			return taken
		}
		return err
	}
	if now, err := os.Stat(r.path); err != nil || !os.SameFile(now, r.found) {
		return taken
	}
	// Windows renames no open file, which is as good as the lock.
	if runtime.GOOS == "windows" && r.old != nil {
		if err := r.old.Close(); err != nil {
			return err
		}
	}
	undo, err := keep(r.path, kept)
	if err != nil {
		return err
	}
	if err := os.Rename(r.draft, r.path); err != nil {
		return errors.Join(err, undo())
	}
	if err := syncFolder(r.path); err != nil {
		return fmt.Errorf("%s is replaced, but that may not survive a power cut: %w", r.path, err)
	}
	return nil
}

// keep gives path a second name if it can, so that there is no instant without
// a store.
func keep(path, kept string) (undo func() error, err error) {
	switch {
	case kept == "":
		return func() error { return nil }, nil
	case os.Link(path, kept) == nil:
		return func() error { return os.Remove(kept) }, nil
	}
	return func() error { return os.Rename(kept, path) }, os.Rename(path, kept)
}

// datedName returns a name beside path that nothing has.
func datedName(path string) string {
	base := path + ".before-" + time.Now().UTC().Format("20060102-150405")
	for name, n := base, 2; ; name, n = fmt.Sprintf("%s-%d", base, n), n+1 {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
