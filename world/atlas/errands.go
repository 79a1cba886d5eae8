package atlas

import "barnmud/world/record"

// Errands is what wandering souls may ask for.
type Errands struct {
	// Steps are those that a player's soul may ask for, by what in its life calls for them.
	Steps     map[Reason][]*ErrandStep
	Keepsakes []Keepsake
	OldSouls  []*OldSoul
	// Sets names the flags of the areas that earning a keepsake sets.
	Sets []string
	// Approaches has a key for each room that anyone can walk to. Its value is the
	// others of them that have an exit into it.
	Approaches map[record.RoomID][]*Room
}

// Reason is something in a life that calls for a step.
type Reason string

// Each cause of death is a reason too.
const (
	ForTreasure Reason = "treasure"
	ForNothing  Reason = "nothing"
	ForWords    Reason = "words"
	ForSilence  Reason = "silence"
)

// ForCause is the reason that a way of dying gives.
func ForCause(cause record.Cause) Reason { return Reason(cause) }

// The placeholders of an errand's sentences.
const (
	SoulMark     = "{name}"
	PlaceMark    = "{place}"
	TreasureMark = "{treasure}"
	WordsMark    = "{words}"
)

// ErrandStep is a place to lead a soul to, and perhaps something to do there.
type ErrandStep struct {
	// At is nil for the place where the life ended.
	At *Room
	// Do lists the ways to type the deed, of which the first is shown. With none, it is
	// enough to arrive.
	Do []string
	// Ask is the soul's request, Done what its helper sees, and Story what its owner is told.
	Ask, Done, Story string
}

// Keepsake is what a soul leaves to those who helped it.
type Keepsake struct{ Name, Description string }

// OldSoul is one of the world's own, whom each player can help once.
type OldSoul struct {
	Name, Description string
	// Names are other words that it answers to.
	Names []string
	// Seen is said to one who comes upon it.
	Seen string
	// Haunts are the rooms that it goes round, one a day.
	Haunts       []*Room
	NeedsLantern bool
	Steps        []*ErrandStep
	Keepsake     Keepsake
}

// OldSoul returns the one with exactly this name, or nil.
func (e *Errands) OldSoul(name string) *OldSoul {
	for _, old := range e.OldSouls {
		if old.Name == name {
			return old
		}
	}
	return nil
}

// IsOpen reports whether anyone can walk to a room, which may be nil.
func (e *Errands) IsOpen(room *Room) bool {
	if room == nil {
		return false
	}
	_, isOpen := e.Approaches[room.ID]
	return isOpen
}
