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

func TestThePeopleAnswerWhatANewcomerAsks(t *testing.T) {
	t.Parallel()
	s := newSeeker(t)
	questions := []string{"who are you", "about work", "about money", "where to go", "about the way out", "about the legend", "about the lantern", "about danger"}
	for _, room := range s.atlas.Rooms {
		for _, c := range room.Creatures {
			answers := map[string]string{}
			for _, question := range questions {
				answer, _, _ := strings.Cut(s.do(room.Title, "ask "+c.Name+" "+question), "\n")
				if strings.Contains(answer, "nothing to say") || answers[answer] != "" {
					t.Errorf("%s, asked %s: %s", c.Name, question, answer)
				}
				answers[answer] = question
			}
		}
	}
}
