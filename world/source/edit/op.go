// Package edit changes the text of an adventure as its author would by hand. It keeps
// comments, blank lines, order and line ends, and all that it does not change stays
// byte for byte. Its functions are pure, so any goroutine may call them, and its errors
// are sentences for the author.
package edit

// Nowhere is the index of no room. Items that lie nowhere are in it.
const Nowhere = -1

// Op is one change. Rooms and parts are known by their indexes in the Outline, as the
// ops before this one have left it. What is added goes last in its list.
//
//	Do      Part                           Reads
//	set     adventure                      Fields
//	add     room                           Fields
//	set     room                           Room, Fields
//	remove  room                           Room
//	dig                                    Room, Way, OneWay, and the new room's Fields
//	join                                   Room, Way, To, OneWay
//	unjoin                                 Room, Way, OneWay
//	set     exit                           Room, Way, Fields
//	remove  exit                           as unjoin
//	add     item, thing, creature, action  Room, Fields
//	set     the same                       Room, Index, Fields
//	move    the same                       Room, Index, To
//	remove  the same                       Room, Index
//	add     topic                          Room, Creature, Fields
//	set     topic                          Room, Creature, Index, Fields
//	remove  topic                          Room, Creature, Index
//	set     villain, goal                  Fields; it is added if there is none
//	remove  villain, goal
type Op struct {
	Do       Verb `json:"do"`
	Part     Part `json:"part,omitempty"`
	Room     int  `json:"room"`
	Creature int  `json:"creature,omitempty"`
	Index    int  `json:"index,omitempty"`
	// Way is a direction, such as "north" or "ne".
	Way string `json:"way,omitempty"`
	To  int    `json:"to,omitempty"`
	// OneWay leaves the way back as it is. So does an exit that the far room already has there.
	OneWay bool   `json:"oneWay,omitempty"`
	Fields Fields `json:"fields,omitzero"`
}

// Verb is what an Op does.
type Verb string

// The verbs.
const (
	Add    Verb = "add"
	Set    Verb = "set"
	Move   Verb = "move"
	Remove Verb = "remove"
	Dig    Verb = "dig"
	Join   Verb = "join"
	Unjoin Verb = "unjoin"
)

// Part is what an Op does it to.
type Part string

// The parts.
const (
	AdventurePart Part = "adventure"
	RoomPart      Part = "room"
	ExitPart      Part = "exit"
	ItemPart      Part = "item"
	ThingPart     Part = "thing"
	CreaturePart  Part = "creature"
	TopicPart     Part = "topic"
	ActionPart    Part = "action"
	VillainPart   Part = "villain"
	GoalPart      Part = "goal"
)

// Fields are the values to give a part, which has those that its type in the Outline has.
// A nil field stays as it is. One that is empty, false or Nowhere is taken out of the file.
// A new Title for a room, or Name for an item, is also written wherever the old one was used.
type Fields struct {
	Title       *string   `json:"title,omitempty"`
	Name        *string   `json:"name,omitempty"`
	Names       *[]string `json:"names,omitempty"`
	By          *string   `json:"by,omitempty"`
	Intro       *string   `json:"intro,omitempty"`
	Description *string   `json:"description,omitempty"`
	Talk        *string   `json:"talk,omitempty"`
	Door        *string   `json:"door,omitempty"`
	Hidden      *bool     `json:"hidden,omitempty"`
	// At pins a room to a square of the map.
	At *Square `json:"at,omitempty"`

	// Start, Room, To and Move are the indexes of rooms.
	Start *int `json:"start,omitempty"`
	Room  *int `json:"room,omitempty"`
	To    *int `json:"to,omitempty"`
	Move  *int `json:"move,omitempty"`

	// Phrases are an action's "do", or a topic's "about".
	Phrases *[]string `json:"phrases,omitempty"`
	Needs   *[]string `json:"needs,omitempty"`
	Unless  *[]string `json:"unless,omitempty"`
	Say     *string   `json:"say,omitempty"`
	Take    *[]string `json:"take,omitempty"`
	Give    *[]string `json:"give,omitempty"`
	Set     *[]string `json:"set,omitempty"`
	Clear   *[]string `json:"clear,omitempty"`
	// A rule has one of Move, Win and Lose, so giving it one takes the others away.
	Win  *string `json:"win,omitempty"`
	Lose *string `json:"lose,omitempty"`
	Else *string `json:"else,omitempty"`
}
