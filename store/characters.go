package store

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"barnmud/world/naming"
	"barnmud/world/record"
)

// Character returns the character with an id, or nil.
func (v View) Character(id record.PlayerID) (*record.Character, error) {
	c, err := load[record.Character](v, players, idKey(id))
	if c == nil {
		return nil, err
	}
	// The rules would panic on these.
	if err := errors.Join(vetHealth(c), vetPiles(c.Treasure), vetPiles(c.Bank)); err != nil {
		return nil, fmt.Errorf("%w: %s/%q: %w", ErrBadRecord, players, idKey(id), err)
	}
	c.Room = record.RoomID(v.bucket(positions).Get(idKey(id)))
	for i := range c.Notes {
		if note := &c.Notes[i]; note.Releaser != 0 {
			note.ReleaserName = v.playerName(idKey(note.Releaser)).shown()
		}
	}
	return c, nil
}

// playerName is a player's name, after hiddenMark if an admin has hidden it. It is
// all that the boards and the roll need of a record that may be large. It is
// empty for a player who has been deleted.
type playerName string

// hiddenMark can start no name.
const hiddenMark = "(hidden) "

func (v View) playerName(id []byte) playerName { return playerName(v.bucket(playerNames).Get(id)) }

func (n playerName) name() string { return strings.TrimPrefix(string(n), hiddenMark) }

func (n playerName) shown() string {
	if strings.HasPrefix(string(n), hiddenMark) {
		return ""
	}
	return string(n)
}

// CharacterNamed returns the character with a name, or nil.
func (v View) CharacterNamed(name naming.Folded) (*record.Character, error) {
	id := v.bucket(names).Get([]byte(name))
	if id == nil {
		return nil, nil
	}
	return v.indexedCharacter(id)
}

func (v View) indexedCharacter(entry []byte) (*record.Character, error) {
	id, err := idAtEnd[record.PlayerID](entry)
	if err != nil {
		return nil, err
	}
	c, err := v.Character(id)
	if err == nil && c == nil {
		err = fmt.Errorf("%w: an index names player %d, who is missing", ErrBadRecord, id)
	}
	return c, err
}

// LastPlayedBy returns the character that a key resumes, or nil. It is always one
// that the key has signed in as: anyone can add anyone's public key to their own.
func (v View) LastPlayedBy(fingerprint string) (*record.Character, error) {
	var last *record.Character
	for entry := range backwardUnder(v.bucket(sshKeys), fingerprint, nil) {
		c, err := v.indexedCharacter(entry)
		if err != nil {
			return nil, err
		}
		if last == nil || c.LastSeen.After(last.LastSeen) {
			last = c
		}
	}
	return last, nil
}

// characterEntries lists what a character puts in the indexes.
func characterEntries(c *record.Character) []derivedEntry {
	if c == nil {
		return nil
	}
	id, name := idKey(c.ID), c.Name
	if c.NameHidden {
		name = hiddenMark + name
	}
	entries := []derivedEntry{{names, []byte(naming.Fold(c.Name)), id}, {playerNames, id, []byte(name)}}
	for _, key := range c.Keys {
		if key.Proven {
			entries = append(entries, derivedEntry{sshKeys, pairKey(key.Fingerprint, c.ID), []byte{}})
		}
	}
	for _, board := range record.Boards {
		if c.Score(board) > 0 {
			entries = append(entries, derivedEntry{boards, boardKey(board, c), id})
		}
	}
	return entries
}

// sameEntries spares most saves the making of characterEntries.
func sameEntries(a, b *record.Character) bool {
	return a.Name == b.Name && a.NameHidden == b.NameHidden && slices.Equal(a.Keys, b.Keys) &&
		!slices.ContainsFunc(record.Boards, func(board record.Board) bool { return a.Score(board) != b.Score(board) })
}

func (w writer) putCharacter(c *record.Character) error {
	// One that cannot be read is mended by being written over.
	old, err := load[record.Character](w.View, players, idKey(c.ID))
	if err := passOver(err); err != nil {
		return err
	}
	if old == nil || !sameEntries(old, c) {
		if err := w.indexCharacter(old, c); err != nil {
			return err
		}
	}
	return errors.Join(put(w, players, idKey(c.ID), c), w.putPosition(c.ID, c.Room))
}

func (w writer) indexCharacter(old, c *record.Character) error {
	if holder := w.bucket(names).Get([]byte(naming.Fold(c.Name))); holder != nil && !bytes.Equal(holder, idKey(c.ID)) {
		return fmt.Errorf("two players are named %s", c.Name)
	}
	all := w.bucket(players)
	err := errors.Join(w.reindex(characterEntries(old), characterEntries(c)), all.SetSequence(max(all.Sequence(), uint64(c.ID))))
	if err != nil || old == nil || old.Name == c.Name {
		return err
	}
	return w.beginSweep(sweep{Name: naming.Fold(old.Name), Player: c.ID, Rename: c.Name})
}

func (w writer) deleteCharacter(id record.PlayerID) error {
	c, err := load[record.Character](w.View, players, idKey(id))
	if c == nil {
		return passOver(err)
	}
	return errors.Join(
		w.beginSweep(sweep{Name: naming.Fold(c.Name), Player: id, Erase: true}),
		w.reindex(characterEntries(c), nil),
		w.bucket(positions).Delete(idKey(id)),
		w.bucket(players).Delete(idKey(id)),
	)
}

func (w writer) putPosition(id record.PlayerID, room record.RoomID) error {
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
