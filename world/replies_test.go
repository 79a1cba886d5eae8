package world_test

import (
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/parse"
)

// said returns the text that one line is answered with.
func (d *driver) said(s *session, typed string) string {
	s.heard = nil
	d.send(s, typed)
	var all strings.Builder
	for _, m := range s.heard {
		if l, ok := m.(msg.Line); ok {
			all.WriteString(l.String() + "\n")
		}
	}
	return all.String()
}

func TestEveryVerbOfTheParserIsAnswered(t *testing.T) {
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.NoShortcut)
	for _, verb := range parse.Verbs() {
		for _, object := range []string{"", " gate", " nothing"} {
			if verb == "quit" || verb == "password" || verb == "map" {
				continue
			}
			d.order(world.Move{Name: "Ann", Room: "Iron Gate"})
			if answer := d.said(ann, verb+object); answer == "" || strings.Contains(answer, "I don't know") || strings.ContainsAny(answer, "{`") {
				t.Errorf("%q is answered %q", verb+object, answer)
			}
		}
	}
}

func TestEveryWordThatARoomShowsCanBeLookedAt(t *testing.T) {
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.NoShortcut)
	for room := range d.atlas.AllRooms() {
		if room == d.atlas.Adventure("house").Villain.Room {
			continue
		}
		d.order(world.Move{Name: "Ann", Room: string(room.ID)})
		for _, word := range parse.Words(room.Description) {
			if noun := parse.ReadNoun(word); parse.IsSmall(word) || len(noun.Words) == 0 || parse.Parse("look "+word).Rest == "" || word == "twice" || !parse.Mentions([]string{word}, word) {
				continue
			}
			if answer := d.said(ann, "look at the "+word); answer == "" || strings.Contains(answer, "don't see") {
				t.Errorf("in %s, %q is answered %q", room.Title, word, answer)
			}
		}
	}
}

// A line's memory is used again once it is sent, so none may be kept for the next time.
func TestEveryListIsTheSameWhenAskedForAgain(t *testing.T) {
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.NoShortcut)
	verbs := strings.Fields("socials help look search exits inventory who top adventures journal wares set score")
	first := map[string]string{}
	for round := range 3 {
		for _, verb := range verbs {
			// A hint is given once, in the first round.
			if answer := d.said(ann, verb); round < 2 {
				first[verb] = answer
			} else if answer != first[verb] || answer == "" {
				t.Errorf("%q is answered %q, and then %q", verb, first[verb], answer)
			}
		}
	}
}
