package term

import (
	"github.com/clipperhouse/displaywidth"

	"barnmud/world/msg"
)

// appendArt appends a picture, cropped evenly on both sides to fit the window.
func appendArt(dst []byte, art msg.Art, width int, p Profile) []byte {
	widest := 0
	for _, row := range art.Rows {
		start := len(dst)
		dst, _ = appendShowable(dst, row, p)
		widest = max(widest, displaywidth.Bytes(dst[start:]))
		dst = dst[:start]
	}
	margin := max(0, widest-width) / 2

	code := styleCode(art.Style, p.Colour)
	dst = appendStyle(dst, code)
	for i, row := range art.Rows {
		if i > 0 {
			dst = appendLineEnd(dst, p)
		}
		start := len(dst)
		dst, _ = appendShowable(dst, row, p)
		if end := len(dst); widest > width {
			dst = dropScratch(appendCropped(dst, dst[start:end], margin, width), start, end)
		}
	}
	return appendLineEnd(appendReset(dst, code), p)
}

// appendCropped appends the width columns of row that follow its first margin.
func appendCropped(dst, row []byte, margin, width int) []byte {
	size, cut := fit(row, margin)
	row = row[size:]
	if cut < margin && len(row) > 0 {
		// The edge splits a wide letter; a space keeps the rest in line.
		size, _ = firstLetter(row)
		row = row[size:]
		dst = append(dst, ' ')
		width--
	}
	size, _ = fit(row, width)
	return append(dst, row[:size]...)
}
