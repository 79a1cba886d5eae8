package store

import (
	"cmp"
	"errors"
	"fmt"

	"barnmud/world/naming"
	"barnmud/world/record"
)

// Trapped returns how many souls are trapped, and up to count of the tallies, the
// one with the newest soul first.
func (v View) Trapped(count int) (record.Trapped, error) {
	r := record.Trapped{Total: int(v.Bucket(TrappedOrder).Sequence())}
	for _, name := range backward(v.Bucket(TrappedOrder), nil) {
		if len(r.Latest) >= count {
			break
		}
		if tally, err := decode[record.Tally](Tallies, name, v.Bucket(Tallies).Get(name)); !passOver(err) {
			r.Latest = append(r.Latest, *tally)
		}
	}
	return r, nil
}

// takeFromTally uncounts a soul as it was, once the indexes have it as it is.
func (w Writer) takeFromTally(t *record.Tally, soul *record.Soul) {
	if t.Count--; t.Count <= 0 || t.Latest != soul.ID {
		return
	}
	if latest, err := w.newestIn(onTally, naming.Fold(soul.Name)); !passOver(err) && latest != nil {
		t.Name, t.Latest = latest.Name, latest.ID
	}
}

// editTally changes the tally that a soul counts in, if any, and keeps its place
// in TrappedOrder in step.
func (w Writer) editTally(soul *record.Soul, edit func(*record.Tally, *record.Soul)) error {
	if !soul.Tallied() {
		return nil
	}
	name := naming.Fold(soul.Name)
	tally, err := load[record.Tally](w.View, Tallies, []byte(name))
	if passOver(err) || tally == nil {
		tally = &record.Tally{}
	} else if err := w.Bucket(TrappedOrder).Delete(idKey(tally.Latest)); err != nil {
		return err
	}
	if edit(tally, soul); tally.Count <= 0 {
		return w.Bucket(Tallies).Delete([]byte(name))
	}
	return errors.Join(put(w, Tallies, []byte(name), tally), w.Bucket(TrappedOrder).Put(idKey(tally.Latest), []byte(name)))
}

// CheckTally counts a name's souls anew, and returns their number, the entry in
// TrappedOrder that they call for, and what is wrong with the stored tally.
func (v View) CheckTally(name, value []byte) (count int, place IndexEntry, err error) {
	stored, storedErr := decode[record.Tally](Tallies, name, value)
	want, err := v.recount(naming.Folded(name))
	if err = cmp.Or(storedErr, err); err == nil && (*stored != want || want.Count == 0) {
		err = badRecord(Tallies, name, fmt.Errorf("it holds %+v, but the souls make it %+v", *stored, want))
	}
	return want.Count, IndexEntry{TrappedOrder, idKey(want.Latest), name}, err
}

func (v View) recount(name naming.Folded) (tally record.Tally, err error) {
	for entry, cause := range under(v.Bucket(soulNames), name, 0) {
		if !record.Cause(cause).Traps() {
			continue
		}
		soul, err := v.indexedSoul(entry)
		if err != nil {
			return tally, err
		}
		if soul.Tallied() {
			tally.Add(soul)
		}
	}
	return tally, nil
}
