package upkeep

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"barnmud/store"
	"barnmud/store/wholefile"
)

// Upgraded says what Upgrade did.
type Upgraded struct {
	From int
	// Kept is the path of the old file.
	Kept string
	// Unread counts the records that could only be copied as they were.
	Unread int
}

func (u *Upgraded) String() string {
	text := fmt.Sprintf("Upgraded the store from format %d to %d. The old file is kept as %s.", u.From, store.Format, u.Kept)
	if u.Unread > 0 {
		text += fmt.Sprintf(" %d of its records could not be read, and are copied as they were; 'barnmud admin check' names them.", u.Unread)
	}
	return text
}

// Upgrade rebuilds a store of an earlier format in this one, and keeps the old
// file beside it, or changes nothing. It returns nil if there was nothing to do.
func Upgrade(ctx context.Context, path string, report Progress) (*Upgraded, error) {
	probe, err := store.OpenAsIs(path)
	if err != nil {
		return nil, err
	}
	if err := probe.Close(); err != nil || probe.Format() == store.Format {
		return nil, err
	}
	r, err := beginReplacement(path, path, store.Lock)
	if err != nil {
		return nil, err
	}
	defer r.release()
	// Another process may have come first.
	if r.unopened != nil || r.old.Format() == store.Format {
		return nil, r.unopened
	}
	u := &Upgraded{From: r.old.Format(), Kept: r.keptName(fmt.Sprint("format-", r.old.Format()))}
	err = r.prepare(func() (err error) {
		u.Unread, err = rebuild(ctx, r.old, r.temp, store.Format, report)
		return err
	})
	if err == nil {
		err = r.swap(ctx, u.Kept)
	}
	switch {
	case err == nil:
		return u, nil
	case store.IsDamage(err):
		return nil, err
	}
	return nil, fmt.Errorf("cannot upgrade the store from format %d, which takes room for a second copy of it: %w", u.From, err)
}

// OpenReadOnly opens an existing store and never writes to it. One of an earlier
// format, or that a crash has left with a journal, is read by way of a temporary copy,
// which is long work.
func OpenReadOnly(ctx context.Context, path string, report Progress) (*store.Store, error) {
	s, err := store.OpenAsIs(path)
	if err != nil || s.Format() == store.Format && !s.HasJournal() {
		return s, err
	}
	rebuilt, err := openRebuilt(ctx, s, report)
	if err == nil {
		return rebuilt, nil
	}
	if !store.IsDamage(err) && ctx.Err() == nil {
		state := "was not closed"
		if !s.HasJournal() {
			state = fmt.Sprint("has format ", s.Format())
		}
		err = fmt.Errorf("%s %s, and reading it takes room for a copy in %s (TMPDIR moves that): %w", path, state, os.TempDir(), err)
	}
	return nil, errors.Join(err, s.Close())
}

func openRebuilt(ctx context.Context, s *store.Store, report Progress) (*store.Store, error) {
	// The store's own folder may be read-only, or hold nothing but backups.
	temp, err := wholefile.NewTemp(os.TempDir())
	if err != nil {
		temp, err = wholefile.NewTemp(filepath.Dir(s.Path()))
	}
	if err != nil {
		return nil, err
	}
	// An open file needs no name, except on Windows, and so cannot be left behind.
	defer temp.Discard()
	if s.HasJournal() {
		if err = temp.Fill(func(file *os.File) error { return Backup(ctx, s, file, report) }); err == nil {
			err = foldJournal(temp.Path)
		}
	} else {
		// Whoever asks for the format means that of the file that they named.
		_, err = rebuild(ctx, s, temp, s.Format(), report)
	}
	if err != nil {
		return nil, rewordedError{err, strings.ReplaceAll(err.Error(), temp.Path, s.Path())}
	}
	return s.OpenCopy(temp)
}

// foldJournal needs no edit of its own, as every write folds first.
func foldJournal(path string) error {
	return editFile(path, func(store.Writer) error { return nil })
}
