package record

import (
	"cmp"
	"time"
)

// SoulID numbers the souls from 1, without gaps, in the order they were lost.
type SoulID uint64

// Cause is what ended a life.
type Cause string

// The causes.
const (
	CauseBarn   Cause = "barn"
	CauseHazard Cause = "hazard"
	// CauseGhost is for the adventure that gives the lantern, and CauseAdventure for any other.
	CauseGhost     Cause = "ghost"
	CauseAdventure Cause = "adventure"
)

// CauseImported is the cause of a soul that comes from an admin's list of names.
const CauseImported = CauseBarn

// Causes lists every cause.
var Causes = []Cause{CauseBarn, CauseGhost, CauseHazard, CauseAdventure}

// Soul is a life that has ended.
type Soul struct {
	ID     SoulID    `json:"id"`
	Player PlayerID  `json:"player,omitempty"`
	Name   string    `json:"name"`
	Lost   time.Time `json:"lost"`
	Cause  Cause     `json:"cause"`
	// Adventure is the title of the one that took it, for CauseAdventure.
	Adventure string `json:"adventure,omitempty"`
	// Room is where the life ended, if that is known.
	Room      RoomID `json:"room,omitempty"`
	Treasure  Piles  `json:"treasure,omitempty"`
	LastWords string `json:"last_words,omitempty"`
	// Steps counts those of its errand that are done, by whomever. The last is not
	// counted, as it ends in Release.
	Steps int `json:"steps,omitempty"`
	// Release is set when the soul is released, and its treasure banked.
	Release Release `json:"rest,omitzero"`
	// What an admin has hidden is kept, so that the hiding can be undone.
	NameHidden  bool `json:"name_hidden,omitempty"`
	WordsHidden bool `json:"words_hidden,omitempty"`
}

// Wandering reports whether the soul haunts, and can be called by its name.
func (s *Soul) Wandering() bool { return s.Release.At.IsZero() && !s.Nameless() }

// Nameless reports whether players may not see the soul's name. Deleting a
// player takes the name away for good.
func (s *Soul) Nameless() bool { return s.Name == "" || s.NameHidden }

// Fate says how the life ended, to follow its name.
func (s *Soul) Fate() string {
	switch s.Cause {
	case CauseGhost:
		return "taken by the Ghost"
	case CauseAdventure:
		return "lost in " + cmp.Or(s.Adventure, "an adventure")
	case CauseHazard:
		return "lost in the wilds"
	default:
		return "trapped in the barn"
	}
}

// ShownName is the soul's name as players may see it.
func (s *Soul) ShownName() string {
	if s.Nameless() {
		return "A nameless soul"
	}
	return s.Name
}

// ShownReleaser is who released the soul as players may see it, or "" if nobody has.
func (s *Soul) ShownReleaser() string {
	if s.Release.At.IsZero() {
		return ""
	}
	return cmp.Or(s.Release.Shown, "someone")
}

// ShownWords are the soul's last words as players may see them.
func (s *Soul) ShownWords() string {
	if s.WordsHidden {
		return ""
	}
	return s.LastWords
}

// Release is who released a soul, and when.
type Release struct {
	// Player is 0 if it is not known who. By is the name that they have now, which
	// the store fills in, or else the name that format 1 kept.
	Player PlayerID `json:"player,omitempty"`
	By     string   `json:"by,omitempty"`
	// Shown is By as players may see it, or "".
	Shown string    `json:"-"`
	At    time.Time `json:"at"`
}

// SoulOwner is whose a soul was. It is zero if players may not know.
type SoulOwner struct {
	// Player is 0 for an imported soul.
	Player PlayerID
	Name   string
}

// Owner is whose the soul was, as players may know it.
func (s *Soul) Owner() SoulOwner {
	if s.Nameless() {
		return SoulOwner{}
	}
	return SoulOwner{s.Player, s.Name}
}

// Trapped is the roll that the barn shows to one whom it has taken.
type Trapped struct {
	// Latest are the names most lately trapped, newest first.
	Latest []Tally
	// Total counts every life that the barn has taken.
	Total int
}

// Tally is how often the barn has taken one name.
type Tally struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Latest is the newest of those souls.
	Latest SoulID `json:"latest"`
}

// Traps reports whether a soul lost this way counts in Trapped's total.
func (c Cause) Traps() bool { return c == CauseBarn }

// Tallied reports whether the soul counts under its name, too.
func (s *Soul) Tallied() bool { return s.Cause.Traps() && !s.Nameless() }

// Add counts a tallied soul.
func (t *Tally) Add(s *Soul) {
	if t.Count++; s.ID >= t.Latest {
		t.Name, t.Latest = s.Name, s.ID
	}
}
