package world

import (
	"barnmud/world/record"
)

// chores is the world's side of that work.
type chores struct {
	// waiting are called once none is left. While there are any, a read is under way.
	waiting []func(ok bool)
	// importing is true from a list's first slice to its last.
	importing bool
	// imported is the newest soul that came from a list.
	imported record.SoulID
}

// finishChores calls then once the store has no chore left, or cannot read one.
func (w *World) finishChores(then func(ok bool)) {
	if w.chores.waiting = append(w.chores.waiting, then); len(w.chores.waiting) == 1 {
		w.continueChores()
	}
}

func (w *World) continueChores() {
	// Whoever starts to wait after this read may have left a chore that it misses.
	covered := len(w.chores.waiting)
	read(w, Reader.NextChore, func(next record.Chore, ok bool) {
		if ok && next.Waiting {
			w.lastSoul += record.SoulID(next.NewSouls)
			w.save(record.DoChore{})
			w.continueChores()
			return
		}
		finished := w.chores.waiting[:covered]
		if w.chores.waiting = w.chores.waiting[covered:]; len(w.chores.waiting) > 0 {
			w.continueChores()
		}
		for _, then := range finished {
			then(ok)
		}
	})
}
