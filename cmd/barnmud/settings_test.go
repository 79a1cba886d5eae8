package main

import (
	"slices"
	"strings"
	"testing"

	"barnmud/world/atlas"
)

func TestScreenReaderModePrintsNoArtOrGrid(t *testing.T) {
	t.Parallel()
	_, loaded := quickWorld(t)
	for face, picture := range map[int]*atlas.Picture{1: loaded.Barn.Empty, 5: loaded.Barn.Hoard, 6: loaded.Barn.Trapped} {
		t.Run(picture.Words, func(t *testing.T) {
			t.Parallel()
			s := startServer(t, "--seed", seedThatRolls(t, face))
			first, key := s.newPlayer("Ann")
			first.do("set screenreader on")
			first.quit()

			c := s.dialByKey(key)
			c.expect(loaded.Opening.Words)
			wantAll(t, c.do("map"), "Map of The Kingdom", "(you)")
			wantAll(t, c.do(slices.Concat([]string{"travel house"}, houseRun, []string{"map", "east", "score", "top", "souls", "help"})...), "Basement (danger)", loaded.Adventure("house").Villain.Picture.Words)
			c.send("travel barn", "enter", "quit")
			c.expect(picture.Words, "Farewell.")
			wantNone(t, c.output.String(), "|", "_", "\\", "]-[", "--")
		})
	}
}

func TestSettingsOutrankTheClientAndAreKept(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	coloured := introducing(1 + 4)
	first := s.dialTelnet(coloured).signUp("Ann")
	first.do("set color off", "set width 30")
	first.quit()
	c := s.dialTelnet(coloured).logIn("Ann", goodPassword)
	c.do("map", "help")
	_, played, _ := strings.Cut(c.output.String(), "Welcome back")
	wantNone(t, played, "\x1b")
	if got := widestRow(played); got > 30 {
		t.Errorf("the widest row has %d columns, want 30 at most", got)
	}
}

func TestTheBarnTellsAScreenReaderOfTheSlowScrollOnce(t *testing.T) {
	t.Parallel()
	const screenReaderBit = 64
	s := startServer(t)
	for name, client := range map[string]struct{ mtts, times int }{"Ann": {screenReaderBit, 1}, "Bob": {1, 0}} {
		c := s.dialTelnet(introducing(client.mtts))
		said := c.signUp(name).do("travel barn", "look", "leave", "travel barn", "leave")
		wantAll(t, said, "Enter or leave?")
		wantCount(t, said, "set scroll 10", client.times)
	}
}
