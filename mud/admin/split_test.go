package admin

import (
	"slices"
	"testing"
)

func TestSplitCommand(t *testing.T) {
	for line, want := range map[string][]string{
		``:                               {"--help"},
		`help souls`:                     {"souls", "--help"},
		`announce it's late, don't go`:   {"announce", "it's", "late,", "don't", "go"},
		`announce "it's  late"`:          {"announce", "it's  late"},
		`announce 'rock'n'roll tonight'`: {"announce", "rock'n'roll tonight"},
		`player O'Brien`:                 {"player", "O'Brien"},
		`'motd' '--' 'it'"'"'s "on"'`:    {"motd", "--", `it's "on"`},
		`announce "never closed`:         nil,
	} {
		if got, err := splitCommand(line); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v; want %q", line, got, err, want)
		}
	}
}
