package world_test

import (
	"strconv"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/solve"
)

func TestEachShippedAdventureIsWonByTheSolversWay(t *testing.T) {
	const rooms = 15
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.NoShortcut)
	won := 0
	for _, a := range d.atlas.Adventures {
		if a.Annex {
			continue
		}
		proof := solve.Prove(a)
		if len(proof.Findings) > 0 || len(a.Rooms) < rooms || a.Start.Picture == nil {
			t.Errorf("%s has %d rooms, the picture %v and the findings %v", a.Name, len(a.Rooms), a.Start.Picture, proof.Findings)
		}
		d.order(world.Move{Name: "Ann", Room: string(a.Entrance.From)})
		said := d.said(ann, a.Entrance.Way.String())
		for _, command := range proof.Way {
			said = d.said(ann, command)
		}
		for _, want := range []string{"You have won", "You took " + strconv.Itoa(a.Par) + " moves", "A prize!"} {
			if !strings.Contains(said, want) {
				t.Errorf("%s ends without %q:\n%s", a.Name, want, said)
			}
		}
		won++
	}
	if c := d.stored("Ann"); won != 3 || len(c.Treasure) != won || len(c.Flags) < won {
		t.Errorf("%d adventures gave the treasure %v and the flags %v", won, c.Treasure, c.Flags)
	}
}
