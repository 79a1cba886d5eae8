package naming_test

import (
	"testing"

	"barnmud/world/naming"
)

func TestSpellingsOfOneNameFoldAlike(t *testing.T) {
	owners := map[naming.Folded]string{}
	for _, spellings := range [][]string{
		{"Ann", "ANN", "ann", "Ａｎｎ", "\u0391\u039d\u039d"},
		{"Zoë", "ZOË", "Zoe\u0308"},
		{"Zoe"},
		{"Иван", "ИВАН"},
		{"Οδυσσευς", "ΟΔΥΣΣΕΥΣ"},
		{"O'Neil", "o’neil"},
		{"Tom", "\u0422\u041e\u041c", "\u0442\u043e\u043c", "\u03a4\u039f\u039c"},
		{"Torn"},
		{"Cora", "C\u043er\u0430"},
		{"Pia", "\u0420\u0456\u0430"},
		{"Ian"}, {"Lan"}, {"Bob"}, {"B0b"},
	} {
		key := naming.Fold(spellings[0])
		if owner, taken := owners[key]; taken {
			t.Errorf("%s and %s are one name", owner, spellings[0])
		}
		owners[key] = spellings[0]
		for _, spelling := range spellings {
			if got := naming.Fold(spelling); got != key {
				t.Errorf("Fold(%q) = %q, want %q", spelling, got, key)
			}
		}
	}
}
