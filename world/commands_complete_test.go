package world_test

import (
	"slices"
	"testing"
	"time"

	"barnmud/world"
)

func TestComplete(t *testing.T) {
	d := newDriver(t, 1)
	ann, bob := d.create("Ann", "", world.TravelHouse), d.create("Bob", "", world.TravelHouse)
	check := func(before string, want ...string) {
		t.Helper()
		if got := d.world.Complete(ann.id, before); !slices.Equal(got, want) {
			t.Errorf("Complete(%q) = %q, want %q", before, got, want)
		}
	}
	d.send(ann, "east")
	d.send(bob, "east")
	check("tra", "travel ")
	check("INVE", "inventory")
	check("travel ", "travel barn", "travel church", "travel house")
	check("go s", "go south")
	check("get iron g", "get Iron Greaves")
	check("take the ir", "take the Iron Greaves")
	check("say hello b", "say hello Bob")
	check("say hello an")
	check("xyzzy b")
	check("ent", "enter ")

	d.send(ann, "get all", "travel barn")
	check("get ir")
	check("look ir", "look Iron Greaves")
	check("ent", "enter")

	d.queueRoll(5)
	d.send(ann, "enter")
	d.wait(time.Minute)
	check("")

	d.hangUp(ann)
	check("tra")
}
