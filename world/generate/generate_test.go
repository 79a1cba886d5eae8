package generate

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/solve"
	"barnmud/world/source"
)

func seedOf(n int) [32]byte { return sha256.Sum256(fmt.Append(nil, n)) }

// checkHouse holds a house to all that is promised of it.
func checkHouse(t testing.TB, a *atlas.Adventure) {
	t.Helper()
	fail := func(format string, args ...any) {
		t.Helper()
		t.Errorf("%s: %s", a.Name, fmt.Sprintf(format, args...))
	}
	if proof := solve.Prove(a); !proof.Exact || len(proof.Findings) > 0 || proof.Par != a.Par || a.Par < 20 || a.Par > 60 {
		fail("par is %d, and the proof is %+v", a.Par, proof)
	}
	if len(a.Rooms) < 12 || len(a.Rooms) > 20 {
		fail("it has %d rooms", len(a.Rooms))
	}
	taken, exits := map[atlas.Coords]bool{}, 0
	for _, room := range a.Rooms {
		if taken[*room.At] || !strings.HasPrefix(string(room.ID), a.Name+"/") || room.Number == 0 {
			fail("%s is number %d, at %v", room.ID, room.Number, *room.At)
		}
		taken[*room.At] = true
		takesWord := func(c *atlas.Command) bool {
			return c.Pattern.Verb == "say" && slices.ContainsFunc(c.Rules, func(rule *atlas.Rule) bool { return len(rule.Set) > 0 })
		}
		if slices.ContainsFunc(room.Actions, takesWord) != (len(room.Hearing) > 0) {
			fail("%s must refuse a wrong word if, and only if, it takes a right one", room.Title)
		}
		for _, e := range room.Exits {
			exits++
			leadsBack := func(back *atlas.Exit) bool { return back.To == room && back.Way == e.Way.Opposite() }
			if (&place{at: *room.At}).toward(e.Way) != *e.To.At || !slices.ContainsFunc(e.To.Exits, leadsBack) {
				fail("%s from %s is crooked, or leads one way", e.Way, room.Title)
			}
			checkClues(t, room, e)
		}
	}
	if exits/2 < len(a.Rooms) {
		fail("it has no loop")
	}
	if lair := a.Villain.Room; len(lair.Exits) != 1 || len(lair.Items) > 0 || !strings.Contains(a.Intro, a.Villain.Name) {
		fail("the villain is not introduced, or something lies beyond it")
	}
}

func checkClues(t testing.TB, room *atlas.Room, e *atlas.Exit) {
	t.Helper()
	if e.IsSet() && e.Else == "" {
		t.Errorf("%s from %s is shut, with no clue", e.Way, room.ID)
	}
	if e.To == room.Adventure.Villain.Room && !strings.Contains(room.Description, strings.ToUpper(e.Way.String())+" OF HERE") {
		t.Errorf("%s does not warn of the villain", room.ID)
	}
}

func TestHousesKeepTheirPromises(t *testing.T) {
	for n := range 20 {
		checkHouse(t, Adventure(seedOf(n), fmt.Sprint("seed-", n)))
	}
}

func TestASeedHasOneHouse(t *testing.T) {
	file := House(seedOf(1))
	if !bytes.Equal(file, House(seedOf(1))) || bytes.Equal(file, House(seedOf(2))) {
		t.Error("a seed must give its own house, each time")
	}
	read, problems := source.ReadAdventure("tonight", file)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	same, other := Adventure(seedOf(1), "tonight"), Adventure(seedOf(1), "tomorrow")
	if same.Version != read.Version || same.Start.Number != read.Start.Number || same.Start.Number == other.Start.Number {
		t.Errorf("the start is number %d in the file, %d in the adventure, and %d under another name", read.Start.Number, same.Start.Number, other.Start.Number)
	}
}

func TestTheDiceNeverChange(t *testing.T) {
	if got := fmt.Sprint(shuffled(newDice(seedOf(1)), []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9})); got != "[6 5 4 2 8 1 9 0 3 7]" {
		t.Errorf("the shuffle is %s, so every seed has another house", got)
	}
}

// BenchmarkThousandHouses times only the drawing and proving, and not its own checks.
func BenchmarkThousandHouses(b *testing.B) {
	embedded()
	var pars []int
	var slowest time.Duration
	for b.Loop() {
		pars = nil
		for n := range 1000 {
			began := time.Now()
			a := Adventure(seedOf(n), fmt.Sprint("seed-", n))
			slowest, pars = max(slowest, time.Since(began)), append(pars, a.Par)
			b.StopTimer()
			checkHouse(b, a)
			b.StartTimer()
		}
	}
	slices.Sort(pars)
	b.ReportMetric(float64(pars[0]), "least-par")
	b.ReportMetric(float64(pars[100]), "p10-par")
	b.ReportMetric(float64(pars[500]), "median-par")
	b.ReportMetric(float64(pars[900]), "p90-par")
	b.ReportMetric(float64(pars[999]), "most-par")
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
}
