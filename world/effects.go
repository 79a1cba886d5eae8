package world

import (
	"time"

	"barnmud/world/content"
	"barnmud/world/msg"
)

// Effects are what one step asks of its caller. If there is anything to Save,
// all of it goes in one transaction, and nothing is said until that is on disk.
type Effects struct {
	// Awaits is the latest commit that Say tells of. Nothing is said before it.
	Awaits Commit
	Say    []Delivery
	Save   []Change
	Reads  []Read
	Timers []Timer
}

// Commit numbers the caller's transactions from 1.
type Commit uint64

func (e *Effects) reset() {
	clear(e.Say)
	clear(e.Save)
	clear(e.Reads)
	clear(e.Timers)
	*e = Effects{Say: e.Say[:0], Save: e.Save[:0], Reads: e.Reads[:0], Timers: e.Timers[:0]}
}

// Delivery is one message for one session.
type Delivery struct {
	To      SessionID
	Message msg.Message
}

// Timer asks for Input to be stepped once After has passed.
type Timer struct {
	After time.Duration
	Input Input
}

// Read asks the store a question, after every change made so far. It may run
// on any goroutine, and its answer is to be stepped. So is the input that comes
// with an error, if the caller means to go on.
type Read func(Archive) (Input, error)

// Archive is what the world may ask of the store.
type Archive interface {
	// CharacterNamed returns nil if there is none.
	CharacterNamed(NameKey) (*Character, error)
	// SoulsFrom returns up to count souls, from the given one back in time.
	SoulsFrom(newest SoulID, count int) ([]Soul, error)
	// NextChore describes what DoChore would do.
	NextChore() (Chore, error)
	// SoulsNamed returns up to count of a name's souls, newest first, from the
	// given one back in time.
	SoulsNamed(name NameKey, newest SoulID, count int) ([]Soul, error)
	// RecentSouls returns the newest souls, newest first.
	RecentSouls() ([]Soul, error)
	// Wandering returns a name's newest wandering soul, or nil.
	Wandering(NameKey) (*Soul, error)
	Rankings() ([]Ranking, error)
	// Roll returns the total, and up to count names.
	Roll(count int) (Roll, error)
}

// Saved is what a world needs from the store in order to start.
type Saved struct {
	LastPlayer PlayerID
	LastSoul   SoulID
	// Souls are the newest souls, newest first.
	Souls  []Soul
	Floors []Floor
	Realm  Realm
}

// Change is one thing to save. It shares no memory with the world.
type Change interface{ change() }

// PutCharacter saves a character and its position. A change of name carries
// over to its souls, which may leave a chore.
type PutCharacter struct{ Character Character }

// PutPosition saves a position alone.
type PutPosition struct {
	Player PlayerID
	Room   content.RoomID
}

// AddSoul adds to the roll.
type AddSoul struct{ Soul Soul }

// SetLastWords gives a soul its last words.
type SetLastWords struct {
	Soul  SoulID
	Words string
}

// DeleteCharacter forgets a character. Its souls stay on the roll, with no
// name, owner or last words. That may leave a chore.
type DeleteCharacter struct{ Player PlayerID }

// HideSouls hides, or shows again, parts of one soul or of all of a name's,
// which may leave a chore.
type HideSouls struct {
	Soul SoulID
	// Name is used if Soul is 0.
	Name NameKey
	// Names and Words say which parts are set to Hidden.
	Names, Words, Hidden bool
}

// ReleaseSoul lays a soul to rest and takes its treasure, which the same step
// banks for its owner.
type ReleaseSoul struct {
	Soul SoulID
	Rest Rest
}

// StageSouls sets aside part of a list of names. Nobody sees them, and a crash
// loses them, until AcceptSouls.
type StageSouls struct {
	Names []string
	// First starts a new list.
	First bool
}

// AcceptSouls leaves the chore of adding the staged names to the roll.
type AcceptSouls struct{ Lost time.Time }

// DoChore does one slice of the oldest chore.
type DoChore struct{}

// PutFloor saves what lies in a room.
type PutFloor struct{ Floor Floor }

// PutRealm saves the admins' settings.
type PutRealm struct{ Realm Realm }

// AddAudit adds to the audit log.
type AddAudit struct{ Entry AuditEntry }

// AddReport adds to the players' reports.
type AddReport struct{ Report Report }

func (StageSouls) change()      {}
func (AcceptSouls) change()     {}
func (DoChore) change()         {}
func (DeleteCharacter) change() {}
func (HideSouls) change()       {}
func (ReleaseSoul) change()     {}
func (PutFloor) change()        {}
func (PutRealm) change()        {}
func (AddAudit) change()        {}
func (AddReport) change()       {}
func (PutCharacter) change()    {}
func (PutPosition) change()     {}
func (AddSoul) change()         {}
func (SetLastWords) change()    {}
