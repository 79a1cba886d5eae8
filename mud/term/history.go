package term

import (
	"slices"
	"strings"

	"barnmud/world/limit"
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
	for len(h.lines) > limit.HistoryLines || h.bytes > limit.HistoryBytes {
		h.bytes -= len(h.lines[0])
		h.lines = slices.Delete(h.lines, 0, 1)
	}
}

func (h *history) older(line *lineBuffer) {
	if h.back == len(h.lines) {
		return
	}
	if h.back == 0 {
		h.unsent = string(line.text)
		if line.tooLong {
			h.unsent = "" // Only its start is left, which must not come back whole.
		}
	}
	h.back++
	line.set(h.lines[len(h.lines)-h.back])
}

func (h *history) newer(line *lineBuffer) {
	switch {
	case h.back > 1:
		h.back--
		line.set(h.lines[len(h.lines)-h.back])
	case h.back == 1:
		line.set(h.unsent)
		h.stopBrowsing()
	}
}

func (h *history) stopBrowsing() { h.back, h.unsent = 0, "" }
