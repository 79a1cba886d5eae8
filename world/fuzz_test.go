package world_test

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// sandbox is a world with no disk, which is what makes fuzzing it quick. It is
// its own Archive, and has no souls in it.
type sandbox struct {
	t       *testing.T
	world   *world.World
	saved   map[naming.Folded]record.Character
	prompts map[world.SessionID]int
	closed  map[world.SessionID]bool
}

func (s *sandbox) CharacterNamed(key naming.Folded) (*record.Character, error) {
	if c, ok := s.saved[key]; ok {
		return &c, nil
	}
	return nil, nil
}

func (*sandbox) SoulsFrom(record.SoulID, int) ([]record.Soul, error) { return nil, nil }

func (*sandbox) SoulsNamed(naming.Folded, record.SoulID, int) ([]record.Soul, error) { return nil, nil }

func (*sandbox) RecentSouls() ([]record.Soul, error) { return nil, nil }

func (*sandbox) Wandering(naming.Folded) (*record.Soul, error) { return nil, nil }

func (*sandbox) Rankings() ([]record.Ranking, error) { return nil, nil }

func (*sandbox) Winners(string, int) ([]record.Winner, error) { return nil, nil }

func (*sandbox) EarlyWinners(int) ([]record.Winner, error) { return nil, nil }

func (*sandbox) SoulOwner(record.SoulID) record.SoulOwner { return record.SoulOwner{} }

func (*sandbox) Trapped(int) (record.Trapped, error) { return record.Trapped{}, nil }

func newSandbox(t *testing.T, a *atlas.Atlas, characters ...record.Character) *sandbox {
	s := &sandbox{
		t: t, world: world.New(a, record.Saved{}, world.FairDice(rand.New(rand.NewPCG(1, 0)).IntN)),
		saved: map[naming.Folded]record.Character{}, prompts: map[world.SessionID]int{}, closed: map[world.SessionID]bool{},
	}
	for i, c := range characters {
		c.ID, c.Health = record.PlayerID(i+1), record.MaxHealth
		s.saved[naming.Fold(c.Name)] = c
		s.step(world.Join{Login: world.Login{Session: world.SessionID(c.ID), Facts: true, Panels: true}, Player: c.ID, Name: c.Name})
	}
	return s
}

// step runs an input to its end, with no time passing.
func (s *sandbox) step(in world.Input) {
	effects := s.world.Step(time.Unix(2e9, 0), 1, in)
	for _, change := range effects.Save {
		if put, ok := change.(record.PutCharacter); ok {
			s.saved[naming.Fold(put.Character.Name)] = *put.Character
		}
	}
	for _, d := range effects.Say {
		switch m := d.Message.(type) {
		case msg.Line:
			if text := m.String(); msg.Clean(text) != text {
				s.t.Fatalf("%+v made the world say %q", in, text)
			}
		case msg.Prompt:
			if !m.Refresh {
				s.prompts[d.To]++
			}
		case msg.Close:
			s.closed[d.To] = true
		}
	}
	reads, timers := slices.Clone(effects.Reads), slices.Clone(effects.Timers)
	for _, read := range reads {
		answer, _ := read(s)
		s.step(answer)
	}
	for _, timer := range timers {
		// Longer ones are the souls' drifting, which never ends.
		if timer.After <= 2*time.Second {
			s.step(timer.Input)
		}
	}
}

// typeLine requires a line to be answered by exactly one prompt.
func (s *sandbox) typeLine(session world.SessionID, text string) {
	if s.closed[session] || len(text) > limit.LineBytes {
		return
	}
	before := s.prompts[session]
	s.step(world.Line{Session: session, Text: msg.Clean(text)})
	if got := s.prompts[session] - before; got != 1 && !s.closed[session] {
		s.t.Fatalf("%q was answered by %d prompts", text, got)
	}
}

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
		guesses := strings.FieldsFunc(strings.Join(mapLines(typed, msg.Clean), ","), func(r rune) bool { return r == ',' })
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

func mapLines(text string, change func(string) string) []string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = change(lines[i])
	}
	return lines
}

func (*sandbox) NextChore() (record.Chore, error) { return record.Chore{}, nil }

func (*sandbox) FewestMoves(string) ([]record.Placing, error) { return nil, nil }

func (*sandbox) Finishes(string) (record.Finishes, error) { return record.Finishes{}, nil }
func (*sandbox) Streaks() ([]record.Placing, error)       { return nil, nil }

func (*sandbox) Character(record.PlayerID) (*record.Character, error)     { return nil, nil }
func (*sandbox) Work(record.WorkID) (*record.Listing, error)              { return nil, nil }
func (*sandbox) WorkNamed(naming.Folded, string) (*record.Listing, error) { return nil, nil }
func (*sandbox) WorksBy(record.PlayerID) ([]record.Work, error)           { return nil, nil }
func (*sandbox) WorkText(record.WorkID, int) (string, error)              { return "", nil }
func (*sandbox) Catalogue(record.Search) (record.Found, error)            { return record.Found{}, nil }

func (*sandbox) Case(record.ReportID) (*record.Case, error) { return nil, nil }
func (*sandbox) OpenReports(int) record.OpenReports         { return record.OpenReports{} }
func (*sandbox) NearbyMute(string, netip.Addr, time.Time) record.NearbyMute {
	return record.NearbyMute{}
}
func (*sandbox) MutedWith(record.PlayerID, time.Time) []string { return nil }
func (*sandbox) HasLapsed(time.Time) bool                      { return false }
