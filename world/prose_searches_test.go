package world_test

import (
	"slices"
	"strings"
	"testing"

	"barnmud/world/msg"
)

const diningRoom = `adventure: Dinner
by: Mia
rooms:
  - title: Dining Room
    description: Do not search the cook.
    actions:
      - {do: search, say: It clinks. You could search the soup tureen.}
      - {do: search soup tureen, win: It is soup.}
`

func TestAHintToSearchIsALink(t *testing.T) {
	d := newDriver(t, 1)
	d.world.BuildNightsWith(eachNight(t, diningRoom))
	ann := d.create("Ann", "", 0)
	play := func(typed ...string) (said string, searches []string) {
		ann.heard = nil
		d.send(ann, typed...)
		for _, m := range ann.heard {
			l, _ := m.(msg.Line)
			said += l.String() + "\n"
			for _, span := range l.Spans {
				if strings.HasPrefix(span.Command, "search ") {
					searches = append(searches, span.Command)
				}
			}
		}
		return said, searches
	}
	said, searches := play("play tonight", "search")
	if !slices.Equal(searches, []string{"search the soup tureen"}) || !strings.Contains(said, "It clinks. You could search the soup tureen.\n") {
		t.Fatalf("the links are %q, in:\n%s", searches, said)
	}
	if said, _ = play(searches[0]); !strings.Contains(said, "It is soup.") {
		t.Errorf("the link's command gives:\n%s", said)
	}
}
