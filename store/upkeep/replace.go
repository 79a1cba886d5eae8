package upkeep

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"barnmud/store"
	"barnmud/store/wholefile"
)

// replacement puts a new file in the store's place, or changes nothing.
type replacement struct {
	path string
	// input is what errors call the new file, whose own name would mean nothing.
	input string
	// found is the file that was at path, or nil.
	found fs.FileInfo
	// old holds the lock. If it is nil, unopened says why; no server can open
	// such a file either.
	old      *store.Store
	unopened error
	// temp is the new file, which is the last of temps.
	temp  *wholefile.Temp
	temps []*wholefile.Temp
}

// Edit changes a new store before it takes the old one's place.
type Edit func(store.Writer) error

func replaceAndKeep(ctx context.Context, path, input string, report Progress, edits []Edit, write func(*replacement) error) (kept string, err error) {
	r, err := beginReplacement(path, input, store.Lock)
	if err != nil {
		return "", err
	}
	defer r.release()
	steps := []func() error{func() error { return write(r) }, func() error { return r.check(ctx, report) }}
	for _, edit := range edits {
		steps = append(steps, func() error { return editFile(r.temp.Path, edit) })
	}
	if err := r.prepare(steps...); err != nil {
		return "", err
	}
	if r.found != nil {
		kept = wholefile.DatedName(r.path)
	}
	return kept, r.swap(ctx, kept)
}

func beginReplacement(path, input string, open func(string) (*store.Store, error)) (*replacement, error) {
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
	r.old, r.unopened = open(path)
	if err := r.unopened; err != nil && !errors.Is(err, fs.ErrNotExist) && !store.IsDamage(err) && !errors.As(err, new(*store.NewerError)) {
		return nil, err
	}
	return r, nil
}

// release removes what is left of the temporary files, and lets go of the lock.
func (r *replacement) release() {
	for _, temp := range r.temps {
		temp.Discard()
	}
	if r.old != nil {
		_ = r.old.Close()
	}
}

func (r *replacement) newTemp() (err error) {
	if r.temp, err = wholefile.NewTemp(filepath.Dir(r.path)); err == nil {
		r.temps = append(r.temps, r.temp)
	}
	return err
}

// prepare takes a new file through the steps, and leaves it on disk.
func (r *replacement) prepare(steps ...func() error) error {
	if err := r.newTemp(); err != nil {
		return err
	}
	for _, step := range append(steps, func() error { return r.temp.Fill(r.handOver) }) {
		if err := step(); err != nil {
			for _, temp := range r.temps {
				err = renamedError{err, temp.Path, r.input}
			}
			return err
		}
	}
	return nil
}

// renamedError calls a temporary file by a name that the admin knows.
type renamedError struct {
	cause      error
	temp, name string
}

func (e renamedError) Error() string { return strings.ReplaceAll(e.cause.Error(), e.temp, e.name) }
func (e renamedError) Unwrap() error { return e.cause }

func (r *replacement) check(ctx context.Context, report Progress) error {
	s, err := store.OpenAsIs(r.temp.Path)
	if err != nil {
		return err
	}
	problems, err := Check(ctx, s, report)
	if err == nil && len(problems) > 0 {
		if len(problems) > 1 {
			problems[0] += fmt.Sprintf(" (and %d more)", len(problems)-1)
		}
		err = damage(s, problems[0])
	}
	return errors.Join(err, s.Close())
}

func editFile(path string, edit Edit) error {
	s, err := store.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(s.Update(edit), s.Close())
}

// foldJournal needs no edit of its own, as every write folds first.
func foldJournal(path string) error {
	return editFile(path, func(store.Writer) error { return nil })
}

// handOver gives the new file to the old one's owner.
func (r *replacement) handOver(file *os.File) error {
	if r.found != nil {
		inheritOwner(file, r.found)
	}
	return nil
}

// swap puts the new file in place, and names the old file kept unless that is "".
func (r *replacement) swap(ctx context.Context, kept string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	taken := fmt.Errorf("cannot replace %s: %w", r.path, store.ErrLocked)
	if r.found == nil {
		err := r.temp.Link(r.path)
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
	if err := r.keep(kept); err != nil {
		return err
	}
	if err := os.Rename(r.temp.Path, r.path); err != nil {
		if kept != "" {
			err = errors.Join(err, os.Remove(kept))
		}
		return err
	}
	if err := wholefile.SyncName(r.path); err != nil {
		return fmt.Errorf("%s is replaced, but that may not survive a power cut: %w", r.path, err)
	}
	return nil
}

// keep gives the old file a second name, or else copies it, so that there is no
// instant without a store.
func (r *replacement) keep(kept string) error {
	if kept == "" {
		return nil
	}
	if wholefile.IsLink(kept, r.path) || os.Link(r.path, kept) == nil {
		return wholefile.SyncName(kept)
	}
	old, err := os.Open(r.path)
	if err != nil {
		return err
	}
	defer func() { _ = old.Close() }()
	return wholefile.Write(kept, func(w io.Writer) error {
		_, err := io.Copy(w, old)
		return err
	})
}
