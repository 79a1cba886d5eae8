package world_test

import (
	"strings"
	"testing"
)

func TestNoSceneryHidesAPlaceFromGoTo(t *testing.T) {
	t.Parallel()
	s := newSeeker(t)
	for _, from := range s.atlas.Rooms {
		for _, to := range s.atlas.Rooms {
			if from == to || from.Adventure != nil || to.Adventure != nil || from == s.atlas.Barn.Room || to == s.atlas.Barn.Room {
				continue
			}
			if said := s.do(from.Title, "go to "+to.Title); strings.Contains(said, "as near to") || strings.Contains(said, "can't go") {
				t.Errorf("from %s to %s: %s", from.Title, to.Title, said)
			}
		}
	}
}
