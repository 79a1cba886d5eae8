package term

import (
	"testing"

	"barnmud/world/msg"
)

func TestAMapFitsItsWindow(t *testing.T) {
	chart := msg.Map{Area: "Heath", Cells: []msg.Cell{
		{X: -1, Y: 0, Title: "Old Barn", Ways: [4]bool{1: true}, Party: []string{"Bob"}},
		{X: 0, Y: 0, Title: "Wood", Ways: [4]bool{2: true, 3: true}, You: true},
		{X: 0, Y: 1, Title: "Quagmire", Ways: [4]bool{0: true}, Danger: true},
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
