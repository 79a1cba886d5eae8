package term

import "bytes"

// gutter starts each row of what a player has written in an adventure. A screen reader
// would pass over a bar in silence.
func (p Profile) gutter() string {
	if p.ScreenReader {
		return "Story: "
	}
	return "| "
}

// appendInGutter appends the rows that draw makes for a narrower window, each behind the gutter.
func appendInGutter(dst []byte, p Profile, draw func(dst []byte, width int) []byte) []byte {
	start, gutter := len(dst), p.gutter()
	// A window that is too narrow to wrap to would itself start rows, and without a gutter.
	dst = draw(dst, max(p.editColumns()-len(gutter), 2))
	end := len(dst)
	for row := range bytes.Lines(dst[start:end]) {
		dst = append(append(dst, gutter...), row...)
	}
	return dropScratch(dst, start, end)
}
