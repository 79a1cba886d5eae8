package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	bolt "go.etcd.io/bbolt"

	"barnmud/store/wholefile"
)

// The buckets of format 1. Its records decode as today's do.
var (
	format1Records = []bucketName{meta, players, positions, souls, floors, audit, reports}
	format1Buckets = slices.Concat(format1Records, []bucketName{names, "keys", "soul_names", "tallies", "roll", "boards"})
)

func bucketsOf(format int) []bucketName {
	if format == 1 {
		return format1Buckets
	}
	return allBuckets
}

// Upgraded says what Upgrade did.
type Upgraded struct {
	From int
	// Kept is the path of the old file.
	Kept string
	// Unread counts the records that could only be copied as they were.
	Unread int
}

func (u *Upgraded) String() string {
	text := fmt.Sprintf("Upgraded the store from format %d to %d. The old file is kept as %s.", u.From, Format, u.Kept)
	if u.Unread > 0 {
		text += fmt.Sprintf(" %d of its records could not be read, and are copied as they were; 'barnmud admin check' names them.", u.Unread)
	}
	return text
}

// Upgrade rebuilds a store of an earlier format in this one, and keeps the old
// file beside it, or changes nothing. It returns nil if there was nothing to do.
func Upgrade(ctx context.Context, path string, report Progress) (*Upgraded, error) {
	probe, err := OpenAsIs(path)
	if err != nil {
		return nil, err
	}
	if err := probe.Close(); err != nil || probe.format == Format {
		return nil, err
	}
	r, err := beginReplacement(path, path)
	if err != nil {
		return nil, err
	}
	defer r.release()
	// Another process may have come first.
	if r.unopened != nil || r.old.format == Format {
		return nil, r.unopened
	}
	u := &Upgraded{From: r.old.format, Kept: r.keptName(fmt.Sprint("format-", r.old.format))}
	err = r.prepare(ctx, func() (err error) {
		u.Unread, err = r.old.rebuild(ctx, r.draft, report)
		return err
	})
	if err == nil {
		err = r.swap(u.Kept)
	}
	switch {
	case err == nil:
		return u, nil
	case isDamage(err):
		return nil, err
	}
	return nil, fmt.Errorf("cannot upgrade the store from format %d, which takes room for a second copy of it: %w", u.From, err)
}

// standIn is what lies behind a store that is a temporary, rebuilt copy.
type standIn struct {
	// original stays open, and so keeps writers out as any reader does.
	original *Store
	draft    *wholefile.Draft
}

func (in *standIn) close() error {
	if in == nil {
		return nil
	}
	in.draft.Discard()
	return in.original.Close()
}

// openStandIn lets a store of an earlier format be read as one of this format.
func (s *Store) openStandIn(ctx context.Context, report Progress) (*Store, error) {
	// The store's own folder may be read-only, or hold nothing but backups.
	draft, err := wholefile.NewDraft(os.TempDir())
	if err != nil {
		draft, err = wholefile.NewDraft(filepath.Dir(s.Path()))
	}
	var rebuilt *Store
	if err == nil {
		// An open file needs no name, except on Windows, and so cannot be left behind.
		defer draft.Discard()
		rebuilt, err = s.rebuildAndOpen(ctx, draft, report)
	}
	switch {
	case err == nil:
		rebuilt.standIn = &standIn{s, draft}
		return rebuilt, nil
	case isDamage(err), ctx.Err() != nil:
		return nil, err
	}
	return nil, fmt.Errorf("%s has format %d, and reading it takes room for a copy in %s (TMPDIR moves that): %w", s.Path(), s.format, os.TempDir(), err)
}

func (s *Store) rebuildAndOpen(ctx context.Context, draft *wholefile.Draft, report Progress) (*Store, error) {
	if _, err := s.rebuild(ctx, draft, report); err != nil {
		return nil, err
	}
	// Whoever asks for the format means that of the file that they named.
	rebuilt, err := open(draft.Path, bolt.Options{NoSync: true})
	if err != nil {
		return nil, err
	}
	if err := errors.Join(rebuilt.update(func(w writer) error { return w.putFormat(s.format) }), rebuilt.Close()); err != nil {
		return nil, err
	}
	return open(draft.Path, bolt.Options{ReadOnly: true})
}

// checkPages finds the damage in a file that rebuilding it would pass over.
func (s *Store) checkPages(ctx context.Context) error {
	return s.View(func(v View) error {
		if err := s.newPageWalk(v, newMeter(ctx, nil, 0)).all(); err != nil {
			return err
		}
		var first error
		// The channel must be drained, or its goroutine outlives the transaction.
		for err := range v.tx.Check() {
			if first == nil {
				first = &DamagedError{s.Path(), err}
			}
		}
		return first
	})
}
