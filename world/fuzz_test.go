package world_test

import (
	"slices"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/spell"
)

func FuzzCommands(f *testing.F) {
	a := loadAtlas(f)
	f.Add("drop 2 chalice\nget all chalice\ngive all to ann\nbank\ninvite bob\njoin\nfollow bob\nparty hi\ntravel barn\nmap\nenter")
	f.Add("set width 40\nsouls 2\nrelease ann\nkeys remove 1\ntell bob x\nreply y\nignore bob\nlook at ann\nhelp get\n'hi\ngo n\nZoë")
	f.Add("mod\nsay hi\nmod mute bob 2h rude\nreport ann\nmod reports\nmod kick ann\nmod report 1\nl\nmod close 1 done\nl\nmod hide bob words\nl\nmod withdraw bob/x\nl\nmod kick bob")
	f.Fuzz(func(t *testing.T, script string) {
		rich := func(name string) record.Character {
			return record.Character{Name: name, Life: record.Life{Room: a.Bank.ID, Treasure: record.Piles{{Name: "silver chalice", Count: 3}}}, Standing: record.Standing{Lantern: true},
				Conduct: record.Conduct{Moderator: name == "Ann"}}
		}
		s := newSandbox(t, a, rich("Ann"), rich("Bob"))
		for i, line := range strings.Split(script, "\n") {
			session := world.SessionID(1 + i%2)
			s.world.Complete(session, line)
			s.typeLine(session, line)
			if name, err := world.ParseName(line); err == nil {
				if again, err := world.ParseName(name); again != name || err != nil || naming.Fold(name) != naming.Fold(strings.TrimSpace(line)) {
					t.Fatalf("the name %q became %q, and then %q (%v)", line, name, again, err)
				}
			}
		}
	})
}

func FuzzRecall(f *testing.F) {
	a := loadAtlas(f)
	var shown []string
	for _, treasure := range a.Treasures[:10] {
		shown = append(shown, treasure.Name)
	}
	f.Add("The " + strings.ToUpper(shown[0]) + ", x" + shown[1] + "\n" + shown[1] + ",,\nsay hi\n" + a.Treasures[11].Name + ", leave")
	f.Add(shown[0] + "x; " + shown[1] + " and " + shown[2])
	f.Fuzz(func(t *testing.T, typed string) {
		s := newSandbox(t, a, record.Character{
			Name: "Ann",
			Life: record.Life{Room: a.Barn.Room.ID, Pending: record.Pending{Stage: record.StageRecall, Roll: 5, Shown: slices.Clone(shown)}},
		})
		for line := range strings.SplitSeq(typed, "\n") {
			if s.saved["ann"].Pending.Stage == record.StageRecall {
				s.typeLine(1, line)
			}
		}
		ann := s.saved["ann"]
		var guesses []string
		for line := range strings.SplitSeq(typed, "\n") {
			for part := range strings.SplitSeq(msg.Clean(line), ",") {
				// A semicolon or an "and" may stand between two names, or inside one.
				guesses = append(guesses, part)
				guesses = append(guesses, strings.Split(strings.ReplaceAll(part, " and ", ";"), ";")...)
			}
		}
		for _, pile := range ann.Treasure {
			named := slices.ContainsFunc(guesses, func(guess string) bool { return spell.Distance(spell.Bare(guess), spell.Bare(pile.Name)) <= 1 })
			if pile.Count != 1 || !slices.Contains(shown, pile.Name) || !named {
				t.Fatalf("%q won %+v", typed, pile)
			}
		}
		if len(ann.Pending.Guessed) > limit.Guesses {
			t.Fatalf("%d guesses were taken", len(ann.Pending.Guessed))
		}
	})
}
