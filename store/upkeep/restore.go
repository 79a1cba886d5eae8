package upkeep

import (
	"context"
	"errors"
	"io"
	"os"

	"barnmud/store"
)

// Restore replaces the store at path with a backup. The old file, if there was
// one, is kept under the name returned. Any edits are made once the backup has passed its check.
func Restore(ctx context.Context, path string, from io.Reader, report Progress, edits ...Edit) (kept string, err error) {
	return replaceAndKeep(ctx, path, "the backup", report, edits, func(r *replacement) error {
		err := r.temp.Fill(func(file *os.File) error {
			_, err := io.Copy(file, metered(ctx, from, report))
			return err
		})
		if err != nil {
			return err
		}
		backup, err := store.OpenAsIs(r.temp.Path)
		if err != nil {
			return err
		}
		defer func() { _ = backup.Close() }()
		if backup.HasJournal() {
			return errors.Join(backup.Close(), foldJournal(r.temp.Path))
		}
		if backup.Format() == store.Format {
			return nil
		}
		if err := checkOriginal(ctx, backup); err != nil {
			return err
		}
		if err := r.newTemp(); err != nil {
			return err
		}
		_, err = rebuild(ctx, backup, r.temp, store.Format, report)
		return err
	})
}
