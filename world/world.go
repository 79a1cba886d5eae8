// Package world holds the rules of the game, as a pure state machine: an Input
// goes into Step and Effects come out. It starts no goroutine, reads no clock
// and does no I/O, so the same dice and inputs always give the same output.
// One goroutine owns a World.
package world

import (
	"time"

	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Dice are the world's only source of chance. *rand.Rand is one.
type Dice interface {
	// IntN returns a uniform number from 0 to n-1.
	IntN(n int) int
}

// Input is one thing that happens to the world.
type Input interface{ apply(*World) }

// World is the game in progress. It holds the players who are online, and
// reads the rest from the store when it wants them.
type World struct {
	atlas *atlas.Atlas
	dice  Dice

	places      []place // indexed by source.Room.Index
	everyone    crowd
	bySession   map[SessionID]*player
	byName      map[naming.Folded]*player
	lookups     map[naming.Folded]*lookup
	arriving    map[SessionID]bool     // sessions that wait for a lookup
	heldNames   map[naming.Folded]bool // names that a rename is about to take
	realm       record.Realm
	positions   positionLog
	todaysOmens omens

	haunts   []*haunt
	drifting bool // a tick is set
	drifts   int
	// releases wait their turn; the first is under way.
	releases []func()
	chores   chores

	lastPlayer record.PlayerID
	lastSoul   record.SoulID

	// The step in progress.
	now    time.Time
	commit Commit
	// entering is the session whose join this step carries out, if any.
	entering SessionID
	stepped  bool
	effects  Effects
	touched  []*player
}

// New returns a world with nobody in it.
func New(a *atlas.Atlas, saved record.Saved, dice Dice) *World {
	w := &World{
		dice:       dice,
		bySession:  map[SessionID]*player{},
		byName:     map[naming.Folded]*player{},
		lookups:    map[naming.Folded]*lookup{},
		arriving:   map[SessionID]bool{},
		heldNames:  map[naming.Folded]bool{},
		everyone:   crowd{kind: inWorld},
		realm:      saved.Realm,
		lastPlayer: saved.LastPlayer,
		lastSoul:   saved.LastSoul,
	}
	// Whatever this has to save goes out with the first step.
	w.furnish(a, saved.Floors)
	w.raiseHaunts(chooseHaunts(saved.Souls))
	return w
}

// Step applies one input, whose changes will be saved in the given commit. The
// effects are valid until the next call. After a panic the world must be thrown
// away.
func (w *World) Step(now time.Time, commit Commit, in Input) *Effects {
	w.now, w.commit = now.UTC(), commit
	if w.stepped {
		w.effects.reset()
	}
	w.stepped, w.entering = true, 0
	in.apply(w)
	w.keepDrifting()
	// Settling one player may touch another.
	for i := 0; i < len(w.touched); i++ {
		w.settle(w.touched[i])
	}
	clear(w.touched)
	w.touched = w.touched[:0]
	return &w.effects
}

// Entering returns the session that the last step was bringing in, or 0. After
// a panic, that session would only cause another by joining again.
func (w *World) Entering() SessionID { return w.entering }

// Online counts the players in the world.
func (w *World) Online() int { return len(w.everyone.players) }

// timestamp is the present as it is stored.
func (w *World) timestamp() time.Time { return w.now.Truncate(time.Millisecond) }

func (w *World) today() record.Day { return record.Day(w.now.Unix() / (24 * 60 * 60)) }

func (w *World) save(c record.Change) { w.effects.Save = append(w.effects.Save, c) }

// reveal notes that this step shows something which an earlier one changed, and
// which may not be on disk yet.
func (w *World) reveal(savedIn Commit) { w.effects.Awaits = max(w.effects.Awaits, savedIn) }

// revealAll is for rare steps, which can afford to wait for all earlier changes.
func (w *World) revealAll() { w.reveal(w.commit) }
