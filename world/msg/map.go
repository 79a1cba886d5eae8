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
}

// Chart is a Map as a fact: for a panel, not for the flow of text.
type Chart struct{ Map }

// Cell is one room of a Map. X grows eastward and Y southward.
type Cell struct {
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Title string `json:"title"`
	// Ways says whether there is an exit north, east, south and west.
	Ways   [4]bool  `json:"ways"`
	You    bool     `json:"you,omitempty"`
	Party  []string `json:"party,omitempty"`
	Danger bool     `json:"danger,omitempty"`
}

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
		if notes := cell.Notes(); notes != "" {
			words.WriteString(" (" + notes + ")")
		}
	}
	return words.String() + "."
}

// Notes says who and what is marked in the cell, if anything.
func (c Cell) Notes() string {
	var notes []string
	if c.You {
		notes = append(notes, "you")
	}
	notes = append(notes, c.Party...)
	if c.Danger {
		notes = append(notes, "danger")
	}
	return strings.Join(notes, ", ")
}
