package world_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/solve"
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

func TestEachShippedAdventureIsWonByTheSolversWay(t *testing.T) {
	const rooms = 15
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.NoShortcut)
	won := 0
	for _, a := range d.atlas.Adventures {
		if a.Annex {
			continue
		}
		proof := solve.Prove(a)
		if len(proof.Findings) > 0 || len(a.Rooms) < rooms || a.Start.Picture == nil {
			t.Errorf("%s has %d rooms, the picture %v and the findings %v", a.Name, len(a.Rooms), a.Start.Picture, proof.Findings)
		}
		d.order(world.Move{Name: "Ann", Room: string(a.Entrance.From)})
		said := d.answerTo(ann, a.Entrance.Way.String())
		for _, command := range proof.Way {
			said = d.answerTo(ann, command)
		}
		for _, want := range []string{"You have won", "You took " + strconv.Itoa(a.Par) + " moves", "A prize!"} {
			if !strings.Contains(said, want) {
				t.Errorf("%s ends without %q:\n%s", a.Name, want, said)
			}
		}
		won++
	}
	if c := d.stored("Ann"); won != 3 || len(c.Treasure) != won || len(c.Flags) < won {
		t.Errorf("%d adventures gave the treasure %v and the flags %v", won, c.Treasure, c.Flags)
	}
}

func TestThePeopleCanBeAskedAboutEachOtherAndTheLegend(t *testing.T) {
	t.Parallel()
	s, homes := newSeeker(t), map[string]string{}
	topics := []string{"the barn", "the haunted house", "the Ghost", "lost souls", "the missing king", "the queen", "the watchman"}
	for _, room := range s.atlas.Rooms {
		for _, c := range room.Creatures {
			homes[c.Name], topics = room.Title, append(topics, "the "+c.Name)
		}
	}
	for name, home := range homes {
		answers := map[string]string{}
		for _, topic := range topics {
			answer, _, _ := strings.Cut(s.do(home, "ask "+name+" about "+topic), "\n")
			if strings.Contains(answer, "nothing to say") || strings.Contains(answer, "[") || answers[answer] != "" {
				t.Errorf("%s, on %s: %s", name, topic, answer)
			}
			answers[answer] = topic
		}
	}
}

func TestNoActionOfTheKingdomHidesATreasure(t *testing.T) {
	t.Parallel()
	s := newSeeker(t)
	for _, room := range s.atlas.Rooms {
		var objects []string
		for _, action := range room.Actions {
			if action.Pattern.Verb == "get" || action.Pattern.Verb == "drop" {
				objects = append(objects, action.Pattern.First...)
			}
		}
		for _, thing := range room.Things {
			if slices.ContainsFunc(thing.Names, func(name string) bool { return slices.Contains(objects, name) }) {
				objects = append(objects, thing.Names...)
			}
		}
		for _, name := range s.atlas.ThingNames() {
			for word := range strings.FieldsSeq(name) {
				if s.atlas.Treasure(name) != nil && (slices.Contains(objects, word) || slices.Contains(objects, word+"s")) {
					t.Errorf("in %s, an action takes %q from the %s", room.Title, "get "+word, name)
				}
			}
		}
	}
}
