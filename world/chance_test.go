package world_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/record"
)

// sampleLives makes many characters, and returns each as it was saved at its
// start and on entering the barn.
func sampleLives(t *testing.T, a *atlas.Atlas) (born, entered []record.Character) {
	t.Helper()
	dice := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		w := world.New(a, record.Saved{}, world.FairDice(dice.IntN))
		step := func(in world.Input) *world.Effects { return w.Step(time.Time{}, 1, in) }
		answer, err := step(world.Create{Name: "Ann"}).Reads[0](emptyReader{})
		if err != nil {
			t.Fatal(err)
		}
		born = append(born, *step(answer).Save[0].(record.PutCharacter).Character)
		step(world.Line{Text: "travel barn"})
		entered = append(entered, *step(world.Line{Text: "enter"}).Save[0].(record.PutCharacter).Character)
	}
	return born, entered
}

func checkUniform(t *testing.T, what string, counts map[int]int, outcomes []int, criticalValue float64) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(counts)); !slices.Equal(got, outcomes) {
		t.Fatalf("%s gave %v, want %v", what, got, outcomes)
	}
	var total, chiSquare float64
	for _, count := range counts {
		total += float64(count)
	}
	expected := total / float64(len(outcomes))
	for _, count := range counts {
		chiSquare += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	if chiSquare > criticalValue {
		t.Errorf("%s is not uniform: %v gives a chi-square of %.1f", what, counts, chiSquare)
	}
}

func TestDieAndStartSquareAreUniform(t *testing.T) {
	t.Parallel()
	a := loadAtlas(t)
	born, entered := sampleLives(t, a)
	squares, faces := map[int]int{}, map[int]int{}
	for i := range born {
		squares[a.Room(born[i].Room).Square]++
		faces[entered[i].Pending.Roll]++
	}
	// The critical values for p = 0.001, with 3 and 5 degrees of freedom.
	checkUniform(t, "the start square", squares, centreSquares, 16.27)
	checkUniform(t, "the die", faces, []int{1, 2, 3, 4, 5, 6}, 20.52)
}

// busyEvening returns every byte that a fixed run of inputs says and saves.
func busyEvening(t *testing.T, seed uint64) string {
	t.Helper()
	d := newDriver(t, seed)
	for _, name := range []string{"Ann", "Bob", "Cat", "Dan"} {
		d.create(name, "", world.NoShortcut)
	}
	for range 8 {
		for _, s := range d.sessions {
			d.send(s, "travel barn", "who", "say here goes", "enter", "look", "souls")
		}
		d.wait(10 * time.Second)
		for _, s := range d.sessions {
			d.send(s, "jade frog, glass eye, leave", "")
		}
	}
	var all strings.Builder
	for _, s := range d.sessions {
		fmt.Fprintf(&all, "%+v\n", s.heard)
	}
	for _, change := range slices.Concat(d.commits...) {
		if put, ok := change.(record.PutCharacter); ok {
			fmt.Fprintf(&all, "%+v\n", *put.Character)
		} else {
			fmt.Fprintf(&all, "%+v\n", change)
		}
	}
	return all.String()
}

func TestSeedDecidesEveryByte(t *testing.T) {
	t.Parallel()
	first := busyEvening(t, 7)
	if busyEvening(t, 7) != first {
		t.Error("the same seed and inputs gave different output")
	}
	if busyEvening(t, 8) == first {
		t.Error("another seed gave the same output")
	}
}
