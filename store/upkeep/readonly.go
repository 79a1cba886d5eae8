package upkeep

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"barnmud/store"
	"barnmud/store/wholefile"
)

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
		return nil, renamedError{err, temp.Path, s.Path()}
	}
	return s.OpenCopy(temp)
}
