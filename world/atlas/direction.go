package atlas

import (
	"slices"
	"strings"

	"barnmud/world/msg"
)

// Direction is a way out of a room.
type Direction uint8

// The directions, in the order that exits are listed.
const (
	North     Direction = msg.North
	East      Direction = msg.East
	South     Direction = msg.South
	West      Direction = msg.West
	Northeast Direction = msg.Northeast
	Southeast Direction = msg.Southeast
	Southwest Direction = msg.Southwest
	Northwest Direction = msg.Northwest
	Up        Direction = msg.Up
	Down      Direction = msg.Down
)

// Directions lists every direction in order.
var Directions = [...]Direction{North, East, South, West, Northeast, Southeast, Southwest, Northwest, Up, Down}

var directions = [len(msg.WayNames)]struct {
	short    string
	opposite Direction
	step     Coords
}{
	North:     {"n", South, Coords{0, -1, 0}},
	East:      {"e", West, Coords{1, 0, 0}},
	South:     {"s", North, Coords{0, 1, 0}},
	West:      {"w", East, Coords{-1, 0, 0}},
	Northeast: {"ne", Southwest, Coords{1, -1, 0}},
	Southeast: {"se", Northwest, Coords{1, 1, 0}},
	Southwest: {"sw", Northeast, Coords{-1, 1, 0}},
	Northwest: {"nw", Southeast, Coords{-1, -1, 0}},
	Up:        {"u", Down, Coords{0, 0, 1}},
	Down:      {"d", Up, Coords{0, 0, -1}},
}

func (d Direction) String() string { return msg.WayNames[d] }

// Short is the direction's abbreviation, such as "ne".
func (d Direction) Short() string { return directions[d].short }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return directions[d].opposite }

// Step is how far one step that way goes on a map.
func (d Direction) Step() Coords { return directions[d].step }

var joiners = strings.NewReplacer("-", "", " ", "")

// ParseDirection reads a direction or its abbreviation, in any case, and with or
// without a space or hyphen in a diagonal.
func ParseDirection(typed string) (Direction, bool) {
	word := joiners.Replace(strings.ToLower(typed))
	i := slices.IndexFunc(Directions[:], func(d Direction) bool { return word == d.String() || word == d.Short() })
	return Direction(max(i, 0)), i >= 0
}
