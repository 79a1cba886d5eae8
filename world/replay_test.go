package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/solve"
	"barnmud/world/solve/solvetest"
)

// soloGame is one adventure on a world with no store.
type soloGame struct{ world *world.World }

func newSoloGame(a *atlas.Adventure) soloGame {
	solo := &atlas.Atlas{Name: a.Title, Solo: true, Story: &atlas.Story{}, Adventures: []*atlas.Adventure{a}, Starts: []*atlas.Room{a.Start}, Refuge: a.Start}
	solo.Index()
	g := soloGame{world.New(solo, record.Saved{}, world.FairDice(func(int) int { return 0 }))}
	g.step(world.PlaySolo{Session: 1})
	return g
}

// step returns the lines that answer an input.
func (g soloGame) step(in world.Input) (heard string) {
	effects := g.world.Step(time.Unix(2e9, 0), 1, in)
	for _, d := range effects.Say {
		if line, ok := d.Message.(msg.Line); ok {
			heard += line.String() + "\n"
		}
	}
	for _, job := range slices.Clone(effects.Jobs) {
		heard += g.step(job())
	}
	return heard
}

func (g soloGame) send(command string) string { return g.step(world.Line{Session: 1, Text: command}) }

// hint asks until it is given the very command.
func (g soloGame) hint() string {
	for range 2 {
		for line := range strings.Lines(g.send("hint")) {
			if command, found := strings.CutPrefix(line, "Hint: "); found {
				return strings.TrimSpace(command)
			}
		}
	}
	return "(no hint)"
}

// winsInPar types par commands, and requires the win at the last and no sooner.
func winsInPar(a *atlas.Adventure, next func(g soloGame, move int) string) error {
	g, transcript := newSoloGame(a), ""
	for move := range a.Par {
		command := next(g, move)
		heard := g.send(command)
		transcript += "> " + command + "\n" + heard
		last := move == a.Par-1
		if strings.Contains(heard, "You have won") != last || last && !strings.Contains(heard, fmt.Sprintf("You took %d move", a.Par)) {
			return fmt.Errorf("par is %d, but:\n%s", a.Par, transcript)
		}
	}
	return nil
}

func TestTheSolversWaysWinTheRealGame(t *testing.T) {
	replayed := 0
	for seed := range uint64(4000) {
		a := solvetest.Small(seed)
		proof := solve.Prove(a)
		if a.Par, a.Guide = proof.Par, proof.Guide; a.Par == 0 {
			continue
		}
		replayed++
		if err := winsInPar(a, func(_ soloGame, move int) string { return proof.Way[move] }); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if err := winsInPar(a, func(g soloGame, _ int) string { return g.hint() }); err != nil {
			t.Fatalf("seed %d, by hints: %v", seed, err)
		}
	}
	if replayed < 1500 {
		t.Errorf("only %d adventures could be won", replayed)
	}
}

func TestAWayThroughALargeAdventureWinsTheRealGame(t *testing.T) {
	a := solvetest.Maze{Rooms: 500, Items: 40, Doors: 20, Spent: 5, Loops: 60}.Make(1)
	proof := solve.Prove(a)
	if a.Par = proof.Par; a.Par == 0 {
		t.Fatalf("found %+v", proof.Findings)
	}
	if err := winsInPar(a, func(_ soloGame, move int) string { return proof.Way[move] }); err != nil {
		t.Fatal(err)
	}
}
