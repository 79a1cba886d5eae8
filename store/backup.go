package store

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"

	"barnmud/store/wholefile"
)

// Backup writes a copy of the file as last committed. It holds one transaction
// throughout, so w should not be slow.
func (s *Store) Backup(ctx context.Context, w io.Writer, report Progress) error {
	if s.standIn != nil {
		return s.standIn.original.Backup(ctx, w, report)
	}
	return s.View(func(v View) error {
		_, err := v.tx.WriteTo(io.MultiWriter(w, newMeter(ctx, report, v.tx.Size())))
		if err != nil {
			// bbolt does not wrap every error.
			return cmp.Or(ctx.Err(), err)
		}
		return nil
	})
}

// Restore replaces the store at path with a backup. The old file, if there was
// one, is kept under the name returned.
func Restore(ctx context.Context, path string, from io.Reader, report Progress) (kept string, err error) {
	return replaceAndKeep(ctx, path, "the backup", report, func(r *replacement) error {
		err := r.draft.Fill(func(w io.Writer) error {
			_, err := io.Copy(w, metered(ctx, from, report))
			return err
		})
		if err != nil {
			return err
		}
		return r.upgradeDraft(ctx, report)
	})
}

// upgradeDraft swaps a draft of an earlier format for one that is rebuilt from it.
func (r *replacement) upgradeDraft(ctx context.Context, report Progress) error {
	backup, err := OpenAsIs(r.draft.Path)
	if err != nil {
		return err
	}
	if backup.format == Format {
		return backup.Close()
	}
	copied := r.draft
	rebuilt, err := wholefile.NewDraft(filepath.Dir(r.path))
	if err != nil {
		return errors.Join(err, backup.Close())
	}
	defer copied.Discard()
	r.draft = rebuilt
	if err = backup.checkPages(ctx); err == nil {
		_, err = backup.rebuild(ctx, rebuilt, report)
	}
	if err = errors.Join(err, backup.Close()); err != nil {
		return r.reword(err, copied)
	}
	return nil
}
