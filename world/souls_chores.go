package world

import (
	"barnmud/world/record"
)

// chores follows the store's changes to very many souls, each of which is a record.Chore.
type chores struct {
	// waiting are called once none is left. While there are any, a read is under way.
	waiting []func(ok bool)
	// importing is true from a list's first slice to its last.
	importing bool
	// imported is the newest soul that came from a list.
	imported record.SoulID
}

// finishChores calls then once the store has no chore left, or cannot read one.
func (s *souls) finishChores(then func(ok bool)) {
	if s.chores.waiting = append(s.chores.waiting, then); len(s.chores.waiting) == 1 {
		s.continueChores()
	}
}

func (s *souls) continueChores() {
	// Whoever starts to wait after this read may have left a chore that it misses.
	covered := len(s.chores.waiting)
	read(s.kernel, Reader.NextChore, func(next record.Chore, ok bool) {
		if ok && next.Waiting {
			s.last += record.SoulID(next.NewSouls)
			s.save(record.DoChore{})
			s.continueChores()
			return
		}
		finished := s.chores.waiting[:covered]
		if s.chores.waiting = s.chores.waiting[covered:]; len(s.chores.waiting) > 0 {
			s.continueChores()
		}
		for _, then := range finished {
			then(ok)
		}
	})
}
