package store

import (
	"errors"
	"fmt"
	"slices"

	"barnmud/world"
	"barnmud/world/content"
)

// Character returns the character with an id, or nil.
func (v View) Character(id world.PlayerID) (*world.Character, error) {
	c, err := load[world.Character](v, players, idKey(id))
	if c != nil {
		c.Room = content.RoomID(v.bucket(positions).Get(idKey(id)))
	}
	return c, err
}

// CharacterNamed returns the character with a name, or nil.
func (v View) CharacterNamed(name world.NameKey) (*world.Character, error) {
	id := v.bucket(names).Get([]byte(name))
	if id == nil {
		return nil, nil
	}
	return v.indexedCharacter(id)
}

func (v View) indexedCharacter(entry []byte) (*world.Character, error) {
	id, err := idAtEnd[world.PlayerID](entry)
	if err != nil {
		return nil, err
	}
	c, err := v.Character(id)
	if err == nil && c == nil {
		err = fmt.Errorf("%w: an index names player %d, who is missing", ErrBadRecord, id)
	}
	return c, err
}

// LastPlayedBy returns the character that a key resumes, or nil. One that the
// key has really signed in as comes before any it was only added to, so that
// nobody can steer a stranger into their own character.
func (v View) LastPlayedBy(fingerprint string) (*world.Character, error) {
	var best *world.Character
	bestProven := false
	for entry := range backwardUnder(v.bucket(sshKeys), fingerprint, nil) {
		c, err := v.indexedCharacter(entry)
		if err != nil {
			return nil, err
		}
		key := c.Key(fingerprint)
		if key == nil {
			continue
		}
		if best == nil || key.Proven && !bestProven || key.Proven == bestProven && c.LastSeen.After(best.LastSeen) {
			best, bestProven = c, key.Proven
		}
	}
	return best, nil
}

func (w writer) putCharacter(c *world.Character) error {
	old, err := load[world.Character](w.View, players, idKey(c.ID))
	if err != nil {
		return err
	}
	if old == nil || old.Name != c.Name || !slices.Equal(old.Keys, c.Keys) {
		if err := errors.Join(w.unindexCharacter(old), w.indexCharacter(c)); err != nil {
			return err
		}
	}
	if old != nil && old.Name != c.Name {
		if err := w.editSoulsOf(old, func(s *world.Soul) { s.Name = c.Name }); err != nil {
			return err
		}
	}
	return errors.Join(w.rank(old, c), put(w, players, idKey(c.ID), c), w.putPosition(c.ID, c.Room))
}

func (w writer) deleteCharacter(id world.PlayerID) error {
	c, err := w.Character(id)
	if c == nil {
		return err
	}
	return errors.Join(
		w.editSoulsOf(c, func(s *world.Soul) {
			*s = world.Soul{ID: s.ID, Lost: s.Lost, Cause: s.Cause, Treasure: s.Treasure, Rest: s.Rest}
		}),
		w.unindexCharacter(c),
		w.rank(c, nil),
		w.bucket(positions).Delete(idKey(id)),
		w.bucket(players).Delete(idKey(id)),
	)
}

func (w writer) indexCharacter(c *world.Character) error {
	name := []byte(world.KeyOf(c.Name))
	if w.bucket(names).Get(name) != nil {
		return fmt.Errorf("two players are named %s", c.Name)
	}
	all := w.bucket(players)
	err := errors.Join(w.bucket(names).Put(name, idKey(c.ID)), all.SetSequence(max(all.Sequence(), uint64(c.ID))))
	for _, key := range c.Keys {
		err = errors.Join(err, w.bucket(sshKeys).Put(pairKey(key.Fingerprint, c.ID), []byte{}))
	}
	return err
}

func (w writer) unindexCharacter(c *world.Character) error {
	if c == nil {
		return nil
	}
	err := w.bucket(names).Delete([]byte(world.KeyOf(c.Name)))
	for _, key := range c.Keys {
		err = errors.Join(err, w.bucket(sshKeys).Delete(pairKey(key.Fingerprint, c.ID)))
	}
	return err
}

func (w writer) putPosition(id world.PlayerID, room content.RoomID) error {
	b, key := w.bucket(positions), idKey(id)
	// An unchanged position need not cost the commit a page.
	if string(b.Get(key)) == string(room) {
		return nil
	}
	// A position that is saved late must not outlive its player.
	if room == "" || w.bucket(players).Get(key) == nil {
		return b.Delete(key)
	}
	return b.Put(key, []byte(room))
}
