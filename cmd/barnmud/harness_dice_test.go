package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// seedThatRolls returns a --seed with which a server's first character, going
// straight to the barn, rolls the given face. It rehearses that in a pure
// world, so it stays right when the rules use the dice differently.
func seedThatRolls(t *testing.T, face int) string {
	t.Helper()
	_, loaded := quickWorld(t)
	empty, err := store.OpenOrCreate(filepath.Join(t.TempDir(), store.FileName))
	check(t, err)
	defer func() { check(t, empty.Close()) }()
	for seed := range int64(200) {
		dice := rand.New(rand.NewChaCha8((&serveCommand{Seed: &seed}).seed()))
		r := rehearsal{t: t, world: world.New(loaded, record.Saved{}, world.FairDice(dice.IntN)), store: empty}
		r.step(world.Create{Login: world.Login{Session: 1}, Name: "Ann", Fingerprint: "key"})
		r.step(world.Line{Session: 1, Text: "travel barn"})
		for _, timer := range r.step(world.Line{Session: 1, Text: "enter"}) {
			r.step(timer.Input)
		}
		if strings.Contains(r.said.String(), fmt.Sprintf("The die shows %d.", face)) {
			return strconv.FormatInt(seed, 10)
		}
	}
	t.Fatalf("no seed rolls a %d", face)
	return ""
}

// rehearsal steps a world, and saves nothing.
type rehearsal struct {
	t     *testing.T
	world *world.World
	store *store.Store
	said  strings.Builder
}

// step also answers the input's reads. It returns the timers that were set.
func (r *rehearsal) step(in world.Input) []world.Timer {
	effects := r.world.Step(time.Now(), 1, in)
	for _, delivery := range effects.Say {
		if line, ok := delivery.Message.(msg.Line); ok {
			for _, span := range line.Spans {
				r.said.WriteString(span.Text)
			}
		}
	}
	timers := slices.Clone(effects.Timers)
	for _, read := range slices.Clone(effects.Reads) {
		answer, err := store.Get(r.store, func(v store.View) (world.Input, error) { return read(v) })
		check(r.t, err)
		timers = append(timers, r.step(answer)...)
	}
	return timers
}

// trap loses the first character of a server whose seed rolls a 6.
func (s *testServer) trap(name, lastWords string) *client {
	s.t.Helper()
	c, _ := s.newPlayer(name)
	c.send("travel barn", "enter")
	c.expect("Any last words?")
	c.send(lastWords)
	c.expect("a new life")
	return c
}
