package world

import (
	"fmt"

	"barnmud/world/record"
)

// Remove takes away one notice or line of chat.
type Remove struct{ Trace record.TraceID }

func (d Remove) carryOut(o admin) {
	t := &o.traces
	for _, list := range []*traceList{&t.notices, &t.chat} {
		for _, trace := range t.where(list, func(trace *record.Trace) bool { return trace.ID == d.Trace }) {
			t.remove(list, trace)
			what := either(list == &t.notices, "notice", "line of chat")
			o.done("remove", fmt.Sprintf("Removed %s's %s, number %d: %s", trace.Author.Name, what, trace.ID, trace.Text))
			return
		}
	}
	o.fail(fmt.Sprint("no notice or line of chat has the id ", d.Trace))
}
