package term

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clipperhouse/displaywidth"

	"barnmud/world/msg"
)

func TestAMapFitsItsWindow(t *testing.T) {
	chart := msg.Map{Area: "Heath", Cells: []msg.Cell{
		{X: -1, Y: 0, Title: "Old Barn", Ways: [10]bool{1: true}, Party: []string{"Bob"}},
		{X: 0, Y: 0, Title: "Wood", Ways: [10]bool{2: true, 3: true}, You: true},
		{X: 0, Y: 1, Title: "Quagmire", Ways: [10]bool{0: true}, Danger: true},
	}}
	for _, c := range []struct {
		profile Profile
		want    string
	}{
		{Profile{Width: 20}, "Heath\n [+Barn ]-[@Wood ]\n              |\n          [!Quagm]\n+ Old Barn: Bob\n@ Wood: you\n! Quagmire: danger\n"},
		{Profile{Width: 200, ScreenReader: true},
			"Map of Heath, each row from west to east. Northmost: Old Barn (Bob), Wood (you). Next row: Quagmire (danger).\n"},
	} {
		c.profile.BareLF = true
		if got := string(new(Printer).Append(nil, chart, c.profile)); got != c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
}

func TestAMapShowsDiagonalsStairsAndShutWays(t *testing.T) {
	type ways = [10]bool
	chart := msg.Map{Area: "Crypt", Cells: []msg.Cell{
		{X: 0, Y: 0, Title: "Nave", Ways: ways{msg.Southeast: true, msg.East: true, msg.Up: true, msg.Northwest: true}, You: true},
		{X: 1, Y: 0, Title: "Vestry", Ways: ways{msg.Southwest: true, msg.East: true}, Shut: ways{msg.East: true}},
		{X: 0, Y: 1, Title: "Well", Ways: ways{msg.Down: true, msg.Southwest: true}, Shut: ways{msg.Down: true}},
		{X: 1, Y: 1, Title: "Tomb", Ways: ways{msg.Southeast: true}, Shut: ways{msg.Southeast: true}},
	}}
	const drawn = `Crypt
\
 [@Nave ^]-[Vestry ]#
          X
 [Well v#] [ Tomb  ]
/                   #
@ Nave: you
^ up, v down, # shut
`
	if got := string(new(Printer).Append(nil, chart, Profile{Width: 21, BareLF: true})); got != drawn {
		t.Errorf("got\n%s\nwant\n%s", got, drawn)
	}
	const said = "Map of Crypt, each row from west to east. Northmost: Nave (you, a way southeast, a way northwest, a way up), " +
		"Vestry (a shut way east, a way southwest). Next row: Well (a way southwest, a shut way down), Tomb (a shut way southeast)."
	if got := chart.Words(); got != said {
		t.Errorf("got\n%s\nwant\n%s", got, said)
	}
}

func TestRoomsThatEndAlikeKeepTheWordThatDiffers(t *testing.T) {
	chart := msg.Map{Area: "House"}
	for x, title := range []string{"Entrance Room", "Living Room", "Great Hall", "Hall"} {
		chart.Cells = append(chart.Cells, msg.Cell{X: x, Title: title})
	}
	for width, want := range map[int]string{
		40: "House\n [Entran] [Living] [Great ] [ Hall ]\n",
		20: "House\n [E] [L] [G] [1]\n1=Hall\n",
	} {
		if got := string(new(Printer).Append(nil, chart, Profile{Width: width, BareLF: true})); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestAShortenedTitleKeepsWholeWords(t *testing.T) {
	chart := msg.Map{Area: "Once More"}
	for x, title := range []string{"The Underside of the River", "The Die", "Village Green, Now", "Church, Now"} {
		chart.Cells = append(chart.Cells, msg.Cell{X: x, Title: title})
	}
	for width, want := range map[int]string{
		61: "Once More\n [   River    ] [  The Die   ] [ Green, Now ] [Church, Now ]\n",
		37: "Once More\n [River ] [ Die  ] [Green ] [Church]\n",
	} {
		if got := string(new(Printer).Append(nil, chart, Profile{Width: width, BareLF: true})); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestLabelsDifferWhereverTitlesDo(t *testing.T) {
	words := strings.Fields("The Room Roof Hall Hall Upper East West 1 2 Café Cafe 東の間 西の間 of")
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 180 {
		cells := make([]msg.Cell, 1+random.IntN(30))
		for i := range cells {
			title := make([]string, 1+random.IntN(3))
			for j := range title {
				title[j] = words[random.IntN(len(words))]
			}
			cells[i] = msg.Cell{Title: strings.Join(title, " "), You: i == 0, Danger: random.IntN(9) == 0, Ways: [10]bool{msg.Up: random.IntN(5) == 0}}
		}
		inner, profile := 1+round%18, Profile{ASCII: random.IntN(2) == 0}
		labels, _, ok := labelCells(cells, inner, profile)
		if !ok && inner > 2 {
			t.Fatalf("%d columns are too few for %+v", inner, cells)
		}
		titles := map[string]string{}
		for i, label := range labels {
			shown, _ := appendShowable(nil, label, profile)
			// A mark or a stair is not enough to tell two rooms by.
			bare := cmp.Or(strings.Trim(string(shown), "@!^ "), label)
			if other, used := titles[bare]; used && other != cells[i].Title || displaywidth.Bytes(shown) > inner {
				t.Fatalf("in %d columns %q is %q, and that also stands for %q", inner, cells[i].Title, label, other)
			}
			titles[bare] = cells[i].Title
		}
	}
}
