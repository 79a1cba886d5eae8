package term

import "strings"

// lineBlock makes the strings of many short lines out of one allocation. See
// session.Session for why that matters.
type lineBlock struct{ block strings.Builder }

func (b *lineBlock) text(line []byte) string {
	const blockBytes = 256
	if len(line) > b.block.Cap()-b.block.Len() {
		b.block.Reset()
		b.block.Grow(max(blockBytes, len(line)))
	}
	start := b.block.Len()
	b.block.Write(line)
	return b.block.String()[start:]
}
