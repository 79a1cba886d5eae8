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

// SoulsNamed returns up to count of a name's souls, hidden or not, from the
// given one back in time.
func (v View) SoulsNamed(name world.NameKey, newest world.SoulID, count int) ([]world.Soul, error) {
	var page []world.Soul
	for entry := range backwardUnder(v.bucket(soulNames), name, pairKey(name, min(newest, v.LastSoul())+1)) {
		if len(page) >= count {
			break
		}
		soul, err := v.indexedSoul(entry)
		if err != nil {
			return nil, err
		}
		page = append(page, *soul)
	}
	return page, nil
}

// RecentSouls returns the newest souls: enough to find a good many different
// names among them.
func (v View) RecentSouls() ([]world.Soul, error) { return v.SoulsFrom(v.LastSoul(), 200) }

// Wandering returns a name's newest wandering soul, or nil.
func (v View) Wandering(name world.NameKey) (*world.Soul, error) {
	for entry := range backwardUnder(v.bucket(soulNames), name, nil) {
		if soul, err := v.indexedSoul(entry); err != nil || soul.Wandering() {
			return soul, err
		}
	}
	return nil, nil
}

func (v View) indexedSoul(entry []byte) (*world.Soul, error) {
	id, err := idAtEnd[world.SoulID](entry)
	if err != nil {
		return nil, err
	}
	return mustLoad[world.Soul](v, souls, idKey(id))
}

// soulIDsNamed returns the ids of a name's souls, oldest first.
func (v View) soulIDsNamed(name world.NameKey) ([]world.SoulID, error) {
	var ids []world.SoulID
	for entry := range under(v.bucket(soulNames), name) {
		id, err := idAtEnd[world.SoulID](entry)
		if err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func (w writer) addSoul(soul *world.Soul) error {
	all := w.bucket(souls)
	all.FillPercent = appendedFill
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
	old := *soul
	if edit(soul); soul.Name != old.Name || soul.NameHidden != old.NameHidden {
		if err := errors.Join(w.unindexSoul(&old), w.indexSoul(soul)); err != nil {
			return err
		}
	}
	return put(w, souls, idKey(id), soul)
}

// editSoulsNamed goes oldest first, so that the name's tally has to look for a
// new latest soul once at most.
func (w writer) editSoulsNamed(name world.NameKey, edit func(*world.Soul)) error {
	ids, err := w.soulIDsNamed(name)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := w.editSoul(id, edit); err != nil {
			return err
		}
	}
	return nil
}

// editSoulsOf edits a player's own souls, which always bear the player's name.
func (w writer) editSoulsOf(c *world.Character, edit func(*world.Soul)) error {
	return w.editSoulsNamed(world.KeyOf(c.Name), func(s *world.Soul) {
		if s.Player == c.ID {
			edit(s)
		}
	})
}

func (w writer) hideSouls(c world.HideSouls) error {
	hide := func(s *world.Soul) {
		if c.Names {
			s.NameHidden = c.Hidden
		}
		if c.Words {
			s.WordsHidden = c.Hidden
		}
	}
	if c.Soul != 0 {
		return w.editSoul(c.Soul, hide)
	}
	return w.editSoulsNamed(c.Name, hide)
}

func (w writer) indexSoul(soul *world.Soul) error {
	if soul.Name == "" {
		return nil
	}
	if err := w.bucket(soulNames).Put(pairKey(world.KeyOf(soul.Name), soul.ID), []byte(soul.Cause)); err != nil {
		return err
	}
	return w.addToTally(soul)
}

func (w writer) unindexSoul(soul *world.Soul) error {
	if soul.Name == "" {
		return nil
	}
	if err := w.bucket(soulNames).Delete(pairKey(world.KeyOf(soul.Name), soul.ID)); err != nil {
		return err
	}
	return w.takeFromTally(soul)
}
