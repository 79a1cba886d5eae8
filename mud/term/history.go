package term

import (
	"slices"
	"strings"
)

// History is bounded twice, as every player has one.
const (
	historyLines = 100
	historyBytes = 4 << 10
)

// history holds the lines entered, oldest first.
type history struct {
	lines []string
	bytes int
	// back is how many lines back the player has gone, and unsent is what they
	// were typing before they did.
	back   int
	unsent string
}

func (h *history) add(line string) {
	if strings.TrimSpace(line) == "" || len(h.lines) > 0 && h.lines[len(h.lines)-1] == line {
		return
	}
	h.lines = append(h.lines, line)
	h.bytes += len(line)
	for len(h.lines) > historyLines || h.bytes > historyBytes {
		h.bytes -= len(h.lines[0])
		h.lines = slices.Delete(h.lines, 0, 1)
	}
}

func (h *history) older(d *draft) {
	if h.back == len(h.lines) {
		return
	}
	if h.back == 0 {
		h.unsent = string(d.text)
		if d.tooLong {
			h.unsent = "" // Only its start is left, which must not come back whole.
		}
	}
	h.back++
	d.set(h.lines[len(h.lines)-h.back])
}

func (h *history) newer(d *draft) {
	switch {
	case h.back > 1:
		h.back--
		d.set(h.lines[len(h.lines)-h.back])
	case h.back == 1:
		d.set(h.unsent)
		h.stopBrowsing()
	}
}

func (h *history) stopBrowsing() { h.back, h.unsent = 0, "" }
