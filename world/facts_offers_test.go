package world_test

import (
	"slices"
	"testing"

	"barnmud/world"
	"barnmud/world/msg"
)

func TestAnActionHasAButtonOnceItsItemIsInHand(t *testing.T) {
	d := newDriver(t, 1)
	d.world.BuildNightsWith(moonEachNight(t))
	ann := d.connect()
	d.step(world.Create{Login: world.Login{Session: ann.id, Facts: true, Panels: true}, Name: "Ann", Password: "hash"})
	hasButton := func(lines ...string) (has bool) {
		d.send(ann, lines...)
		for _, m := range ann.heard {
			if offers, ok := m.(msg.Offers); ok {
				has = slices.Contains(offers.Actions, msg.Action{Label: "pull lever", Command: "pull lever"})
			}
		}
		return has
	}
	if before, holding, after := hasButton("play tonight"), hasButton("e", "get all", "w"), hasButton("pull lever"); before || !holding || after {
		t.Errorf("the button is there before the spanner: %t, with it: %t, and after its use: %t", before, holding, after)
	}
}

const pantry = `adventure: Pantry
by: Mia
rooms:
  - title: Pantry
    description: A menu is propped on a tureen.
    actions:
      - {do: [read menu, look at menu], unless: briefed, say: Soup., set: briefed, else: Still soup.}
      - {do: open tureen, needs: briefed, win: It is soup.}
`

func TestWhatIsUnreadHasAButton(t *testing.T) {
	d := newDriver(t, 1)
	d.world.BuildNightsWith(eachNight(t, pantry))
	ann := d.connect()
	d.step(world.Create{Login: world.Login{Session: ann.id, Facts: true, Panels: true}, Name: "Ann", Password: "hash"})
	wantButtons := func(line string, want ...string) {
		t.Helper()
		d.send(ann, line)
		var got []string
		for _, m := range ann.heard {
			if offers, ok := m.(msg.Offers); ok {
				got = nil
				for _, action := range offers.Actions {
					got = append(got, action.Command)
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %q the buttons are %q, want %q", line, got, want)
		}
	}
	wantButtons("play tonight", "read menu", "hint", "leave")
	wantButtons("read menu", "hint", "leave")
}
