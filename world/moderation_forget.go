package world

import "barnmud/world/record"

// Forget erases the addresses and evidence that have had their time, a slice to a commit.
type Forget struct{}

func (in Forget) apply(w *World) {
	now := w.now
	read(&w.kernel, func(r Reader) (bool, error) { return r.HasLapsed(now), nil }, func(lapsed, _ bool) {
		if lapsed {
			w.save(record.ForgetLapsed{Now: now})
			in.apply(w)
		}
	})
}
