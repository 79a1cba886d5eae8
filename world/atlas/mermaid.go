package atlas

import (
	"fmt"
	"strings"
	"unicode"
)

// Mermaid draws the world as a flowchart, with a subgraph for each area.
func (a *Atlas) Mermaid() string {
	var areas []string
	roomsOf := map[string][]*Room{}
	for _, room := range a.Rooms {
		if roomsOf[room.Area] == nil {
			areas = append(areas, room.Area)
		}
		roomsOf[room.Area] = append(roomsOf[room.Area], room)
	}
	var chart strings.Builder
	chart.WriteString("flowchart LR\n")
	for i, area := range areas {
		fmt.Fprintf(&chart, "  subgraph area%d[%s]\n", i+1, mermaidLabel(area))
		for _, room := range roomsOf[area] {
			fmt.Fprintf(&chart, "    r%d[%s]\n", room.Number, mermaidLabel(room.Title))
		}
		chart.WriteString("  end\n")
	}
	a.drawExits(&chart)
	return chart.String()
}

func (a *Atlas) drawExits(chart *strings.Builder) {
	undrawn := make([][4]*Room, len(a.Rooms))
	for i, room := range a.Rooms {
		undrawn[i] = room.Exits
	}
	// East and south go first, so that the chart runs the way a map does.
	for _, dir := range []Direction{East, South, West, North} {
		for i, room := range a.Rooms {
			to := undrawn[i][dir]
			if to == nil {
				continue
			}
			undrawn[i][dir] = nil
			arrow := fmt.Sprintf("-->|%s|", dir)
			for _, back := range append([]Direction{dir.Opposite()}, Directions[:]...) {
				if undrawn[to.Index][back] == room {
					undrawn[to.Index][back] = nil
					arrow = fmt.Sprintf("<-->|%s / %s|", dir, back)
					break
				}
			}
			fmt.Fprintf(chart, "  r%d %s r%d\n", room.Number, arrow, to.Number)
		}
	}
}

// mermaidLabel quotes text, with entity codes for whatever Mermaid might take
// for its own syntax, Markdown or HTML.
func mermaidLabel(text string) string {
	var label strings.Builder
	for _, r := range text {
		if r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ',", r) {
			label.WriteRune(r)
		} else {
			fmt.Fprintf(&label, "#%d;", r)
		}
	}
	return `"` + label.String() + `"`
}
