package parse

import (
	"strings"
	"testing"
)

func TestEachSynonymHasOneMeaningAndCanBeReached(t *testing.T) {
	seen := map[string]string{}
	for _, row := range synonyms {
		for other := range strings.SplitSeq(row.others, ", ") {
			if seen[other] != "" {
				t.Errorf("%q means both %q and %q", other, seen[other], row.verb)
			}
			seen[other] = row.verb
			typed, isWhole := strings.CutSuffix(other, ".")
			if !isWhole {
				typed += " thing"
			}
			if want, _ := FirstWord(meanings[other]); Parse(typed).Verb != want {
				t.Errorf("%q is read as %q, want %q", typed, Parse(typed).Verb, want)
			}
		}
	}
}
