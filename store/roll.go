package store

import (
	"errors"

	"barnmud/world/naming"
	"barnmud/world/record"
)

// Trapped returns how many lives the barn has taken, and up to count of the names
// that it took most lately.
func (v View) Trapped(count int) (record.Trapped, error) {
	r := record.Trapped{Total: int(v.bucket(trappedOrder).Sequence())}
	for _, name := range backward(v.bucket(trappedOrder), nil) {
		if len(r.Latest) >= count {
			break
		}
		if tally, err := mustLoad[record.Tally](v, tallies, name); err == nil {
			r.Latest = append(r.Latest, *tally)
		} else if err := passOver(err); err != nil {
			return r, err
		}
	}
	return r, nil
}

// tallied reports whether a soul counts under its name, and not only in the
// roll's total.
func tallied(soul *record.Soul) bool { return soul.Cause == record.CauseBarn && !soul.Nameless() }

func (w writer) addToTally(soul *record.Soul) error {
	if !tallied(soul) {
		return nil
	}
	return w.editTally(naming.Fold(soul.Name), func(t *record.Tally) error {
		if t.Count++; soul.ID >= t.Latest {
			t.Name, t.Latest = soul.Name, soul.ID
		}
		return nil
	})
}

// takeFromTally uncounts a soul as it was, once the indexes have it as it is.
func (w writer) takeFromTally(soul *record.Soul) error {
	if !tallied(soul) {
		return nil
	}
	name := naming.Fold(soul.Name)
	return w.editTally(name, func(t *record.Tally) error {
		if t.Count--; t.Count <= 0 || t.Latest != soul.ID {
			return nil
		}
		latest, err := w.newestIn(onTally, name)
		if latest != nil {
			t.Name, t.Latest = latest.Name, latest.ID
		}
		return passOver(err)
	})
}

// editTally changes a name's tally, and keeps its place on the roll in step.
func (w writer) editTally(name naming.Folded, edit func(*record.Tally) error) error {
	tally, err := load[record.Tally](w.View, tallies, []byte(name))
	if err := passOver(err); err != nil {
		return err
	}
	if tally == nil {
		tally = &record.Tally{}
	} else if err := w.bucket(trappedOrder).Delete(idKey(tally.Latest)); err != nil {
		return err
	}
	if err := edit(tally); err != nil {
		return err
	}
	if tally.Count <= 0 {
		return w.bucket(tallies).Delete([]byte(name))
	}
	return errors.Join(put(w, tallies, []byte(name), tally), w.bucket(trappedOrder).Put(idKey(tally.Latest), []byte(name)))
}
