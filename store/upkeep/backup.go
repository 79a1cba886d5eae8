package upkeep

import (
	"cmp"
	"context"
	"io"

	"barnmud/store"
)

// Backup writes a copy of the file as last committed. It holds one transaction
// throughout, so w should not be slow.
func Backup(ctx context.Context, s *store.Store, w io.Writer, report Progress) error {
	return s.Original().View(func(v store.View) error {
		if _, err := v.Tx().WriteTo(io.MultiWriter(w, newMeter(ctx, report, v.Tx().Size()))); err != nil {
			// bbolt does not wrap every error.
			return cmp.Or(ctx.Err(), err)
		}
		return nil
	})
}
