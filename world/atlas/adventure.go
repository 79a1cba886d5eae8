package atlas

import "barnmud/world/record"

// Adventure is rooms, items and a way to win.
type Adventure struct {
	// Name is what play knows it by, in lower case.
	Name, Title, By string
	Intro           Text
	// Version changes whenever its file does.
	Version string
	Story
	Rooms []*Room
	Start *Room
	// Villain and Goal may be nil.
	Villain *Villain
	Goal    *Goal

	// Par is the fewest moves known to win, or 0 if no win is proven.
	Par   int
	Guide Guide

	// ByPlayer is set if a player wrote it, whom nobody has reason to trust.
	ByPlayer bool

	// Only a host's files have the rest.
	Entrance *Entrance
	// Prize is a treasure for a win, once a day, or Lantern, or empty.
	Prize string
	// OwnPrize defines that treasure, if it is not one of the Atlas's.
	OwnPrize *Treasure
	// Sets names the areas' flags that a win sets.
	Sets []string
	// Deadly makes a loss cost 1 health.
	Deadly bool
	// Annex makes the adventure part of the world. Its rooms' ids and its items' names
	// are the world's, its items stay with a player who walks out, and a run that ends
	// starts again at once.
	Annex bool
	// Haunted has lost souls gather in its rooms.
	Haunted bool
	Words   AdventureWords
}

// Lantern is the prize that releases a soul. Winning it counts on the board of wins.
const Lantern = "lantern"

// Villain ends the run of whoever enters its room: won if they meet Needs.
type Villain struct {
	Name  string
	Room  *Room
	Needs []*Fact
	// In Lose, {missing} stands for the items that the player lacks.
	Win, Lose Text
	Picture   *Picture
}

// Goal wins the run as soon as Needs hold.
type Goal struct {
	Needs []*Fact
	Win   Text
}

// Entrance is an exit from a room of the areas to an adventure's start. The opposite
// way leads back, unless the start has an exit of its own there.
type Entrance struct {
	From record.RoomID
	Way  Direction
}

// AdventureWords are sentences that any adventure may add. All may be empty.
type AdventureWords struct {
	// Checklist heads a list of the items that the villain needs, after the intro, and
	// Lesson follows that. Backticks in Lesson mark a command.
	Checklist string `key:"checklist"`
	Lesson    string `key:"lesson"`
	// Ready is said on picking up the last item that the villain needs.
	Ready string `key:"ready"`
	// Again is said as an annex starts again, and WonSeen or LostSeen follows the
	// player's name for those at its start.
	Again    string `key:"again"`
	WonSeen  string `key:"won seen"`
	LostSeen string `key:"lost seen"`
}

// Guide knows the way to win. Any goroutine but the world's may ask it, as it may
// have to search.
type Guide interface{ Advise(Position) Advice }

// Position is how a run stands.
type Position struct {
	Room *Room
	// Has are the items held and the flags set, and Gone the items taken away.
	Has, Gone []*Fact
}

// Advice is the next step from a position. Following it always leads to a win.
type Advice struct {
	Outlook Outlook
	// Room is where the next thing other than walking is to be done, or else where the
	// run is won. Command is the very next move. Both are set only if Winnable.
	Room    *Room
	Command string
}

// Outlook is whether a position can be won.
type Outlook uint8

// The outlooks.
const (
	Unproven Outlook = iota
	Winnable
	DeadEnd
)
