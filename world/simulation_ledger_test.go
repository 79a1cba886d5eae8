package world_test

import (
	"fmt"
	"maps"
	"slices"

	"barnmud/world/naming"
	"barnmud/world/record"
)

// ledger is a second account of what the changes add up to. It shares no code
// with the world or the store.
type ledger struct {
	characters map[record.PlayerID]*record.Character
	rooms      map[record.PlayerID]record.RoomID
	named      map[naming.Folded]record.PlayerID
	floors     map[record.RoomID]record.Piles
	souls      []record.Soul
	traces     map[record.TraceID]record.Trace
	works      map[record.WorkID]record.Work
	realm      record.Realm
	reports    []record.AddReport
	sightings  map[record.PlayerID][]record.Sighting
	// gained is the change in each kind of treasure, wherever it is held.
	gained map[string]int
}

func newLedger() *ledger {
	return &ledger{
		characters: map[record.PlayerID]*record.Character{}, rooms: map[record.PlayerID]record.RoomID{},
		named: map[naming.Folded]record.PlayerID{}, floors: map[record.RoomID]record.Piles{},
		traces: map[record.TraceID]record.Trace{}, works: map[record.WorkID]record.Work{},
		sightings: map[record.PlayerID][]record.Sighting{},
	}
}

func (l *ledger) clone() *ledger {
	c := *l
	c.characters, c.rooms, c.named = maps.Clone(l.characters), maps.Clone(l.rooms), maps.Clone(l.named)
	c.floors, c.souls, c.gained = maps.Clone(l.floors), slices.Clone(l.souls), map[string]int{}
	c.traces, c.works = maps.Clone(l.traces), maps.Clone(l.works)
	c.reports, c.sightings = slices.Clone(l.reports), maps.Clone(l.sightings)
	return &c
}

// count does nothing in a ledger that keeps no gains.
func (l *ledger) count(before, after record.Piles) {
	if l.gained == nil || slices.Equal(before, after) {
		return
	}
	for _, pile := range before {
		l.gained[pile.Name] -= pile.Count
	}
	for _, pile := range after {
		l.gained[pile.Name] += pile.Count
	}
}

func (l *ledger) apply(change record.Change) error {
	switch c := change.(type) {
	case record.PutCharacter:
		return l.putCharacter(c.Character)
	case record.PutPosition:
		if l.characters[c.Player] != nil {
			l.rooms[c.Player] = c.Room
		}
	case record.DeleteCharacter:
		l.deleteCharacter(l.characters[c.Player])
	case record.PutFloor:
		l.count(l.floors[c.Floor.Room], c.Floor.Treasure)
		if l.floors[c.Floor.Room] = c.Floor.Treasure; len(c.Floor.Treasure) == 0 {
			delete(l.floors, c.Floor.Room)
		}
	case record.AddSoul:
		if int(c.Soul.ID) != len(l.souls)+1 {
			return fmt.Errorf("the roll must only grow, but soul %d follows soul %d", c.Soul.ID, len(l.souls))
		}
		l.count(nil, c.Soul.Treasure)
		l.souls = append(l.souls, c.Soul)
	case record.SetLastWords:
		l.souls[c.Soul-1].LastWords = c.Words
	case record.AdvanceSoul:
		soul := &l.souls[c.Soul-1]
		if !soul.Release.At.IsZero() || soul.Name != "" && c.Steps != soul.Steps+1 {
			return fmt.Errorf("the errand of %+v cannot go on to step %d", *soul, c.Steps)
		}
		soul.Steps = c.Steps
	case record.ReleaseSoul:
		soul := &l.souls[c.Soul-1]
		if !soul.Release.At.IsZero() {
			return fmt.Errorf("soul %d is released twice", soul.ID)
		}
		l.count(soul.Treasure, nil)
		soul.Release, soul.Treasure = c.Release, nil
	case record.HideSouls:
		l.hide(c)
	case record.AddTrace:
		l.traces[c.Trace.ID] = c.Trace
	case record.RemoveTrace:
		if _, kept := l.traces[c.Trace]; !kept {
			return fmt.Errorf("trace %d is removed twice", c.Trace)
		}
		delete(l.traces, c.Trace)
	case record.PutRealm:
		l.realm = c.Realm
	default:
		return l.applyToModeration(change)
	}
	return nil
}

func (l *ledger) putCharacter(c *record.Character) error {
	old := l.characters[c.ID]
	if old == nil {
		old = &record.Character{}
	}
	if old.Name != c.Name {
		delete(l.named, naming.Fold(old.Name))
		if l.named[naming.Fold(c.Name)] != 0 {
			return fmt.Errorf("two players are named %s", c.Name)
		}
		l.named[naming.Fold(c.Name)] = c.ID
		for i := range l.souls {
			if l.souls[i].Player == c.ID {
				l.souls[i].Name = c.Name
			}
		}
	}
	l.count(old.Treasure, c.Treasure)
	l.count(old.Bank, c.Bank)
	l.characters[c.ID], l.rooms[c.ID] = c, c.Room
	return nil
}

func (l *ledger) deleteCharacter(c *record.Character) {
	l.count(c.Treasure, nil)
	l.count(c.Bank, nil)
	delete(l.characters, c.ID)
	delete(l.rooms, c.ID)
	delete(l.sightings, c.ID)
	maps.DeleteFunc(l.traces, func(_ record.TraceID, trace record.Trace) bool { return trace.Player == c.ID })
	delete(l.named, naming.Fold(c.Name))
	for i, soul := range l.souls {
		if soul.Player == c.ID {
			l.souls[i] = record.Soul{ID: soul.ID, Lost: soul.Lost, Cause: soul.Cause, Treasure: soul.Treasure, Release: soul.Release}
		}
	}
}

func (l *ledger) hide(c record.HideSouls) {
	for i := range l.souls {
		soul := &l.souls[i]
		if soul.ID != c.Soul && (c.Soul != 0 || soul.Name == "" || naming.Fold(soul.Name) != c.Name) {
			continue
		}
		if c.Names {
			soul.NameHidden = c.Hidden
		}
		if c.Words {
			soul.WordsHidden = c.Hidden
		}
	}
}
