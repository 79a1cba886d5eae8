package world_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/source"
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

func TestAPublishDoesNotOutlastRevoking(t *testing.T) {
	d := newAuthor(t)
	text, before := moonText(t), d.stored("Mia").Revoked
	work := d.changeWork("Mia", "moon", world.WriteDraft{Text: text}).Work
	verdict, err := source.CheckWork("moon", text, nil)
	d.must(err)
	d.order(world.RevokeKeys{Name: "Mia", Hash: "new"})
	publish := world.PublishDraft{Work: work.ID, Draft: work.Present(), Verdict: verdict, Revoked: &before}
	if done := d.changeWork("Mia", "moon", publish); done.Work.IsOpen() {
		t.Error("a check that began before the keys were revoked has published")
	}
	publish.Revoked = &d.stored("Mia").Revoked
	d.must(d.changeWork("Mia", "moon", publish).Err)
}

func TestRememberingTalkAllocatesNothingForAListener(t *testing.T) {
	allocations := func(listeners int) float64 {
		d := newDriver(t, 1)
		s := newSandbox(t, d.atlas)
		for i := range listeners + 1 {
			s.step(world.Create{Login: world.Login{Session: world.SessionID(i + 1)}, Name: fmt.Sprint("Extra", i), Password: "hash"})
		}
		return testing.AllocsPerRun(20, func() {
			said := s.world.Step(d.now, 1, world.Line{Session: 1, Text: "shout hello"}).Say
			if l, _ := said[listeners].Message.(msg.Line); !strings.Contains(l.String(), "shouts") {
				t.Fatalf("the last listener was told %v", said[listeners].Message)
			}
		})
	}
	if few, many := allocations(2), allocations(300); many > few {
		t.Errorf("a shout allocates %v times for 2 listeners, and %v for 300", few, many)
	}
}
