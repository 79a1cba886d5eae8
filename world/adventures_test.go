package world_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/source"
)

func TestARunOfFortyItemsAddsUnderAKibibyte(t *testing.T) {
	var items []string
	for i := range 40 {
		items = append(items, fmt.Sprintf("Rusty Lantern %02d", i))
	}
	a, err := source.Load(fstest.MapFS{
		"world.yaml":      {Data: []byte("name: Test\nstart: Hall\n")},
		"areas/hall.yaml": {Data: []byte("area: Hall\nrooms:\n  - title: Hall\n")},
		"adventures/hoard.yaml": {Data: []byte("adventure: Hoard\nvillain: {room: Lair}\nrooms:\n" +
			"  - title: Attic\n    exits: {down: Lair}\n    items: [" + strings.Join(items, ", ") + "]\n  - title: Lair\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	s := newSandbox(t, a, record.Character{Name: "Ann", Life: record.Life{Room: a.Refuge.ID}})
	stored := func() int {
		encoded, err := json.Marshal(s.saved["ann"])
		if err != nil {
			t.Fatal(err)
		}
		return len(encoded)
	}
	before := stored()
	s.typeLine(1, "play hoard")
	s.typeLine(1, "get all")
	if runs := s.saved["ann"].Runs; len(runs) != 1 || len(runs[0].Items) != len(items) {
		t.Fatalf("the saved runs are %+v", runs)
	}
	if added := stored() - before; added >= 1024 {
		t.Errorf("the run adds %d bytes", added)
	}
}

func TestAPartyHearsOfALossOnlyOnceTheRunIsSaved(t *testing.T) {
	const pit = "adventure: Pit\nvillain: {room: Lair}\nrooms:\n  - {title: Edge, exits: {down: Lair}, items: rope}\n  - title: Lair\n"
	d := newDriver(t, 1)
	d.order(world.Reload{Atlas: editedAtlas(t, fstest.MapFS{"adventures/pit.yaml": {Data: []byte(pit)}})})
	ann, bob := d.villager("Ann"), d.villager("Bob")
	d.send(ann, "invite Bob")
	d.send(bob, "join")
	d.slowDisk = true
	d.send(ann, "play pit")
	begun := d.steps
	effects := d.world.Step(d.now, begun+1, world.Line{Session: ann.id, Text: "down"})
	told := slices.ContainsFunc(effects.Say, func(said world.Delivery) bool {
		line, _ := said.Message.(msg.Line)
		return said.To == bob.id && strings.HasPrefix(line.String(), "Ann has lost")
	})
	if waits := len(effects.Save) > 0 || effects.Awaits >= begun; !told || !waits {
		t.Errorf("Bob is told: %t, and that waits for the disk: %t", told, waits)
	}
}
