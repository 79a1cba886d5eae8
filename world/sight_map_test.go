package world_test

import (
	"slices"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/msg"
)

func TestTheMapShowsOneselfAndOnesParty(t *testing.T) {
	d := newDriver(t, 1)
	for _, square := range []int{5, 10, 9} {
		d.queueStart(square)
	}
	ann, bob := d.create("Ann", "", world.NoShortcut), d.create("Bob", "", world.NoShortcut)
	d.create("Stranger", "", world.NoShortcut)
	d.send(ann, "invite Bob")
	d.send(bob, "join")
	ann.heard = nil
	d.send(ann, "map")
	chart, _ := ann.heard[0].(msg.Map)
	var marks []string
	for _, cell := range chart.Cells {
		if cell.You {
			marks = append(marks, "you: "+cell.Title)
		}
		for _, name := range cell.Party {
			marks = append(marks, name+": "+cell.Title)
		}
	}
	if want := []string{"you: Village", "Bob: Mill Pond"}; !slices.Equal(marks, want) || len(chart.Cells) < len(squaresOf(d.atlas)) {
		t.Errorf("%d cells marked %q, want the whole kingdom marked %q", len(chart.Cells), marks, want)
	}
}

// A click on the map types "go to" and a title, whatever else that title may name.
func TestEachSquareOfTheMapLeadsToEveryOther(t *testing.T) {
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.NoShortcut)
	mapped := func(lines ...string) (cells []msg.Cell, here string) {
		ann.heard = nil
		d.send(ann, append(lines, "map")...)
		for _, m := range ann.heard {
			if chart, ok := m.(msg.Map); ok {
				cells = chart.Cells
			}
		}
		return cells, cells[slices.IndexFunc(cells, func(c msg.Cell) bool { return c.You })].Title
	}
	cells, _ := mapped()
	cells = slices.DeleteFunc(cells, func(c msg.Cell) bool { return c.Title == d.atlas.Barn.Room.Title })
	for _, from := range cells {
		for _, to := range cells {
			_, here := mapped("go to "+from.Title, "go to "+to.Title)
			warned := slices.ContainsFunc(ann.heard, func(m msg.Message) bool {
				l, _ := m.(msg.Line)
				return strings.HasPrefix(l.String(), "Not tonight") || strings.HasPrefix(l.String(), "No safe way")
			})
			if here != to.Title && !warned {
				t.Errorf("going from %s to %s ends in %s", from.Title, to.Title, here)
			}
		}
	}
}
