package term

import (
	"bytes"
	"slices"
	"strings"

	"barnmud/world/limit"
)

// history holds the lines entered.
type history struct {
	// text has each line and a newline, oldest first. Most are shorter than a string's header.
	text  []byte
	count int
	// back is how many lines back the player has gone, and unsent is what they
	// were typing before they did.
	back   int
	unsent string
}

// line returns the one so many back, from 1 to count.
func (h *history) line(back int) (line []byte) {
	for rest := h.text; back > 0; back-- {
		start := bytes.LastIndexByte(rest[:len(rest)-1], '\n') + 1
		rest, line = rest[:start], rest[start:len(rest)-1]
	}
	return line
}

func (h *history) add(line string) {
	if strings.TrimSpace(line) == "" || h.count > 0 && string(h.line(1)) == line {
		return
	}
	if h.text == nil {
		const usualLine = 6 // so that a history of short commands never has to grow
		h.text = make([]byte, 0, limit.HistoryLines*usualLine)
	}
	h.text = append(append(h.text, line...), '\n')
	for h.count++; h.count > limit.HistoryLines || len(h.text)-h.count > limit.HistoryBytes; h.count-- {
		h.text = slices.Delete(h.text, 0, bytes.IndexByte(h.text, '\n')+1)
	}
}

func (h *history) older(line *lineBuffer) {
	if h.back == h.count {
		return
	}
	if h.back == 0 {
		h.unsent = string(line.text)
		if line.tooLong {
			h.unsent = "" // Only its start is left, which must not come back whole.
		}
	}
	h.back++
	line.set(string(h.line(h.back)))
}

func (h *history) newer(line *lineBuffer) {
	switch {
	case h.back > 1:
		h.back--
		line.set(string(h.line(h.back)))
	case h.back == 1:
		line.set(h.unsent)
		h.stopBrowsing()
	}
}

func (h *history) stopBrowsing() { h.back, h.unsent = 0, "" }
