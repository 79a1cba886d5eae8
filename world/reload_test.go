package world_test

import (
	"testing"
	"testing/fstest"

	"barnmud/world"
)

// One line leaves something on the floor, and the other leaves it bare.
func TestAReloadShowsNoFloorBeforeItIsSaved(t *testing.T) {
	for _, typed := range []string{"get chalice", "get all"} {
		d := newDriver(t, 1)
		ann, bob := d.villager("Ann"), d.villager("Bob")
		d.order(world.Grant{Name: "Ann", Thing: "silver chalice", Count: 1})
		d.order(world.Grant{Name: "Ann", Thing: "opal ring", Count: 1})
		d.send(ann, "drop all")
		d.slowDisk = true
		d.send(ann, typed)
		taken := d.steps
		d.order(world.Reload{Atlas: editedAtlas(t, fstest.MapFS{}, "area: The Kingdom", "area: The Realm")})
		if awaited := d.world.Step(d.now, d.steps+1, world.Line{Session: bob.id, Text: "look"}).Awaits; awaited < taken {
			t.Errorf("after %q in commit %d, a look waits only for %d", typed, taken, awaited)
		}
	}
}
