package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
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

// Charges counts the souls that are kept in memory for those who lead them.
func (w *World) Charges() int { return len(w.errands.charges) }

// NextOnErrand returns what a session's player should type for their first errand, or "".
func (w *World) NextOnErrand(session SessionID) string {
	p := w.bySession[session]
	for _, h := range w.errands.walking(p) {
		if t, ok := w.errands.taskOf(p, h); ok {
			for _, s := range w.errands.directions(p, t).Spans {
				if s.Command != "" {
					return s.Command
				}
			}
		}
	}
	return ""
}

// Led returns the players' souls that are kept for those who lead them.
func (w *World) Led() (souls []record.Soul) {
	for _, c := range w.errands.charges {
		if c.known {
			souls = append(souls, c.soul)
		}
	}
	return souls
}

// SoulsInSight names those that a session's player can see.
func (w *World) SoulsInSight(session SessionID) []string {
	return w.errands.namesInSight(w.bySession[session])
}

// Visit takes a player into an adventure that is in no atlas or store. It is answered as a Line is.
type Visit struct {
	Session   SessionID
	Adventure *atlas.Adventure
}

func (in Visit) apply(w *World) {
	w.guests[in.Adventure.Name] = in.Adventure
	w.adventures.start(w.answering(in.Session), in.Adventure)
}

// CommandsIn returns the commands that a line of a session's would be cut into, and runs none.
func (w *World) CommandsIn(session SessionID, typed string) (commands []string) {
	p := *w.bySession[session]
	p.typingState = typingState{budget: limit.CommandsPerLine, queue: []queued{{typed, asTyped}}}
	for len(p.queue) > 0 {
		commands = append(commands, w.commands.firstCommand(&p, p.pop()))
	}
	return commands
}

// Traces returns those that are kept in memory. They are only to be read.
func (w *World) Traces() []*record.Trace {
	return slices.Concat(w.traces.chat.all, w.traces.notices.all, w.traces.deeds.all)
}
