package world

import (
	"slices"

	"barnmud/world/record"
)

// Traces returns those that are kept in memory. They are only to be read.
func (w *World) Traces() []*record.Trace {
	return slices.Concat(w.traces.chat.all, w.traces.notices.all, w.traces.deeds.all)
}
