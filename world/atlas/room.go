package atlas

import (
	"strings"

	"barnmud/world/record"
)

// Room is one place.
type Room struct {
	// ID is unique in the world. In an adventure that is no annex, it starts with the
	// adventure's name and a slash.
	ID record.RoomID
	// Number is the stable integer that clients' mappers know the room by.
	Number int
	// Index is the room's place in Atlas.Rooms, or in its adventure's Rooms.
	Index int
	// Adventure is nil for a room of an area.
	Adventure *Adventure
	Title     string
	// Area is the area's name, or the adventure's title.
	Area        string
	Description Text
	// Exits are in the order of Directions. They leave out the ways between the areas
	// and the adventures, which Atlas.Exits adds.
	Exits []*Exit
	// At is where the room lies in its area, or nil if it is on no map.
	At *Coords
	// Square is the room's place on the kingdom's grid, if OnGrid.
	Square int
	OnGrid bool

	Items  []*Item
	Things []Thing
	// Creatures are those that live here, and those that wander through.
	Creatures []*Creature
	Actions   []*Command
	Entering  []*Rule
	// Lines follow the description, each one that holds. Hearing are tried on spoken words
	// that set off no action. Both only say.
	Lines, Hearing []*Rule
	// Gathers brings all who share a run here, as soon as one of them arrives.
	Gathers bool
	// Talk is what the locals say, a paragraph each.
	Talk []Text
	// Picture is shown by "look", and may be nil.
	Picture *Picture
}

// Text is a builder's prose. A newline in it ends a line, and two part paragraphs.
type Text = string

// Coords place a room on its area's map. X grows eastward and Y southward.
type Coords struct{ X, Y, Floor int }

// Exit leads one way, for a player who meets its condition.
type Exit struct {
	Way Direction
	To  *Room
	Condition
	// Else is said to one who does not, and may be empty.
	Else Text
	// Door is the name by which it can be opened and looked at, or empty.
	Door string
	// Hidden keeps it unlisted until its condition holds.
	Hidden      bool
	Description Text
}

// Thing is scenery that can be looked at.
type Thing struct {
	// Names are the words it answers to.
	Names       []string
	Description Text
	// Leads is the exit taken by climbing, entering or following it, or nil.
	Leads *Direction
	// Shows is what is written on it, after its description.
	Shows Showing
	// Looking are tried after its description. In an adventure they only say.
	Looking []*Rule
	// Lines follow its description, each one that holds. They only say.
	Lines []*Rule
}

// Showing is what players have left on a thing. It is empty for most.
type Showing string

// A thing of the areas may show notices, and one of an adventure its winners.
const (
	Notices Showing = "notices"
	Winners Showing = "winners"
)

// Creature is someone to look at, talk to and ask.
type Creature struct {
	Name string
	// Names are other words that it answers to.
	Names       []string
	Description Text
	Talk        []Text
	// Talking are tried after Talk. In an adventure they only say.
	Talking []*Rule
	// Topics are matched with what follows "about".
	Topics []*Command
	// Cues has the phrase of a topic, its own or another's, for the words between each pair
	// of [brackets] in its speech.
	Cues map[string]string
	// Wanders are the rooms that it goes round, or empty if it stays where it is. Its
	// rules may then only say.
	Wanders []*Room
}

// CutCue splits speech at its first words in [brackets].
func CutCue(speech Text) (before, cue, after string, found bool) {
	before, rest, _ := strings.Cut(speech, "[")
	cue, after, found = strings.Cut(rest, "]")
	return before, cue, after, found
}
