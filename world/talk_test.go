package world_test

import (
	"testing"

	"barnmud/assets/assettest"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/record"
	"barnmud/world/source"
)

// Each talk verb is tried with and without ignore, so a new one fails here
// until it is both exercised and silenced.
func TestIgnoreSilencesEveryTalkVerb(t *testing.T) {
	t.Parallel()
	for _, verb := range append(world.TalkVerbs(), "smile") {
		d := newDriver(t, 1)
		d.queueStart(5)
		d.queueStart(5)
		ann, bob := d.create("Ann", "", world.NoShortcut), d.create("Bob", "", world.NoShortcut)
		d.send(ann, "tell Bob hello")
		if verb != "invite" {
			d.send(ann, "invite Bob")
			d.send(bob, "join")
		}
		reaches := func() bool {
			ann.heard = nil
			d.send(bob, verb+" Ann", verb+" Ann hello")
			return len(ann.heard) > 0
		}
		if got, want := reaches(), verb != "report" && verb != "describe"; got != want {
			t.Errorf("%s reaches a listener is %t, want %t", verb, got, want)
		}
		d.send(ann, "ignore Bob")
		if reaches() {
			t.Errorf("%s gets past ignore: %v", verb, ann.heard)
		}
	}
}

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
		if !ann.saw(want) {
			t.Errorf("%s got %v, want %q", typed, ann.heard, want)
		}
	}
}
