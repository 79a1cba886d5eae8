package world_test

import (
	"slices"
	"strings"
	"testing"

	"barnmud/world/msg"
)

func TestPlacesInTheJournalAreLinks(t *testing.T) {
	s := newSeeker(t)
	links := func(room, commands string) (places []string) {
		s.do(room, commands)
		for _, m := range s.heard {
			l, _ := m.(msg.Line)
			for _, span := range l.Spans {
				if place, isLink := strings.CutPrefix(span.Command, "go to "); span.Style == msg.Exit && isLink {
					places = append(places, place)
				}
			}
		}
		return places
	}
	s.do("Village Church", "ask sexton about the bells")
	for typed, want := range map[string][]string{
		"journal village church":    {"Village Church", "Sunken Graves"},
		"journal wool in the bells": {"Sunken Graves"},
		// This thread also has the command "go to village", which stays whole.
		"journal people of the kingdom": {"Village"},
	} {
		if got := links("Castle", typed); !slices.Equal(got, want) {
			t.Errorf("%q links %q, want %q", typed, got, want)
		}
	}
	if said := s.do("Castle", "journal wool in the bells"); !strings.Contains(said, " in the Sunken Graves? A wisp") {
		t.Errorf("the link has changed the words: %q", said)
	}
	if got := links("Castle", "journal secrets"); !slices.Contains(got, "Dark Wood") {
		t.Errorf("the places that still hide something are linked as %q", got)
	}
	if got := links("Castle", "play king; journal all"); len(got) > 0 {
		t.Errorf("an adventure has links to %q, which cannot be reached from it", got)
	}
}
