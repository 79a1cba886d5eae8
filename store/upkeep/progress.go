package upkeep

import (
	"context"
	"io"
	"io/fs"
)

// Progress is told how far long work has come, in units of its own choosing.
// Work in stages starts again from zero for each, and total is 0 if it is not
// known. It may be nil.
type Progress func(done, total int64)

// meter follows one stage of work, and stops it when its context ends.
type meter struct {
	ctx               context.Context
	report            Progress
	done, total, told int64
}

func newMeter(ctx context.Context, report Progress, total int64) *meter {
	return &meter{ctx: ctx, report: report, total: total}
}

func (m *meter) advance(amount int) error {
	const reportsPerStage = 1000
	m.done += int64(amount)
	if m.report != nil && amount > 0 && (m.done == m.total || m.done-m.told > m.total/reportsPerStage) {
		m.told = m.done
		m.report(m.done, m.total)
	}
	return m.ctx.Err()
}

// Write counts bytes.
func (m *meter) Write(p []byte) (int, error) { return len(p), m.advance(len(p)) }

// metered reports on the reading of an input, whose size is known if it is a file.
func metered(ctx context.Context, from io.Reader, report Progress) io.Reader {
	var size int64
	if file, ok := from.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	return io.TeeReader(from, newMeter(ctx, report, size))
}
