package world_test

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// sandbox is a world with no disk, which is what makes fuzzing it quick. It is
// its own Reader, and has nothing in it but characters.
type sandbox struct {
	emptyReader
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

// emptyReader is a store with nothing in it.
type emptyReader struct{}

func (emptyReader) CharacterNamed(naming.Folded) (*record.Character, error) { return nil, nil }
func (emptyReader) SoulsFrom(record.SoulID, int) ([]record.Soul, error)     { return nil, nil }
func (emptyReader) SoulsNamed(naming.Folded, record.SoulID, int) ([]record.Soul, error) {
	return nil, nil
}
func (emptyReader) RecentSouls() ([]record.Soul, error)                      { return nil, nil }
func (emptyReader) Wandering(naming.Folded) (*record.Soul, error)            { return nil, nil }
func (emptyReader) Rankings() ([]record.Ranking, error)                      { return nil, nil }
func (emptyReader) Winners(string, int) ([]record.Winner, error)             { return nil, nil }
func (emptyReader) EarlyWinners(int) ([]record.Winner, error)                { return nil, nil }
func (emptyReader) SoulOwner(record.SoulID) record.SoulOwner                 { return record.SoulOwner{} }
func (emptyReader) Trapped(int) (record.Trapped, error)                      { return record.Trapped{}, nil }
func (emptyReader) NextChore() (record.Chore, error)                         { return record.Chore{}, nil }
func (emptyReader) FewestMoves(string) ([]record.Placing, error)             { return nil, nil }
func (emptyReader) Finishes(string) (record.Finishes, error)                 { return record.Finishes{}, nil }
func (emptyReader) Streaks() ([]record.Placing, error)                       { return nil, nil }
func (emptyReader) Character(record.PlayerID) (*record.Character, error)     { return nil, nil }
func (emptyReader) Work(record.WorkID) (*record.Listing, error)              { return nil, nil }
func (emptyReader) WorkNamed(naming.Folded, string) (*record.Listing, error) { return nil, nil }
func (emptyReader) WorksBy(record.PlayerID) ([]record.Work, error)           { return nil, nil }
func (emptyReader) WorkText(record.WorkID, int) (string, error)              { return "", nil }
func (emptyReader) Catalogue(record.Search) (record.Found, error)            { return record.Found{}, nil }
func (emptyReader) Case(record.ReportID) (*record.Case, error)               { return nil, nil }
func (emptyReader) OpenReports(int) record.OpenReports                       { return record.OpenReports{} }
func (emptyReader) NearbyMute(string, netip.Addr, time.Time) record.NearbyMute {
	return record.NearbyMute{}
}
func (emptyReader) MutedWith(record.PlayerID, time.Time) []string { return nil }
func (emptyReader) HasLapsed(time.Time) bool                      { return false }
