package store

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"barnmud/world"
	"barnmud/world/content"
)

// Check, Export and Import know the records only through this file. A new kind
// needs its bucket in allBuckets, a row in kinds, a field in line and in
// line.records, and a type that is a record. A new index needs its bucket in
// allBuckets, and its entries in some record's derived.

// kinds are the buckets of records. A record may refer to those above it.
var kinds = []struct {
	bucket bucketName
	read   func(v View, key, value []byte) (line, error)
}{
	{meta, func(_ View, key, value []byte) (l line, err error) {
		if !bytes.Equal(key, formatKey) {
			l.Realm, err = decode[realmRecord](meta, key, value)
		}
		return l, err
	}},
	{players, func(v View, key, value []byte) (l line, err error) {
		if l.Player, err = decode[playerRecord](players, key, value); err == nil {
			l.Player.Room = content.RoomID(v.bucket(positions).Get(key))
		}
		return l, err
	}},
	{souls, func(_ View, key, value []byte) (l line, err error) {
		l.Soul, err = decode[soulRecord](souls, key, value)
		return l, err
	}},
	{floors, func(_ View, key, value []byte) (l line, err error) {
		l.Floor, err = decode[floorRecord](floors, key, value)
		return l, err
	}},
	{audit, func(_ View, key, value []byte) (l line, err error) {
		l.Audit, err = decode[auditRecord](audit, key, value)
		return l, err
	}},
	{reports, func(_ View, key, value []byte) (l line, err error) {
		l.Report, err = decode[reportRecord](reports, key, value)
		return l, err
	}},
}

// gapless are the buckets whose keys count from 1 up to their sequence.
var gapless = []bucketName{souls, audit, reports}

// line is one line of an export. Exactly one field is set.
type line struct {
	Header *header       `json:"barnmud,omitempty"`
	Realm  *realmRecord  `json:"realm,omitempty"`
	Player *playerRecord `json:"player,omitempty"`
	Soul   *soulRecord   `json:"soul,omitempty"`
	Floor  *floorRecord  `json:"floor,omitempty"`
	Audit  *auditRecord  `json:"audit,omitempty"`
	Report *reportRecord `json:"report,omitempty"`
	End    *end          `json:"end,omitempty"`
}

func (l *line) records() []record {
	return slices.Concat(ifSet(l.Realm), ifSet(l.Player), ifSet(l.Soul), ifSet(l.Floor), ifSet(l.Audit), ifSet(l.Report))
}

func ifSet[R interface {
	comparable
	record
}](r R) []record {
	var unset R
	if r == unset {
		return nil
	}
	return []record{r}
}

// record is what upkeep needs of each kind.
type record interface {
	// key is where the record belongs, or nil if it goes on the end of a log.
	key() []byte
	// vet says which of the game's invariants the record breaks, if any.
	vet(View, *header) error
	// derived lists what the record puts in other buckets.
	derived() []derivedEntry
	// add saves a record that the store should not have yet.
	add(writer) error
}

type derivedEntry struct {
	bucket     bucketName
	key, value []byte
}

type realmRecord world.Realm

func (*realmRecord) key() []byte             { return realmKey }
func (*realmRecord) derived() []derivedEntry { return nil }

func (r *realmRecord) vet(View, *header) error {
	for _, ban := range r.Bans {
		if ban.Player == 0 && !ban.Range.IsValid() {
			return errors.New("a ban names neither a player nor a range")
		}
	}
	return nil
}

func (r *realmRecord) add(w writer) error {
	if w.bucket(meta).Get(realmKey) != nil {
		return errors.New("the realm comes twice")
	}
	return put(w, meta, realmKey, r)
}

type playerRecord struct {
	world.Character
	Room content.RoomID `json:"room"`
}

func (p *playerRecord) key() []byte { return idKey(p.ID) }

var stages = []world.Stage{world.StageNone, world.StageRolled, world.StageRecall, world.StageAgain, world.StageLastWords}

func (p *playerRecord) vet(_ View, h *header) error {
	switch ordeal := p.Ordeal; {
	case p.ID == 0 || p.ID > h.LastPlayer:
		return fmt.Errorf("player id %d is not between 1 and the last one given out, %d", p.ID, h.LastPlayer)
	case world.KeyOf(p.Name) == "":
		return fmt.Errorf("player %d has no name", p.ID)
	case strings.ContainsFunc(p.Name, unicode.IsControl):
		return fmt.Errorf("the name %q has a control character", p.Name)
	case p.Room == "":
		return fmt.Errorf("%s is in no room", p.Name)
	case p.Health < 1 || p.Health > world.MaxHealth:
		return fmt.Errorf("%s has health %d, which is not between 1 and %d", p.Name, p.Health, world.MaxHealth)
	case p.Wins < 0:
		return fmt.Errorf("%s has %d wins", p.Name, p.Wins)
	case !slices.Contains(stages, ordeal.Stage):
		return fmt.Errorf("%s is at the unknown stage %q", p.Name, ordeal.Stage)
	case ordeal.Stage == world.StageRolled && (ordeal.Roll < 1 || ordeal.Roll > 6):
		return fmt.Errorf("%s has rolled %d, which no die shows", p.Name, ordeal.Roll)
	case ordeal.Soul > h.LastSoul || ordeal.Stage == world.StageLastWords && ordeal.Soul == 0:
		return fmt.Errorf("%s owes last words to soul %d, which is missing", p.Name, ordeal.Soul)
	}
	for i, key := range p.Keys {
		if key.Fingerprint == "" || p.Key(key.Fingerprint) != &p.Keys[i] {
			return fmt.Errorf("%s has a blank or repeated key", p.Name)
		}
	}
	return errors.Join(vetHoard(p.Treasure), vetHoard(p.Bank))
}

func (p *playerRecord) derived() []derivedEntry {
	entries := []derivedEntry{
		{positions, p.key(), []byte(p.Room)},
		{names, []byte(world.KeyOf(p.Name)), p.key()},
	}
	for _, key := range p.Keys {
		entries = append(entries, derivedEntry{sshKeys, pairKey(key.Fingerprint, p.ID), nil})
	}
	for _, board := range world.Boards {
		if p.Score(board) > 0 {
			entries = append(entries, derivedEntry{boards, boardKey(board, &p.Character), p.key()})
		}
	}
	return entries
}

func (p *playerRecord) add(w writer) error {
	if w.bucket(players).Get(p.key()) != nil {
		return fmt.Errorf("two players have the id %d", p.ID)
	}
	p.Character.Room = p.Room
	return w.putCharacter(&p.Character)
}

type soulRecord world.Soul

func (s *soulRecord) key() []byte        { return idKey(s.ID) }
func (s *soulRecord) add(w writer) error { return w.addSoul((*world.Soul)(s)) }

func (s *soulRecord) vet(v View, h *header) error {
	switch {
	case s.ID == 0 || s.ID > h.LastSoul:
		return fmt.Errorf("soul id %d is not between 1 and the last one given out, %d", s.ID, h.LastSoul)
	case !slices.Contains(world.Causes, s.Cause):
		return fmt.Errorf("soul %d has the unknown cause %q", s.ID, s.Cause)
	case strings.ContainsFunc(s.Name+s.LastWords, unicode.IsControl):
		return fmt.Errorf("soul %d has a control character in its name or last words", s.ID)
	case s.Player != 0 && !bytes.Equal(v.bucket(names).Get([]byte(world.KeyOf(s.Name))), idKey(s.Player)):
		return fmt.Errorf("soul %d belongs to player %d, but no such player is named %q", s.ID, s.Player, s.Name)
	}
	return vetHoard(s.Treasure)
}

func (s *soulRecord) derived() []derivedEntry {
	if s.Name == "" {
		return nil
	}
	return []derivedEntry{{soulNames, pairKey(world.KeyOf(s.Name), s.ID), []byte(s.Cause)}}
}

func vetHoard(hoard world.Hoard) error {
	for i, pile := range hoard {
		if i > 0 && hoard[i-1].Name >= pile.Name {
			return fmt.Errorf("the treasure %q is repeated, or is not in order by name", pile.Name)
		}
		if pile.Name == "" || pile.Count < 1 {
			return fmt.Errorf("a pile of treasure holds %d of %q", pile.Count, pile.Name)
		}
	}
	return nil
}

// logged is the part of record that a log's entries have no use for.
type logged struct{}

func (logged) key() []byte             { return nil }
func (logged) vet(View, *header) error { return nil }
func (logged) derived() []derivedEntry { return nil }

type auditRecord struct {
	logged
	world.AuditEntry
}

func (a *auditRecord) add(w writer) error { return appendTo(w, audit, &a.AuditEntry) }

type reportRecord struct {
	logged
	world.Report
}

func (r *reportRecord) add(w writer) error { return appendTo(w, reports, &r.Report) }
