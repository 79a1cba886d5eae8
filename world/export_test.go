package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// SquaresOn returns the squares that hold a day's hazards and finds.
func SquaresOn(a *atlas.Atlas, day record.Day) (hazardous, finds []*atlas.Room) {
	o := chooseSquares(a, day)
	return o.hazardous, o.finds
}

// SafeWay returns the steps that travel would take on a day.
func SafeWay(a *atlas.Atlas, day record.Day, from, to *atlas.Room) []*atlas.Exit {
	w := New(a, record.Saved{}, nil)
	w.now = w.now.AddDate(1969, 0, int(day)) // the zero time is in year 1
	return w.moves.safeWay(&player{room: from}, to)
}

// TalkVerbs names the verbs that fall under the limit on talk.
func TalkVerbs() (names []string) {
	for _, v := range vocabulary.all {
		if v.kind == talks {
			names = append(names, v.name)
		}
	}
	return names
}

// Body returns the live record of a session's player, or nil. It is only to be read.
func (w *World) Body(session SessionID) *record.Character {
	if p := w.bySession[session]; p != nil {
		return &p.Character
	}
	return nil
}

// Lying returns the treasure on a room's floor. It is only to be read.
func (w *World) Lying(room *atlas.Room) record.Piles { return w.place(room).floor }

// Way returns the steps that travel would take now.
func (w *World) Way(session SessionID, to *atlas.Room) []*atlas.Exit {
	return w.moves.safeWay(w.bySession[session], to)
}

// Room is Atlas.Room, and also knows the rooms of nightly houses.
func (w *World) Room(id record.RoomID) *atlas.Room { return w.room(id) }

// Mates returns the live records of the party of a player who is online.
func (w *World) Mates(name string) (mates []*record.Character) {
	if p := w.byName[naming.Fold(name)]; p != nil {
		for _, mate := range p.mates() {
			mates = append(mates, &mate.Character)
		}
	}
	return mates
}

// LoadedWorks counts the players' adventures that are in memory.
func (w *World) LoadedWorks() int { return max(len(w.loaded), len(w.guests)) }

// StandsInLoadedRoom reports whether a session's player is among those in the room that their record names.
func (w *World) StandsInLoadedRoom(session SessionID) bool {
	p := w.bySession[session]
	return p.room == w.room(p.Room) && slices.Contains(w.place(p.room).players, p)
}
