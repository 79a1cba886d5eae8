package world

import "barnmud/world/record"

// Charges counts the souls that are kept in memory for those who lead them.
func (w *World) Charges() int { return len(w.errands.charges) }

// NextOnErrand returns what a session's player should type for their first errand, or "".
func (w *World) NextOnErrand(session SessionID) string {
	p := w.bySession[session]
	for _, h := range w.errands.walking(p) {
		if t, ok := w.errands.taskOf(p, h); ok {
			for _, s := range w.errands.directions(p, t).Spans {
				if s.Command != "" {
					return s.Command
				}
			}
		}
	}
	return ""
}

// Led returns the players' souls that are kept for those who lead them.
func (w *World) Led() (souls []record.Soul) {
	for _, c := range w.errands.charges {
		if c.known {
			souls = append(souls, c.soul)
		}
	}
	return souls
}

// SoulsInSight names those that a session's player can see.
func (w *World) SoulsInSight(session SessionID) []string {
	return w.errands.namesInSight(w.bySession[session])
}
