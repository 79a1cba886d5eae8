package world

// A chore is a change to more souls than one commit should hold. The store keeps
// it and does it in slices, so that a crash leaves it to be finished, never half
// done.

// Chore describes the next slice of the oldest chore.
type Chore struct {
	Waiting bool
	// NewSouls is how many souls the slice adds to the roll.
	NewSouls int
}

// chores is the world's side of that work.
type chores struct {
	// waiting are called once none is left. While there are any, a read is under way.
	waiting []func(ok bool)
	// importing is true from a list's first slice to its last.
	importing bool
	// imported is the newest soul that came from a list.
	imported SoulID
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
	read(w, Archive.NextChore, func(next Chore, ok bool) {
		if ok && next.Waiting {
			w.lastSoul += SoulID(next.NewSouls)
			w.save(DoChore{})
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
