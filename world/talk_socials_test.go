package world_test

import (
	"slices"
	"testing"

	"barnmud/assets/assettest"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/source"
)

func TestASocialShadowsNoVerbAndFillsInOnce(t *testing.T) {
	d := newDriver(t, 1)
	var err error
	d.atlas, err = source.Load(assettest.World(t)) // its own, as a room is changed
	d.must(err)
	d.atlas.Socials = []atlas.Social{
		{Names: []string{"look", "dust"}, YouAt: "You dust {target}'s top.", OthersAt: "{name} dusts {target}."},
		{Names: []string{"dust", "hum"}, You: "You hum."},
	}
	d.world = world.New(d.atlas, record.Saved{}, d.dice.pick)
	d.queueStart(5)
	ann := d.create("Ann", "", world.NoShortcut)
	room := d.atlas.Room(d.world.Body(ann.id).Room)
	room.Things = append(room.Things, atlas.Thing{Names: []string{"{name} plate"}})
	for typed, want := range map[string]string{
		"look":       room.Title,
		"dust plate": "You dust the {name} plate's top.",
		"dust me":    "You dust your own top.",
		"dust":       "Dust whom? 'dust NAME'.",
		"hum":        "You hum.",
		"hum at me":  "Just 'hum' will do, or 'emote DEED' for words of your own.",
	} {
		ann.heard = nil
		d.send(ann, typed)
		if !slices.ContainsFunc(ann.heard, func(m msg.Message) bool { line, _ := m.(msg.Line); return line.String() == want }) {
			t.Errorf("%s got %v, want %q", typed, ann.heard, want)
		}
	}
}
