package msg

import (
	"cmp"
	"slices"
	"strings"
)

// Map is the rooms around a player, for the transport to draw.
type Map struct {
	Area  string `json:"area"`
	Cells []Cell `json:"cells"`
	// Scope is as a Line's.
	Scope string `json:"scope,omitempty"`
}

// Chart is a Map as a fact: for a panel, not for the flow of text.
type Chart struct{ Map }

// Cell is one room of a Map. X grows eastward and Y southward.
type Cell struct {
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Title string `json:"title"`
	// Ways says whether there is an exit each way, from North to Down, and Shut which of
	// those the player cannot pass.
	Ways   [len(WayNames)]bool `json:"ways"`
	Shut   [len(WayNames)]bool `json:"shut"`
	You    bool                `json:"you,omitempty"`
	Party  []string            `json:"party,omitempty"`
	Danger bool                `json:"danger,omitempty"`
}

// The directions, which index a Cell's Ways and Shut. The atlas takes their numbers and
// names from here, as a transport may not import it.
const (
	North = iota
	East
	South
	West
	Northeast
	Southeast
	Southwest
	Northwest
	Up
	Down
)

// WayNames are the directions as a player types them.
var WayNames = [...]string{"north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest", "up", "down"}

// Size implements Message.
func (m Map) Size() int { return overhead * (1 + 2*len(m.Cells)) }

// Words says what the map shows, a sentence for each row.
func (m Map) Words() string {
	cells := slices.SortedFunc(slices.Values(m.Cells), func(a, b Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	var words strings.Builder
	words.WriteString("Map of " + m.Area + ", each row from west to east")
	for i, cell := range cells {
		switch {
		case i == 0:
			words.WriteString(". Northmost: ")
		case cell.Y != cells[i-1].Y:
			words.WriteString(". Next row: ")
		default:
			words.WriteString(", ")
		}
		words.WriteString(cell.Title)
		if notes := append(cell.marks(), cell.waysToTell()...); len(notes) > 0 {
			words.WriteString(" (" + strings.Join(notes, ", ") + ")")
		}
	}
	return words.String() + "."
}

// Notes says who and what is marked in the cell, if anything.
func (c Cell) Notes() string { return strings.Join(c.marks(), ", ") }

func (c Cell) marks() (notes []string) {
	if c.You {
		notes = append(notes, "you")
	}
	notes = append(notes, c.Party...)
	if c.Danger {
		notes = append(notes, "danger")
	}
	return notes
}

// waysToTell names the ways that the order of the rows does not suggest.
func (c Cell) waysToTell() (notes []string) {
	for way, name := range WayNames {
		switch {
		case c.Shut[way]:
			notes = append(notes, "a shut way "+name)
		case c.Ways[way] && way > West:
			notes = append(notes, "a way "+name)
		}
	}
	return notes
}
