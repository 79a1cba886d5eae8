package world_test

import (
	"os"
	"slices"
	"testing"

	"barnmud/world"
	"barnmud/world/msg"
)

func TestTabOffersModerationOnlyToModerators(t *testing.T) {
	d := newDriver(t, 1)
	mia, bob := d.create("Mia", "", world.NoShortcut), d.create("Bob", "", world.NoShortcut)
	d.order(world.SetModerator{Name: "Mia", Moderator: true})
	for before, want := range map[string]string{"mo": "mod ", "mod k": "mod kick", "mod kick b": "mod kick Bob"} {
		if got := d.world.Complete(mia.id, before); !slices.Equal(got, []string{want}) {
			t.Errorf("a moderator's %q became %q, want %q", before, got, want)
		}
		if got := d.world.Complete(bob.id, before); len(got) > 0 {
			t.Errorf("another's %q became %q", before, got)
		}
	}
}

func TestNoAdventureMakesALinkOfAModeratorsCommand(t *testing.T) {
	d := newDriver(t, 1)
	mia := d.createWithPanels("Mia")
	d.order(world.SetModerator{Name: "Mia", Moderator: true})
	text, err := os.ReadFile("testdata/lure.yaml")
	d.must(err)
	d.answer(mia, world.Visit{Session: mia.id, Adventure: loadWork(t, "lure", string(text))})
	d.send(mia, "get wand", "hint", "hint", "use wand", "look")
	var commands []string
	for _, m := range mia.heard {
		switch m := m.(type) {
		case msg.Line:
			for _, span := range m.Spans {
				commands = append(commands, span.Command)
			}
		case msg.Offers:
			commands = append(commands, m.Commands...)
			for _, action := range m.Actions {
				commands = append(commands, action.Command)
			}
		}
	}
	if slices.Contains(commands, "mod kick bob") || !slices.Contains(commands, "get wand") {
		t.Errorf("the links and buttons were %q", commands)
	}
}
