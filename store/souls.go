package store

import (
	"errors"
	"fmt"

	"barnmud/world"
)

// LastSoul returns the id of the newest soul, which is also how many there are.
func (v View) LastSoul() world.SoulID { return world.SoulID(v.bucket(souls).Sequence()) }

// SoulsFrom returns up to count souls, from the given one back in time.
func (v View) SoulsFrom(newest world.SoulID, count int) ([]world.Soul, error) {
	var page []world.Soul
	for id := newest; id > 0 && len(page) < count; id-- {
		soul, err := mustLoad[world.Soul](v, souls, idKey(id))
		if err != nil {
			return nil, err
		}
		page = append(page, *soul)
	}
	return page, nil
}

// Roll returns how many lives the barn has taken, and up to count of the names
// that it took most lately.
func (v View) Roll(count int) (world.Roll, error) {
	r := world.Roll{Total: int(v.bucket(roll).Sequence())}
	cursor := v.bucket(roll).Cursor()
	for id, name := cursor.Last(); id != nil && len(r.Latest) < count; id, name = cursor.Prev() {
		tally, err := mustLoad[world.Tally](v, tallies, name)
		if err != nil {
			return r, err
		}
		r.Latest = append(r.Latest, *tally)
	}
	return r, nil
}

func (w writer) addSoul(soul *world.Soul) error {
	all := w.bucket(souls)
	// Souls only ever go on the end, so their pages need no room to spare.
	all.FillPercent = 0.95
	if next, err := all.NextSequence(); err != nil {
		return err
	} else if next != uint64(soul.ID) {
		return fmt.Errorf("soul %d comes where soul %d should", soul.ID, next)
	}
	if soul.Cause == world.CauseBarn {
		if _, err := w.bucket(roll).NextSequence(); err != nil {
			return err
		}
	}
	return errors.Join(put(w, souls, idKey(soul.ID), soul), w.indexSoul(soul))
}

func (w writer) editSoul(id world.SoulID, edit func(*world.Soul)) error {
	soul, err := mustLoad[world.Soul](w.View, souls, idKey(id))
	if err != nil {
		return err
	}
	edit(soul)
	return put(w, souls, idKey(id), soul)
}

func (w writer) indexSoul(soul *world.Soul) error {
	name := world.KeyOf(soul.Name)
	if err := w.bucket(soulNames).Put(pairKey(name, soul.ID), []byte(soul.Cause)); err != nil || soul.Cause != world.CauseBarn {
		return err
	}
	return w.editTally(name, func(t *world.Tally) {
		if t.Count++; soul.ID > t.Latest {
			t.Name, t.Latest = soul.Name, soul.ID
		}
	})
}

// editTally changes a name's tally, and keeps its place on the roll in step.
func (w writer) editTally(name world.NameKey, edit func(*world.Tally)) error {
	tally, err := load[world.Tally](w.View, tallies, []byte(name))
	if err != nil {
		return err
	}
	if tally == nil {
		tally = &world.Tally{}
	} else if err := w.bucket(roll).Delete(idKey(tally.Latest)); err != nil {
		return err
	}
	edit(tally)
	return errors.Join(put(w, tallies, []byte(name), tally), w.bucket(roll).Put(idKey(tally.Latest), []byte(name)))
}
