package world_test

import (
	"testing"

	"barnmud/world"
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
