package term

import (
	"strings"

	"github.com/clipperhouse/displaywidth"

	"barnmud/world/msg"
)

// mapLines draws a map to fit a width, with a line below it for each mark.
func mapLines(m msg.Map, width int) []msg.Line {
	if len(m.Cells) == 0 {
		return nil
	}
	type spot struct{ x, y int }
	cells := map[spot]msg.Cell{}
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
	inner := min((width-1)/(high.x-low.x+1)-frame, roomiest)
	if inner < 1 {
		return []msg.Line{msg.Text(msg.Plain, m.Words())}
	}
	for y := low.y; y <= high.y+1; y++ {
		var above string
		var row msg.Line
		for x := low.x; x <= high.x+1; x++ {
			cell, there := cells[spot{x, y}]
			above += strings.Repeat(" ", 2+inner/2) + way("|", cell.Ways[0] || cells[spot{x, y - 1}].Ways[2]) + strings.Repeat(" ", inner-inner/2)
			row.Spans = append(row.Spans, msg.Span{Text: way("-", cell.Ways[3] || cells[spot{x - 1, y}].Ways[1]), Style: msg.Faint})
			if there {
				row.Spans = append(row.Spans, cellSpan(cell, inner))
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
	return append(lines, legend...)
}

func way(drawn string, open bool) string {
	if open {
		return drawn
	}
	return " "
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

// cellSpan shortens a title from the front, as its last words say the most.
func cellSpan(cell msg.Cell, inner int) msg.Span {
	mark, style := markOf(cell)
	title := cell.Title
	for displaywidth.String(mark+title) > inner && strings.Contains(title, " ") {
		_, title, _ = strings.Cut(title, " ")
	}
	label := displaywidth.TruncateString(mark+title, inner, "")
	spare := inner - displaywidth.String(label)
	return msg.Span{Text: "[" + strings.Repeat(" ", spare/2) + label + strings.Repeat(" ", spare-spare/2) + "]", Style: style}
}
