package store

import (
	"bytes"
	"errors"
	"fmt"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// LastSoul returns the id of the newest soul, which is also how many there are.
func (v View) LastSoul() record.SoulID { return record.SoulID(v.Bucket(souls).Sequence()) }

func (v View) soul(id record.SoulID) (*record.Soul, error) {
	return v.readSoul(idKey(id), v.Bucket(souls).Get(idKey(id)))
}

func (v View) readSoul(key, value []byte) (*record.Soul, error) {
	soul, err := decode[record.Soul](souls, key, value)
	if err == nil {
		v.nameReleaser(&soul.Release)
	}
	return soul, err
}

// nameReleaser fills in the name that the releaser has now, so that hiding,
// renaming or deleting them needs no change to the souls that they released.
func (v View) nameReleaser(release *record.Release) {
	if release.Player != 0 {
		release.By, release.Shown = v.playerName(idKey(release.Player))
	}
}

// SoulsFrom returns up to count souls, from the given one back in time. It passes
// over any that cannot be read.
func (v View) SoulsFrom(newest record.SoulID, count int) ([]record.Soul, error) {
	var page []record.Soul
	for id := newest; id > 0 && newest-id < record.SoulID(count); id-- {
		if soul, err := v.soul(id); !passOver(err) {
			page = append(page, *soul)
		}
	}
	return page, nil
}

// SoulsNamed returns up to count of a name's souls, hidden or not, from the
// given one back in time.
func (v View) SoulsNamed(name naming.Folded, newest record.SoulID, count int) ([]record.Soul, error) {
	var page []record.Soul
	for entry := range backwardUnder(v.Bucket(soulNames), name, pairKey(name, min(newest, v.LastSoul())+1)) {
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

// RecentSouls returns the newest souls.
func (v View) RecentSouls() ([]record.Soul, error) {
	return v.SoulsFrom(v.LastSoul(), limit.RecentSouls)
}

// Wandering returns a name's newest wandering soul, or nil.
func (v View) Wandering(name naming.Folded) (*record.Soul, error) { return v.newestIn(wandering, name) }

// soulState is something that some of a name's souls are. It has an index, as
// the newest that is may lie behind any number that are not.
type soulState string

const (
	wandering soulState = "wandering"
	onTally   soulState = "tallied"
)

// stateKey sorts newest first, so that it can be sought while writing: see under.
func stateKey(state soulState, name naming.Folded, id record.SoulID) []byte {
	return pairKey(string(name)+":"+string(state), highestID-id)
}

func (v View) newestIn(state soulState, name naming.Folded) (*record.Soul, error) {
	for _, id := range under(v.Bucket(soulStates), string(name)+":"+string(state), 0) {
		return v.indexedSoul(id)
	}
	return nil, nil
}

func (v View) indexedSoul(entry []byte) (*record.Soul, error) {
	id, err := idAtEnd[record.SoulID](entry)
	if err != nil {
		return nil, err
	}
	return v.soul(id)
}

// soulEntries lists what a soul puts in the indexes, but for its tally.
func soulEntries(soul *record.Soul) []IndexEntry {
	if soul.Name == "" {
		return nil
	}
	name := naming.Fold(soul.Name)
	entries := []IndexEntry{{soulNames, pairKey(name, soul.ID), []byte(soul.Cause)}}
	if soul.Wandering() {
		entries = append(entries, IndexEntry{soulStates, stateKey(wandering, name, soul.ID), idKey(soul.ID)})
	}
	if soul.Tallied() {
		entries = append(entries, IndexEntry{soulStates, stateKey(onTally, name, soul.ID), idKey(soul.ID)})
	}
	return entries
}

func (w Writer) addSoul(soul *record.Soul) error {
	all := w.Bucket(souls)
	all.FillPercent = AppendedFill
	if next, err := all.NextSequence(); err != nil {
		return err
	} else if next != uint64(soul.ID) {
		return fmt.Errorf("soul %d comes where soul %d should", soul.ID, next)
	}
	if soul.Cause.Traps() {
		if _, err := w.Bucket(TrappedOrder).NextSequence(); err != nil {
			return err
		}
	}
	return w.putSoul(&record.Soul{}, *soul)
}

// editSoul leaves a soul that cannot be read as it is.
func (w Writer) editSoul(id record.SoulID, edit func(*record.Soul)) error {
	if id == 0 || id > w.LastSoul() {
		return fmt.Errorf("there is no soul %d", id)
	}
	old, err := w.soul(id)
	if passOver(err) {
		return nil
	}
	soul := *old
	edit(&soul)
	return w.putSoul(old, soul)
}

func (w Writer) putSoul(old *record.Soul, soul record.Soul) error {
	if soul.Release.Player != 0 {
		soul.Release.By = ""
	}
	err := errors.Join(put(w, souls, idKey(soul.ID), &soul), w.reindex(soulEntries(old), soulEntries(&soul)))
	if err != nil || soul.Name == old.Name && soul.NameHidden == old.NameHidden {
		return err
	}
	return errors.Join(w.editTally(old, w.takeFromTally), w.editTally(&soul, (*record.Tally).Add))
}

func (w Writer) hideSouls(c record.HideSouls) error {
	hide := sweep{Name: c.Name, Names: c.Names, Words: c.Words, Hidden: c.Hidden}
	if c.Soul != 0 {
		return w.editSoul(c.Soul, hide.edit)
	}
	return w.beginSweep(hide)
}

type soulRecord record.Soul

func (s *soulRecord) Soul() *record.Soul { return (*record.Soul)(s) }

func (s *soulRecord) Home() []byte { return idKey(s.ID) }

func (s *soulRecord) Check(v View, last record.LastIDs) error {
	err := s.Soul().Validate(last)
	if err == nil && s.Player != 0 && !bytes.Equal(v.Bucket(Names).Get([]byte(naming.Fold(s.Name))), idKey(s.Player)) && !v.sweeping(s.Player) {
		return fmt.Errorf("soul %d belongs to player %d, but no such player is named %q", s.ID, s.Player, s.Name)
	}
	return err
}

func (s *soulRecord) Entries() []IndexEntry { return soulEntries(s.Soul()) }

func (s *soulRecord) Add(w Writer) error {
	// Format 1 kept the releaser's name. It is theirs still if whoever has it now
	// was there at the time.
	if release := &s.Release; release.Player == 0 && release.By != "" {
		if c, err := w.CharacterNamed(naming.Fold(release.By)); !passOver(err) && c != nil && c.CouldHaveReleased(release.At) {
			release.Player = c.ID
		}
	}
	return w.addSoul(s.Soul())
}
