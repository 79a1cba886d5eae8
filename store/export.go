package store

import (
	"bufio"
	"context"
	"encoding/json"
	"io"

	"barnmud/world/record"
)

// header is an export's first line.
type header struct {
	Format     int             `json:"format"`
	LastPlayer record.PlayerID `json:"last_player"`
	LastSoul   record.SoulID   `json:"last_soul"`
}

// end is an export's last line, which shows that it is whole.
type end struct {
	Records int `json:"records"`
}

func (v View) header() *header {
	return &header{Format, record.PlayerID(v.bucket(players).Sequence()), v.LastSoul()}
}

func (v View) countRecords() (total int64) {
	for _, kind := range kinds {
		total += int64(v.count(kind.bucket))
	}
	return total
}

// Export writes every record as JSON Lines, password hashes included. It holds
// one transaction throughout, so w should not be slow.
func (s *Store) Export(ctx context.Context, w io.Writer, report Progress) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	out := json.NewEncoder(buffered)
	out.SetEscapeHTML(false)
	return s.View(func(v View) error {
		if err := out.Encode(line{Header: v.header()}); err != nil {
			return err
		}
		count, err := v.exportRecords(out, newMeter(ctx, report, v.countRecords()))
		if err != nil {
			return err
		}
		if err := out.Encode(line{End: &end{count}}); err != nil {
			return err
		}
		return buffered.Flush()
	})
}

func (v View) exportRecords(out *json.Encoder, m *meter) (count int, err error) {
	for _, kind := range kinds {
		for key, value := range forward(v.bucket(kind.bucket), nil) {
			l, err := kind.read(v, key, value)
			if err == nil && l != (line{}) {
				count++
				err = out.Encode(&l)
			}
			if err == nil {
				err = m.advance(1)
			}
			if err != nil {
				return count, err
			}
		}
	}
	return count, nil
}
