package world

import (
	"slices"
	"time"

	"barnmud/world/content"
	"barnmud/world/msg"
)

// The JSON names in this file are the store's format.

// MaxHealth is the health that a life starts with.
const MaxHealth = 3

// PlayerID names a character for good, whatever it is called.
type PlayerID uint64

// Character is all that is kept of a player.
type Character struct {
	ID       PlayerID  `json:"id"`
	Name     string    `json:"name"`
	Created  time.Time `json:"created"`
	LastSeen time.Time `json:"last_seen"`
	// Password is an argon2id hash, or empty.
	Password string  `json:"password,omitempty"`
	Keys     []Key   `json:"keys,omitempty"`
	Tokens   []Token `json:"tokens,omitempty"`

	// Room is stored apart from the rest, as it changes far more often.
	Room     content.RoomID `json:"-"`
	Health   int            `json:"health"`
	Items    []string       `json:"items,omitempty"`
	Treasure Hoard          `json:"treasure,omitempty"`
	Ordeal   Ordeal         `json:"ordeal,omitzero"`

	// These outlast a life.
	Bank      Hoard `json:"bank,omitempty"`
	BankWorth int   `json:"bank_worth,omitempty"`
	Lantern   bool  `json:"lantern,omitempty"`
	Released  int   `json:"released,omitempty"`
	Wins      int   `json:"wins,omitempty"`
	// WinDays counts the days with a win, as a run can be pasted.
	WinDays int   `json:"win_days,omitempty"`
	LastWin Day   `json:"last_win,omitempty"`
	Found   Finds `json:"found,omitzero"`

	Ignoring []Acquaintance `json:"ignoring,omitempty"`
	Notes    []Note         `json:"notes,omitempty"`
	Settings Settings       `json:"settings,omitzero"`
	Hints    []Hint         `json:"hints,omitempty"`

	// NameHidden keeps the name off the boards, the roll and the player's new souls.
	NameHidden bool     `json:"name_hidden,omitempty"`
	Muted      Sanction `json:"muted,omitzero"`
	// Reported counts the reports of one day.
	Reported Daily `json:"reported,omitzero"`
}

// ShownName is the name as lasting records may give it, or "" if it is hidden.
func (c *Character) ShownName() string { return either(c.NameHidden, "", c.Name) }

// clone returns a copy that shares nothing, to hand to another goroutine.
func (c *Character) clone() Character {
	d := *c
	d.Keys = slices.Clone(c.Keys)
	d.Tokens = slices.Clone(c.Tokens)
	d.Items = slices.Clone(c.Items)
	d.Treasure = slices.Clone(c.Treasure)
	d.Bank = slices.Clone(c.Bank)
	d.Found.Rooms = slices.Clone(c.Found.Rooms)
	d.Ignoring = slices.Clone(c.Ignoring)
	d.Notes = slices.Clone(c.Notes)
	d.Hints = slices.Clone(c.Hints)
	d.Ordeal.Shown = slices.Clone(c.Ordeal.Shown)
	d.Ordeal.Guessed = slices.Clone(c.Ordeal.Guessed)
	return d
}

// Key returns the character's key with the given fingerprint, or nil.
func (c *Character) Key(fingerprint string) *Key {
	for i := range c.Keys {
		if c.Keys[i].Fingerprint == fingerprint {
			return &c.Keys[i]
		}
	}
	return nil
}

// Key is an SSH public key that may play a character.
type Key struct {
	Fingerprint string `json:"fingerprint"`
	Comment     string `json:"comment,omitempty"`
	// Proven is true once the key has signed in as this character. Anyone can
	// paste anyone's public key, so an unproven one counts for less.
	Proven bool `json:"proven,omitempty"`
}

// Acquaintance is another player, under the name that they had at the time.
type Acquaintance struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
}

// Note waits for a player who is away: a tell, or news with no sender.
type Note struct {
	Time time.Time    `json:"time"`
	From Acquaintance `json:"from,omitzero"`
	// Releaser is set if Text reads on from their name, which the store fills in.
	Releaser     PlayerID `json:"releaser,omitempty"`
	ReleaserName string   `json:"-"`
	Text         string   `json:"text"`
}

// Settings are what "set" keeps.
type Settings struct {
	msg.Display
	SlowScroll bool `json:"slow_scroll,omitempty"`
}

// Finds are the squares whose find a player has had on one day.
type Finds struct {
	Day   Day              `json:"day"`
	Rooms []content.RoomID `json:"rooms"`
}

// Floor is the treasure that lies in a room.
type Floor struct {
	Room     content.RoomID `json:"room"`
	Treasure Hoard          `json:"treasure"`
}

// Stage is how far a player is through the barn, or through dying.
type Stage string

// The stages. A player in the barn at StageNone is at its door.
const (
	StageNone      Stage = ""
	StageRolled    Stage = "rolled"
	StageRecall    Stage = "recall"
	StageAgain     Stage = "again"
	StageLastWords Stage = "last-words"
)

// Ordeal is the open business that a player comes back to after hanging up.
type Ordeal struct {
	Stage Stage `json:"stage,omitempty"`
	Roll  int   `json:"roll,omitempty"`
	// Shown are the treasures of the scroll that are not yet recalled.
	Shown []string `json:"shown,omitempty"`
	// Guessed are the guesses so far, as spell.Bare leaves them.
	Guessed []string `json:"guessed,omitempty"`
	// Soul is the one that waits for its last words.
	Soul SoulID `json:"soul,omitempty"`
}

// SoulID numbers the souls from 1, without gaps, in the order they were lost.
type SoulID uint64

// Cause is what ended a life.
type Cause string

// The causes.
const (
	CauseBarn   Cause = "barn"
	CauseGhost  Cause = "ghost"
	CauseHazard Cause = "hazard"
)

// Causes lists every cause.
var Causes = []Cause{CauseBarn, CauseGhost, CauseHazard}

// Soul is a life that has ended.
type Soul struct {
	ID        SoulID    `json:"id"`
	Player    PlayerID  `json:"player,omitempty"`
	Name      string    `json:"name"`
	Lost      time.Time `json:"lost"`
	Cause     Cause     `json:"cause"`
	Treasure  Hoard     `json:"treasure,omitempty"`
	LastWords string    `json:"last_words,omitempty"`
	// Rest is set when the soul is released, and its treasure banked.
	Rest Rest `json:"rest,omitzero"`
	// What an admin has hidden is kept, so that the hiding can be undone.
	NameHidden  bool `json:"name_hidden,omitempty"`
	WordsHidden bool `json:"words_hidden,omitempty"`
}

// Rest is who released a soul, and when.
type Rest struct {
	// Player is 0 if it is not known who. By is the name that they have now, which
	// the store fills in, or else the name that format 1 kept.
	Player PlayerID `json:"player,omitempty"`
	By     string   `json:"by,omitempty"`
	// Shown is By as players may see it, or "".
	Shown string    `json:"-"`
	At    time.Time `json:"at"`
}

// Wandering reports whether the soul haunts, and can be called by its name.
func (s *Soul) Wandering() bool { return s.Rest.At.IsZero() && !s.Nameless() }

// Nameless reports whether players may not see the soul's name. Deleting a
// player takes the name away for good.
func (s *Soul) Nameless() bool { return s.Name == "" || s.NameHidden }

// Day counts days since 1970, each starting at 00:00 UTC.
type Day int

// Daily counts something that starts afresh each day.
type Daily struct {
	Day   Day `json:"day"`
	Count int `json:"count"`
}

// take counts one more for today, or reports false if there have been enough.
func (d *Daily) take(today Day, most int) bool {
	if d.Day != today {
		*d = Daily{Day: today}
	}
	if d.Count >= most {
		return false
	}
	d.Count++
	return true
}

// Roll is the barn's roll of lost souls.
type Roll struct {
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
