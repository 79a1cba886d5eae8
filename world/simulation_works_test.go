package world_test

import (
	"fmt"

	"barnmud/world/record"
)

func (l *ledger) applyToWorks(change record.Change) error {
	switch c := change.(type) {
	case record.PutWork:
		return l.putWork(&c.Work)
	case record.DeleteWork:
		delete(l.works, c.Work)
	case record.NoteTry:
	default:
		return fmt.Errorf("the ledger has no entry for a %T", change)
	}
	return nil
}

// putWork refuses a change that was made to an old copy, as that loses the one before it.
func (l *ledger) putWork(w *record.Work) error {
	old, isOld := l.works[w.ID]
	if isOld && (old.Author != w.Author || old.Name != w.Name || w.Revision < old.Revision || w.Revision > old.Revision+1 ||
		w.Revision == old.Revision && w.Present() != old.Present()) {
		return fmt.Errorf("work %d goes from %+v to %+v", w.ID, old, *w)
	}
	for id, other := range l.works {
		if id != w.ID && other.Author == w.Author && other.Name == w.Name {
			return fmt.Errorf("player %d has two works named %s", w.Author, w.Name)
		}
	}
	l.works[w.ID] = *w
	return nil
}
