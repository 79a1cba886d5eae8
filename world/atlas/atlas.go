// Package atlas is the model of a world: its rooms, items, treasures and art. An
// Atlas never changes once it is made, so any goroutine may read it.
package atlas

import (
	"barnmud/world/record"
)

// Atlas is a whole world that has passed its checks.
type Atlas struct {
	// Rooms are in the order of their files.
	Rooms []*Room
	// Squares are the kingdom, row by row from the north-west.
	Squares [16]*Room

	// The places that the rules act on.
	Church, DarkWood, Village, Barn, Entrance, LivingRoom, Basement *Room
	// House holds the eight rooms of the haunted house.
	House []*Room
	// Armour holds the six items that defeat the Ghost.
	Armour []*Item

	Treasures []Treasure
	// Inscription is the church's verse, line by line.
	Inscription []string
	Pictures    Pictures

	byID   map[record.RoomID]*Room
	byName index
}

// Room returns the room with the given id, or nil.
func (a *Atlas) Room(id record.RoomID) *Room { return a.byID[id] }

// Room is one place.
type Room struct {
	ID record.RoomID
	// Number is the stable integer that clients' mappers know the room by.
	Number int
	// Index is the room's place in Atlas.Rooms.
	Index       int
	Title       string
	Area        string
	Description string
	// Exits are indexed by Direction, and nil where there is no way.
	Exits [4]*Room
	// At is where the room lies in its area, or nil if it is on no map.
	At *Coords
	// InHouse is true for the rooms of Atlas.House.
	InHouse bool
	Items   []*Item
	Things  []Thing
	// Talk is what the locals say, a paragraph each.
	Talk []string
	// Picture is shown by "look", and may be nil.
	Picture *Picture
}

// Coords place a room on its area's map. X grows eastward and Y southward.
type Coords struct{ X, Y, Floor int }

// Item is something of which each player finds their own copy.
type Item struct {
	Name        string
	Description string
}

// Thing is scenery that can be looked at.
type Thing struct {
	// Names are the words it answers to.
	Names       []string
	Description string
}

// Treasure is one kind of treasure.
type Treasure struct {
	Name  string
	Worth int
}

// Picture is a piece of art, with words for those who cannot see it.
type Picture struct {
	Rows  []string
	Words string
}

// Pictures are the art that the rules call for.
type Pictures struct {
	Opening, EmptyBarn, Hoard, Trapped, Ghost Picture
}

// Direction is a way out of a room.
type Direction uint8

// The directions, in the order that exits are listed.
const (
	North Direction = iota
	East
	South
	West
)

// Directions lists every direction in order.
var Directions = [4]Direction{North, East, South, West}

func (d Direction) String() string { return [...]string{"north", "east", "south", "west"}[d] }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }
