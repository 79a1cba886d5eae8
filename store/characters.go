package store

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/naming"
	"barnmud/world/record"
)

// Character returns the character with an id, or nil.
func (v View) Character(id record.PlayerID) (*record.Character, error) {
	c, err := load[record.Character](v, Players, idKey(id))
	if c == nil {
		return nil, err
	}
	if err := c.Playable(); err != nil {
		return nil, badRecord(Players, idKey(id), err)
	}
	c.Room, c.Moves = v.position(idKey(id))
	for i := range c.Notes {
		if note := &c.Notes[i]; note.Releaser != 0 {
			_, note.ReleaserName = v.playerName(idKey(note.Releaser))
		}
	}
	return c, nil
}

// hiddenMark can start no name.
const hiddenMark = "(hidden) "

// playerName spares the boards and the souls the reading of a record that may be
// large. shown is "" if an admin has hidden the name, and both are if it is deleted.
func (v View) playerName(id []byte) (name, shown string) {
	name, hidden := strings.CutPrefix(string(v.Bucket(playerNames).Get(id)), hiddenMark)
	if hidden {
		return name, ""
	}
	return name, name
}

// NameOf returns a player's name, hidden or not, or "" if there is no such player.
func (v View) NameOf(id record.PlayerID) string {
	name, _ := v.playerName(idKey(id))
	return name
}

// CharacterNamed returns the character with a name, or nil.
func (v View) CharacterNamed(name naming.Folded) (*record.Character, error) {
	id := v.Bucket(Names).Get([]byte(name))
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
	for entry := range backwardUnder(v.Bucket(sshKeys), fingerprint, nil) {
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

// PlayedBy names the characters that an SSH key has signed in as.
func (v View) PlayedBy(fingerprint string) (names []string) {
	for id := range v.playersUnder(sshKeys, fingerprint) {
		names = append(names, v.NameOf(id))
	}
	return names
}

// characterEntries lists what a character puts in the indexes.
func characterEntries(c *record.Character) []IndexEntry {
	if c == nil {
		return nil
	}
	return appendCharacterEntries(nil, nil, c)
}

// appendCharacterEntries keeps the usual keys and values in spare, as far as they fit.
func appendCharacterEntries(entries []IndexEntry, spare []byte, c *record.Character) []IndexEntry {
	keep := func(text []byte) []byte {
		spare = text[len(text):]
		return slices.Clip(text)
	}
	id, name := keep(appendID(spare, c.ID)), c.Name
	if c.NameHidden {
		name = hiddenMark + name
	}
	entries = append(entries, IndexEntry{Names, keep(append(spare, naming.Fold(c.Name)...)), id})
	entries = append(entries, IndexEntry{playerNames, id, keep(append(spare, name...))})
	for _, key := range c.Keys {
		if key.Proven {
			entries = append(entries, IndexEntry{sshKeys, keep(appendPair(spare, key.Fingerprint, c.ID)), []byte{}})
		}
	}
	if wins := c.EarlyWins(); wins > 0 {
		entries = append(entries, winnerEntry(c.ID, record.Result{Adventure: noAdventure, Wins: wins, Latest: c.LastWin.Start()}))
	}
	for _, board := range record.Boards {
		if c.Score(board) > 0 {
			entries = append(entries, IndexEntry{boards, boardKey(board, c), id})
		}
	}
	return append(entries, conductEntries(c)...)
}

func (w Writer) putCharacter(c *record.Character) error {
	id, all := idKey(c.ID), w.Bucket(Players)
	// One that cannot be read is written over.
	old, err := load[record.Character](w.View, Players, id)
	passOver(err)
	newName := old == nil || old.Name != c.Name
	if newName {
		if holder := w.Bucket(Names).Get([]byte(naming.Fold(c.Name))); holder != nil && !bytes.Equal(holder, id) {
			return fmt.Errorf("two players are named %s", c.Name)
		}
	}
	before, now := characterEntries(old), characterEntries(c)
	// There may be hundreds, and they seldom change.
	if old == nil {
		now = append(now, resultEntries(c)...)
	} else if !slices.Equal(old.Results, c.Results) {
		before, now = append(before, resultEntries(old, c.Results...)...), append(now, resultEntries(c, old.Results...)...)
	}
	if old == nil {
		now = append(now, finishEntries(c)...)
	} else if !sameFinishes(old, c) {
		before, now = append(before, finishEntries(old)...), append(now, finishEntries(c)...)
	}
	err = errors.Join(
		w.reindex(before, now),
		all.SetSequence(max(all.Sequence(), uint64(c.ID))),
		put(w, Players, id, c),
		w.putPosition(c.ID, c.Room, c.Moves),
	)
	if err != nil || old == nil || !newName {
		return err
	}
	return w.beginSweep(sweep{Name: naming.Fold(old.Name), Player: c.ID, Rename: c.Name})
}

func (w Writer) deleteCharacter(id record.PlayerID) error {
	c, err := load[record.Character](w.View, Players, idKey(id))
	if passOver(err) || c == nil {
		return nil
	}
	return errors.Join(
		w.beginSweep(sweep{Name: naming.Fold(c.Name), Player: id, Erase: true}),
		w.reindex(slices.Concat(characterEntries(c), resultEntries(c), finishEntries(c)), nil),
		w.editAddresses(id, func(a *record.Addresses) { a.Seen = nil }),
		w.deleteTracesOf(id),
		w.deleteWorksOf(id),
		w.Bucket(Positions).Delete(idKey(id)),
		w.Bucket(Players).Delete(idKey(id)),
	)
}

// positionValue is a room's id and, on a second line if there are any, the moves of a run.
func positionValue(room record.RoomID, moves int) []byte {
	if moves == 0 {
		return []byte(room)
	}
	return strconv.AppendInt([]byte(room+"\n"), int64(moves), 10)
}

func (v View) position(id []byte) (room record.RoomID, moves int) {
	first, second, _ := strings.Cut(string(v.Bucket(Positions).Get(id)), "\n")
	moves, _ = strconv.Atoi(second) // check reports one that is not a number
	return record.RoomID(first), moves
}

func (w Writer) putPosition(id record.PlayerID, room record.RoomID, moves int) error {
	b, key, value := w.Bucket(Positions), idKey(id), positionValue(room, moves)
	// An unchanged position need not cost the commit a page.
	if bytes.Equal(b.Get(key), value) {
		return nil
	}
	// A position that is saved late must not outlive its player.
	if room == "" || w.Bucket(Players).Get(key) == nil {
		return b.Delete(key)
	}
	return b.Put(key, value)
}

// playerRecord is a character with its position, as an export has it.
type playerRecord struct {
	record.Character
	Room  record.RoomID `json:"room"`
	Moves int           `json:"moves,omitempty"`
}

func (p *playerRecord) placed() *record.Character {
	p.Character.Room, p.Character.Moves = p.Room, p.Moves
	return &p.Character
}

func (p *playerRecord) Home() []byte { return idKey(p.ID) }

func (p *playerRecord) Check(_ View, last record.LastIDs) error { return p.placed().Validate(last) }

func (p *playerRecord) Entries() []IndexEntry {
	position := IndexEntry{Positions, p.Home(), positionValue(p.Room, p.Moves)}
	return slices.Concat(characterEntries(&p.Character), resultEntries(&p.Character), finishEntries(&p.Character), []IndexEntry{position})
}

func (p *playerRecord) Add(w Writer) error {
	if w.Bucket(Players).Get(p.Home()) != nil {
		return fmt.Errorf("two players have the id %d", p.ID)
	}
	return w.putCharacter(p.placed())
}
