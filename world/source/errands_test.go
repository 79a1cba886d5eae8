package source_test

import (
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/assets/assettest"
	"barnmud/world/atlas"
)

func TestAWorldHasErrandsIfItHasTheFileOrIsReleased(t *testing.T) {
	builtIn, released := embedded(t).Errands, mustLoad(t, copyReleased(t)).Errands
	wantSame(t, len(released.OldSouls), len(builtIn.OldSouls))
	wantSame(t, len(released.Steps[atlas.ForWords]), len(builtIn.Steps[atlas.ForWords]))
	wantSame(t, mustLoad(t, assets.Empty).Errands == nil, true)
}

func TestMistakesInErrandsAreNamedAtTheirLines(t *testing.T) {
	for _, c := range []struct {
		old, replacement, words string
		loads                   bool
	}{
		{"for: adventure", "for: adventur", `did you mean "adventure"?`, false},
		{"at: Iron Gate", "at: Iron Gait", `did you mean "Iron Gate"?`, false},
		{"story: It slammed {place}", "story: It slammed {words}", "cannot have {words}; here it takes {place}", false},
		{"story: It slammed {place}", "story: It slammed " + strings.Repeat("it ", 300), "longer than the limit", false},
		{"do: [whistle]", "do: [north]", "a command that every player needs", false},
		{"do: [whistle]", `do: ["call {name}"]`, "no placeholder", false},
		{"name: Dob Ashby", "name: little jem", "already used", false},
		{"lantern: false", "lantern: never", "true or false", false},
		{"at: Iron Gate", "at: Basement", "not everyone can walk safely", true},
		{"at: Iron Gate", "at: The Old Empty Barn", "not everyone can walk safely", true},
	} {
		files := assettest.World(t)
		line := edit(t, files[errands], c.old, c.replacement)
		a, problems := check(files)
		wantSame(t, a != nil, c.loads)
		wantProblem(t, problems, errands, line, c.words)
	}
}
