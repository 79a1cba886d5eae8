package store

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
)

// Backup writes a copy of the file as last committed. It holds one transaction
// throughout, so w should not be slow.
func (s *Store) Backup(ctx context.Context, w io.Writer, report Progress) error {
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
	return replaceAndKeep(ctx, path, "the backup", report, func(draft string) error {
		file, err := os.OpenFile(draft, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, metered(ctx, from, report))
		return errors.Join(err, file.Close())
	})
}
