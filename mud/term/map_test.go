package term

import (
	"testing"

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
