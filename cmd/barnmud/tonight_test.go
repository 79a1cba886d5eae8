package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world/limit"
)

var (
	hintedCommand = regexp.MustCompile(`Hint: (.+?) HP:`)
	marks         = regexp.MustCompile(`zzmark\d+`)
	tonightsTitle = regexp.MustCompile(`First runs in .*?\(par \d+\)`)
)

// mindWordLocks is for the house, where any room may have one. That takes a short unknown
// command for a guess, so do's is made too long for one.
func (c *client) mindWordLocks() { c.afterMark = strings.Repeat(" zz", limit.GuessWords) }

func (c *client) playTonight() {
	c.t.Helper()
	c.mindWordLocks()
	c.do("play tonight")
}

// houseOf describes the house that a player finds, from its board and its first room.
func houseOf(c *client) string {
	// The player may be in it already.
	c.mindWordLocks()
	board := strings.Join(strings.Fields(c.do("top tonight")), " ")
	c.playTonight()
	return tonightsTitle.FindString(board) + marks.ReplaceAllString(c.do("look"), "")
}

// winByHints returns the way that the hints take, and the words of the win.
func winByHints(t *testing.T, c *client) (way []string, ending string) {
	t.Helper()
	for !strings.Contains(ending, "You have won") {
		hint := hintedCommand.FindStringSubmatch(c.do("hint", "hint"))
		if hint == nil || len(way) > 60 {
			t.Fatalf("the hints did not win by way of %q", way)
		}
		way, ending = append(way, hint[1]), c.do(hint[1])
	}
	return way, ending
}

func TestTonightsHouse(t *testing.T) {
	t.Parallel()
	s, other := startServer(t, "--seed", "1"), startServer(t, "--seed", "1")
	ann, key := s.newPlayer("Ann")
	began, house := time.Now().UTC().Day(), houseOf(ann)
	wantNone(t, s.admin("dump", "secrets"), "=")

	s.kill()
	s.start()
	ann = s.dialByKey(key).expectWelcomeBack("Ann")
	if again := houseOf(ann); again != house && time.Now().UTC().Day() == began {
		t.Errorf("the house was\n%s\nand is now\n%s", house, again)
	}
	way, ending := winByHints(t, ann)
	wantAll(t, ending, "You had help", "A line for your friends", "with help, par")
	s.admin("check")

	bob, _ := other.newPlayer("Bob")
	bob.playTonight()
	if theirs, _ := winByHints(t, bob); slices.Equal(way, theirs) {
		t.Errorf("two servers with one date and one --seed have one house, won by %q", way)
	}
}
