package term

import (
	"slices"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"barnmud/world/msg"
)

// mapLines draws a map to fit a width, with a line below it for each mark.
func mapLines(m msg.Map, p Profile) []msg.Line {
	if len(m.Cells) == 0 {
		return nil
	}
	type spot struct{ x, y int }
	cells, drawn := map[spot]msg.Cell{}, map[spot]msg.Span{}
	low, high := spot{m.Cells[0].X, m.Cells[0].Y}, spot{m.Cells[0].X, m.Cells[0].Y}
	lines, legend := []msg.Line{msg.Text(msg.Title, m.Area)}, []msg.Line(nil)
	for _, cell := range m.Cells {
		cells[spot{cell.X, cell.Y}] = cell
		low, high = spot{min(low.x, cell.X), min(low.y, cell.Y)}, spot{max(high.x, cell.X), max(high.y, cell.Y)}
		if mark, style := markOf(cell); mark != "" {
			legend = append(legend, msg.Line{Hang: 2, Spans: []msg.Span{{Text: mark, Style: style}, {Text: " " + cell.Title + ": " + cell.Notes()}}})
		}
	}
	// Each cell has two brackets, and a way on either side that it may share.
	const frame, roomiest = 3, 18
	inner := min((p.columns()-1)/(high.x-low.x+1)-frame, roomiest)
	labels, keyed, ok := labelCells(m.Cells, inner, p)
	if !ok {
		return []msg.Line{msg.Text(msg.Plain, m.Words())}
	}
	for i, cell := range m.Cells {
		_, style := markOf(cell)
		spare := inner - displaywidth.String(labels[i])
		drawn[spot{cell.X, cell.Y}] = msg.Span{Text: "[" + strings.Repeat(" ", spare/2) + labels[i] + strings.Repeat(" ", spare-spare/2) + "]", Style: style}
	}
	if len(keyed) > 0 {
		legend = append(legend, msg.Text(msg.Faint, strings.Join(keyed, ", ")))
	}
	for y := low.y; y <= high.y+1; y++ {
		var above string
		var row msg.Line
		for x := low.x; x <= high.x+1; x++ {
			cell, there := cells[spot{x, y}]
			north, west := cells[spot{x, y - 1}], cells[spot{x - 1, y}]
			corner := crossing(between("\\", cell, msg.Northwest, cells[spot{x - 1, y - 1}], msg.Southeast), between("/", west, msg.Northeast, north, msg.Southwest))
			above += corner + strings.Repeat(" ", 1+inner/2) + between("|", cell, msg.North, north, msg.South) + strings.Repeat(" ", inner-inner/2)
			row.Spans = append(row.Spans, msg.Span{Text: between("-", cell, msg.West, west, msg.East), Style: msg.Faint})
			if there {
				row.Spans = append(row.Spans, drawn[spot{x, y}])
			} else if x <= high.x {
				row.Spans = append(row.Spans, msg.Span{Text: strings.Repeat(" ", inner+2)})
			}
		}
		if above = strings.TrimRight(above, " "); above != "" {
			lines = append(lines, msg.Text(msg.Faint, above))
		}
		if y <= high.y {
			for strings.TrimSpace(row.Spans[len(row.Spans)-1].Text) == "" && len(row.Spans) > 1 {
				row.Spans = row.Spans[:len(row.Spans)-1]
			}
			lines = append(lines, row)
		}
	}
	if key := keyTo(m.Cells); key != "" {
		legend = append(legend, msg.Text(msg.Faint, key))
	}
	return append(lines, legend...)
}

const noWay, shutWay, upWay, downWay = " ", "#", "^", "v"

// between draws what joins two cells, either of which may have the exit.
func between(open string, one msg.Cell, out int, other msg.Cell, back int) string {
	switch {
	case one.Shut[out] || other.Shut[back]:
		return shutWay
	case one.Ways[out] || other.Ways[back]:
		return open
	}
	return noWay
}

// crossing draws the two diagonals that share a corner.
func crossing(falling, rising string) string {
	switch {
	case falling == noWay || rising == shutWay:
		return rising
	case rising == noWay || falling == shutWay:
		return falling
	}
	return "X"
}

func stairsOf(cell msg.Cell) (stairs string) {
	for i, sign := range []string{upWay, downWay} {
		if cell.Ways[msg.Up+i] {
			stairs += sign
		}
		if cell.Shut[msg.Up+i] {
			stairs += shutWay
		}
	}
	return stairs
}

// keyTo explains those of the less obvious signs that a map has.
func keyTo(cells []msg.Cell) string {
	var key []string
	explain := func(words string, has func(msg.Cell) bool) {
		if slices.ContainsFunc(cells, has) {
			key = append(key, words)
		}
	}
	explain(upWay+" up", func(c msg.Cell) bool { return c.Ways[msg.Up] })
	explain(downWay+" down", func(c msg.Cell) bool { return c.Ways[msg.Down] })
	explain(shutWay+" shut", func(c msg.Cell) bool { return slices.Contains(c.Shut[:], true) })
	return strings.Join(key, ", ")
}

func markOf(cell msg.Cell) (string, msg.Style) {
	switch {
	case cell.You:
		return "@", msg.Good
	case len(cell.Party) > 0:
		return "+", msg.Name
	case cell.Danger:
		return "!", msg.Danger
	}
	return "", msg.Plain
}
