// Package record holds what is saved, and the changes to it. Its JSON names are the
// store's format. A record belongs to one goroutine, and a change shares no memory.
package record

import (
	"slices"
	"time"

	"barnmud/world/msg"
)

// RoomID names a room in the store. It outlives changes of title.
type RoomID string

// PlayerID names a character for good, whatever it is called.
type PlayerID uint64

// Character is all that is kept of a player.
type Character struct {
	ID       PlayerID  `json:"id"`
	Name     string    `json:"name"`
	Created  time.Time `json:"created"`
	LastSeen time.Time `json:"last_seen"`
	SignIn
	Life
	Standing
	Adventuring
	Finery
	Errands
	Mail
	Preferences
	Conduct
	Party Membership `json:"party,omitzero"`
}

// PartyID names a party for as long as it lasts. It is 0 for none.
type PartyID uint64

// Membership is a player's place in a party. Logging out ends it, but a restart does not.
type Membership struct {
	ID PartyID `json:"id"`
	// Leader is whom the player follows, if anyone.
	Leader PlayerID `json:"follows,omitempty"`
}

// ShownName is the name as lasting records may give it, or "" if it is hidden.
func (c *Character) ShownName() string {
	if c.NameHidden {
		return ""
	}
	return c.Name
}

// Preferences are how the game is shown to a player.
type Preferences struct {
	Settings Settings `json:"settings,omitzero"`
	Hints    []Hint   `json:"hints,omitempty"`
	Aliases  []Alias  `json:"aliases,omitempty"`
	// Description is what others see who look at the player.
	Description string `json:"description,omitempty"`
}

// Alias is a player's own word for some commands.
type Alias struct {
	Name     string `json:"name"`
	Commands string `json:"commands"`
}

// Conduct is what moderation keeps of a player.
type Conduct struct {
	// NameHidden keeps the name off the boards, the lost and the player's new souls.
	NameHidden bool `json:"name_hidden,omitempty"`
	// WordsHidden keeps all that the player has written for others out of their sight.
	WordsHidden bool     `json:"words_hidden,omitempty"`
	Muted       Sanction `json:"muted,omitzero"`
	// MutedAlone keeps the mute from reaching new characters at the same address or key.
	MutedAlone bool `json:"muted_alone,omitempty"`
	// MutedWith is the player whose mute reached this one when it was new, if any.
	MutedWith PlayerID `json:"muted_with,omitempty"`
	Moderator bool     `json:"moderator,omitempty"`
	// Reported counts the reports of one day.
	Reported Daily `json:"reported,omitzero"`
}

// PlayerRef is another player, under the name that they had at the time.
type PlayerRef struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
}

// Settings are what "set" keeps.
type Settings struct {
	msg.Display
	SlowScroll bool `json:"slow_scroll,omitempty"`
	// Brief leaves out a room's description on walking in.
	Brief   bool `json:"brief,omitempty"`
	ChatOff bool `json:"chat_off,omitempty"`
}

// Hint names advice that a character is given once. Its value is part of the
// store's format.
type Hint string

// Clone returns a copy that shares nothing, to hand to another goroutine.
func (c *Character) Clone() (d Character) {
	c.copyTo(&d)
	return d
}

// copyTo makes d a copy that shares nothing, in the memory of the lists that d has.
func (c *Character) copyTo(d *Character) {
	old := *d
	*d = *c
	d.Keys, d.Tokens = copied(old.Keys, c.Keys), copied(old.Tokens, c.Tokens)
	d.Items, d.Gone = copied(old.Items, c.Items), copied(old.Gone, c.Gone)
	d.Adventuring, d.Finery, d.Errands = c.copiedOver(old.Adventuring), c.Finery.clone(), c.Errands.clone()
	d.Treasure, d.Bank = copied(old.Treasure, c.Treasure), copied(old.Bank, c.Bank)
	d.Found.Rooms = slices.Clone(c.Found.Rooms)
	d.Ignoring, d.Notes = slices.Clone(c.Ignoring), slices.Clone(c.Notes)
	d.Hints, d.Aliases = copied(old.Hints, c.Hints), slices.Clone(c.Aliases)
	d.Pending.Shown, d.Pending.Guessed = slices.Clone(c.Pending.Shown), slices.Clone(c.Pending.Guessed)
}

// copied is slices.Clone into spare memory, if there is any. A nil list may come out empty, so
// this is not for a list inside a struct that JSON omits when it is zero.
func copied[S ~[]E, E any](spare, list S) S {
	if spare == nil {
		return slices.Clone(list)
	}
	return append(spare[:0], list...)
}

// Ref is how other records name the character.
func (c *Character) Ref() PlayerRef { return PlayerRef{c.ID, c.Name} }
