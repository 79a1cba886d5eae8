package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"barnmud/world/atlas"
)

// Mermaid draws the world as a flowchart, with a subgraph for each area and
// adventure. An exit with a door or a condition is dotted, and a villain's room is
// a hexagon.
func Mermaid(a *atlas.Atlas) string {
	type part struct {
		title     string
		adventure *atlas.Adventure
	}
	var parts []part
	roomsOf := map[part][]*atlas.Room{}
	for room := range a.AllRooms() {
		p := part{room.Area, room.Adventure}
		if roomsOf[p] == nil {
			parts = append(parts, p)
		}
		roomsOf[p] = append(roomsOf[p], room)
	}
	var chart strings.Builder
	chart.WriteString("flowchart LR\n")
	for i, p := range parts {
		fmt.Fprintf(&chart, "  subgraph area%d[%s]\n", i+1, mermaidLabel(p.title))
		for _, room := range roomsOf[p] {
			if isLair(room) {
				label := strings.TrimSpace(room.Title + ", villain " + p.adventure.Villain.Name)
				fmt.Fprintf(&chart, "    r%d{{%s}}\n", room.Number, mermaidLabel(label))
			} else {
				fmt.Fprintf(&chart, "    r%d[%s]\n", room.Number, mermaidLabel(room.Title))
			}
		}
		chart.WriteString("  end\n")
	}
	drawExits(a, &chart)
	return chart.String()
}

// East and south go first, so that the chart runs the way a map does.
var drawingOrder = []atlas.Direction{
	atlas.East, atlas.South, atlas.West, atlas.North, atlas.Southeast, atlas.Northeast,
	atlas.Southwest, atlas.Northwest, atlas.Down, atlas.Up,
}

func drawExits(a *atlas.Atlas, chart *strings.Builder) {
	rooms, drawn := slices.Collect(a.AllRooms()), map[*atlas.Exit]bool{}
	for _, way := range drawingOrder {
		for _, room := range rooms {
			exit := a.Exit(room, way)
			if exit == nil || drawn[exit] {
				continue
			}
			drawn[exit] = true
			arrow := fmt.Sprintf("-->|%s|", way)
			if exit.Door != "" || exit.IsSet() {
				arrow = fmt.Sprintf("-.->|%s|", mermaidLabel(doorLabel(exit)))
			} else if back := plainWayBack(a, room, exit, drawn); back != nil {
				drawn[back] = true
				arrow = fmt.Sprintf("<-->|%s / %s|", way, back.Way)
			}
			fmt.Fprintf(chart, "  r%d %s r%d\n", room.Number, arrow, exit.To.Number)
		}
	}
}

func plainWayBack(a *atlas.Atlas, room *atlas.Room, exit *atlas.Exit, drawn map[*atlas.Exit]bool) *atlas.Exit {
	for _, back := range append([]*atlas.Exit{a.Exit(exit.To, exit.Way.Opposite())}, a.Exits(exit.To)...) {
		if back != nil && back.To == room && !drawn[back] && back.Door == "" && !back.IsSet() {
			return back
		}
	}
	return nil
}

func doorLabel(exit *atlas.Exit) string {
	words := []string{exit.Way.String(), cmp.Or(exit.Door, "door")}
	if exit.Hidden {
		words = append(words, "hidden")
	}
	for _, fact := range exit.Needs {
		words = append(words, "needs "+fact.Name)
	}
	for _, fact := range exit.Unless {
		words = append(words, "unless "+fact.Name)
	}
	return strings.Join(words, ", ")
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
