package store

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
	"time"

	"barnmud/store/wholefile"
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
	draft    *wholefile.Draft
}

func replaceAndKeep(ctx context.Context, path, input string, report Progress, write func(*replacement) error) (kept string, err error) {
	r, err := beginReplacement(path, input)
	if err != nil {
		return "", err
	}
	defer r.release()
	if err := r.prepareSound(ctx, report, func() error { return write(r) }); err != nil {
		return "", err
	}
	if r.found != nil {
		kept = r.keptName("before-" + time.Now().UTC().Format("20060102-150405"))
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
	r.old, r.unopened = openToWrite(path)
	if err := r.unopened; err != nil && !errors.Is(err, fs.ErrNotExist) && !isDamage(err) && !errors.Is(err, errNewer) {
		return nil, err
	}
	return r, nil
}

// release removes what is left of the draft, and lets go of the lock.
func (r *replacement) release() {
	if r.draft != nil {
		r.draft.Discard()
	}
	if r.old != nil {
		_ = r.old.Close()
	}
}

// prepareSound is prepare, for a draft that must pass Check.
func (r *replacement) prepareSound(ctx context.Context, report Progress, write func() error) error {
	return r.prepare(ctx, func() error {
		if err := write(); err != nil {
			return err
		}
		return checkFile(ctx, r.draft.Path, report)
	})
}

// prepare leaves a draft that write has filled, on disk.
func (r *replacement) prepare(ctx context.Context, write func() error) (err error) {
	if r.draft, err = wholefile.NewDraft(filepath.Dir(r.path)); err != nil {
		return err
	}
	err = write()
	if err == nil {
		err = r.settleDraft()
	}
	if err != nil {
		return r.reword(err, r.draft)
	}
	return ctx.Err()
}

// reword calls a draft by the name of the input.
func (r *replacement) reword(err error, draft *wholefile.Draft) error {
	if damaged, ok := errors.AsType[*DamagedError](err); ok && damaged.Path == draft.Path {
		return &DamagedError{r.input, damaged.Cause}
	}
	return rewordedError{err, strings.ReplaceAll(err.Error(), draft.Path, r.input)}
}

type rewordedError struct {
	cause error
	text  string
}

func (e rewordedError) Error() string { return e.text }
func (e rewordedError) Unwrap() error { return e.cause }

func checkFile(ctx context.Context, path string, report Progress) error {
	s, err := OpenReadOnly(ctx, path, report)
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
	file, err := os.OpenFile(r.draft.Path, os.O_WRONLY, 0)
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
	if err := r.keep(kept); err != nil {
		return err
	}
	if err := os.Rename(r.draft.Path, r.path); err != nil {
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
	if r.isOldFile(kept) || os.Link(r.path, kept) == nil {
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

func (r *replacement) isOldFile(name string) bool {
	info, err := os.Lstat(name)
	return err == nil && os.SameFile(info, r.found)
}

// keptName returns a name for the old file that no other has. The old file has
// it already if an earlier try crashed at the last moment.
func (r *replacement) keptName(label string) string {
	base := r.path + "." + label
	for name, n := base, 2; ; name, n = fmt.Sprintf("%s.%d", base, n), n+1 {
		if _, err := os.Lstat(name); err != nil || r.isOldFile(name) {
			return name
		}
	}
}
