package world_test

import (
	"slices"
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
