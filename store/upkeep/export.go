package upkeep

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"

	"barnmud/store"
	"barnmud/world/record"
)

// Each line of an export is an object with one field, which is a kind's label or
// one of these.
const headerLabel, endLabel = "barnmud", "end"

// header is an export's first line.
type header struct {
	Format int `json:"format"`
	record.LastIDs
}

// end is an export's last line, which shows that it is whole.
type end struct {
	Records int `json:"records"`
}

// Export writes every record as JSON Lines, password hashes included. It holds
// one transaction throughout, so w should not be slow.
func Export(ctx context.Context, s *store.Store, w io.Writer, report Progress) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	out := json.NewEncoder(buffered)
	out.SetEscapeHTML(false)
	return s.View(func(v store.View) error {
		if err := out.Encode(map[string]header{headerLabel: {store.Format, v.LastIDs()}}); err != nil {
			return err
		}
		count, m := 0, newMeter(ctx, report, int64(v.Count(recordBuckets(v)...)))
		for _, kind := range store.Kinds {
			for key, value := range v.Scan(kind.Bucket) {
				rec, err := kind.Read(v, key, value)
				if rec != nil {
					count++
					err = out.Encode(map[string]store.Record{kind.Label: rec})
				}
				if err := cmp.Or(err, m.advance(1)); err != nil {
					return err
				}
			}
		}
		return cmp.Or(out.Encode(map[string]end{endLabel: {count}}), buffered.Flush())
	})
}
