package world_test

import (
	"slices"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/atlas"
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

// The transports cannot import the atlas, so a map numbers the directions for itself.
func TestAMapNumbersTheDirectionsAsTheAtlasDoes(t *testing.T) {
	for _, d := range atlas.Directions {
		var cell msg.Cell
		cell.Shut[d] = true
		if words := (msg.Map{Cells: []msg.Cell{cell}}).Words(); !strings.Contains(words, "(a shut way "+d.String()+")") {
			t.Errorf("a shut way %s is told as %q", d, words)
		}
	}
}
