package record

import (
	"sync"
	"time"

	"barnmud/world/naming"
)

// Saved is what a world needs from the store in order to start.
type Saved struct {
	LastPlayer PlayerID
	LastSoul   SoulID
	LastWork   WorkID
	LastReport ReportID
	// Souls are the newest souls, newest first.
	Souls  []Soul
	Floors []Floor
	Realm  Realm
	// Traces are oldest first.
	Traces    []Trace
	LastTrace TraceID
}

// Change is one thing to save. It shares no memory with the world.
type Change interface{ change() }

// PutCharacter saves a character and its position. A change of name carries
// over to its souls, which may leave a chore.
type PutCharacter struct{ Character *Character }

func (PutCharacter) change() {}

// spareCharacters spares each save the garbage of a large record.
var spareCharacters = sync.Pool{New: func() any { return new(Character) }}

// Put returns the change that saves a character as it is now.
func (c *Character) Put() PutCharacter {
	saved, _ := spareCharacters.Get().(*Character)
	c.copyTo(saved)
	return PutCharacter{saved}
}

// Recycle may be called once changes are saved. Nothing may use them afterwards.
func Recycle(changes []Change) {
	for _, change := range changes {
		if put, ok := change.(PutCharacter); ok {
			spareCharacters.Put(put.Character)
		}
	}
	clear(changes)
}

// PutPosition saves a position alone.
type PutPosition struct {
	Player PlayerID
	Room   RoomID
	Moves  int
}

func (PutPosition) change() {}

// AddSoul adds to the lost.
type AddSoul struct{ Soul Soul }

func (AddSoul) change() {}

// SetLastWords gives a soul its last words.
type SetLastWords struct {
	Soul  SoulID
	Words string
}

func (SetLastWords) change() {}

// AdvanceSoul sets how many steps of a soul's errand are done.
type AdvanceSoul struct {
	Soul  SoulID
	Steps int
}

func (AdvanceSoul) change() {}

// DeleteCharacter forgets a character, its addresses, traces and works. Its souls stay on the lost,
// with no name, owner or last words. That may leave a chore.
type DeleteCharacter struct{ Player PlayerID }

func (DeleteCharacter) change() {}

// HideSouls hides, or shows again, parts of one soul or of all of a name's,
// which may leave a chore.
type HideSouls struct {
	Soul SoulID
	// Name is used if Soul is 0.
	Name naming.Folded
	// Names and Words say which parts are set to Hidden.
	Names, Words, Hidden bool
}

func (HideSouls) change() {}

// ReleaseSoul lays a soul to rest and takes its treasure, which the same step
// banks for its owner.
type ReleaseSoul struct {
	Soul    SoulID
	Release Release
}

func (ReleaseSoul) change() {}

// StageSouls sets aside part of a list of names. Nobody sees them, and a crash
// loses them, until AcceptSouls.
type StageSouls struct {
	Names []string
	// First starts a new list.
	First bool
}

func (StageSouls) change() {}

// AcceptSouls leaves the chore of adding the staged names to the lost.
type AcceptSouls struct{ Lost time.Time }

func (AcceptSouls) change() {}

// DoChore does one slice of the oldest chore.
type DoChore struct{}

func (DoChore) change() {}

// Chore describes the next slice of the oldest chore, which is a change to more souls than
// one commit should hold. The store keeps each and does it in slices, so that a crash leaves
// it to be finished, never half done.
type Chore struct {
	Waiting bool
	// NewSouls is how many souls the slice adds to the lost.
	NewSouls int
}

// PutFloor saves what lies in a room.
type PutFloor struct{ Floor Floor }

func (PutFloor) change() {}

// PutRealm saves the admins' settings.
type PutRealm struct{ Realm Realm }

func (PutRealm) change() {}

// AddAudit adds to the audit log.
type AddAudit struct{ Entry AuditEntry }

func (AddAudit) change() {}

// AddTrace saves a new trace.
type AddTrace struct{ Trace Trace }

func (AddTrace) change() {}

// RemoveTrace forgets a trace.
type RemoveTrace struct{ Trace TraceID }

func (RemoveTrace) change() {}
