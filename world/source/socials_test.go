package source_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/assets/assettest"
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/source"
)

func TestAWorldHasItsOwnSocialsOrTheBuiltInOnes(t *testing.T) {
	builtIn := embedded(t).Socials
	wantSame(t, builtIn[0].OthersAt, "{name} smiles at {target}.")
	solo, _ := source.LoadAdventure("testdata/crypt.yaml")
	for _, a := range []*atlas.Atlas{mustLoad(t, assets.Empty), mustLoad(t, copyReleased(t)), solo} {
		if !reflect.DeepEqual(a.Socials, builtIn) {
			t.Errorf("%s has %d socials", a.Name, len(a.Socials))
		}
	}
	files := assettest.Copy(t, assets.Empty)
	files["Socials.yml"] = file(`socials:
  - Name: [Beep, boop]
    you_at: You beep at {Target}.
    target: "{ name } beeps at you."
    others-at: >
      {NAME} beeps
      at {target}.
`)
	want := []atlas.Social{{
		Names: []string{"beep", "boop"}, YouAt: "You beep at {target}.", Target: "{name} beeps at you.", OthersAt: "{name} beeps at {target}.",
	}}
	if got := mustLoad(t, files).Socials; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	files["Socials.yml"] = file("socials: []\n")
	wantSame(t, len(mustLoad(t, files).Socials), 0)
}

func TestASentenceThatStartsWithItsTargetIsOdd(t *testing.T) {
	files := assettest.World(t)
	line := edit(t, files[socials], "You smile at {target}.", `"{target} gets a smile."`)
	a, problems := check(files)
	wantSame(t, a != nil, true)
	wantProblem(t, problems, socials, line, "put another word first")
}

func TestTooManySocialsAreRefused(t *testing.T) {
	for count, words := range map[int]string{limit.SocialNames + 1: "500 names of socials", limit.RoomTokens / 2: "is over the limit of 10,000"} {
		var names strings.Builder
		for i := range count {
			fmt.Fprintf(&names, "nod%d, ", i)
		}
		files := assettest.World(t)
		edit(t, files[socials], "[nod]", "["+names.String()+"nod]")
		if problems := mustFail(t, files); len(problems) != 1 || !strings.Contains(problems[0].Text, words) {
			t.Errorf("%d names gave %v", count, problems)
		}
	}
}
