package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/record"
)

var (
	crashRounds = flag.Int("crash.rounds", 6, "how many times the crash test kills the server")
	crashSeed   = flag.Uint64("crash.seed", 1, "the seed of the crash test's commands and of its moments to kill")
)

func TestKillAtAnyMomentLosesNothingThatWasTold(t *testing.T) {
	t.Parallel()
	c := newCast(t, *crashSeed)
	for number := range *crashRounds {
		passed := t.Run(fmt.Sprint("round ", number), func(t *testing.T) {
			c.server.t = t
			cue, count := c.chooseCue(number)
			r := c.newRound(number, cue, count)
			c.server.start()
			r.begin(true)
			select {
			case <-r.cued:
			case <-time.After(patience):
				t.Errorf("nobody was told of %s number %d", cue, count)
			}
			// Not a wait: it spreads the kills over the commits that follow the cue.
			time.Sleep(time.Duration(c.random.IntN(2)*c.random.IntN(5000)) * time.Microsecond)
			c.server.kill()
			r.audit()
		})
		if !passed {
			t.Fatalf("replay with -crash.seed %d -crash.rounds %d; the timing will differ", *crashSeed, number+1)
		}
	}
	t.Logf("checked, in %d rounds: %v", *crashRounds, c.checked)
}

// chooseCue picks the success that the kill follows, and which one of its kind.
func (c *cast) chooseCue(round int) (cue action, count int) {
	switch {
	case round%20 == 19: // rare, as it takes the barn's two seconds
		return actionFreshRoll, 1
	case round%6 == 5:
		return actionAdventure, 1 + c.random.IntN(20)
	case round%3 == 0:
		return actionSavedRoll, 1
	case round%3 == 1:
		return actionEnter, 1
	}
	return actionGet, 1 + c.random.IntN(100)
}

// action is a kind of success that a player can be told of.
type action string

const (
	actionGet       action = "get"
	actionDrop      action = "drop"
	actionGive      action = "give"
	actionBank      action = "bank"
	actionEnter     action = "enter"
	actionSavedRoll action = "saved roll"
	actionFreshRoll action = "fresh roll"
	actionTrapped   action = "trapped"
	actionLastWords action = "last words"
	actionAdventure action = "adventure step"
)

// The cast has a trader and a gambler for each of playersTransports.
var (
	playersTransports = []string{"ssh", "telnet", "web"}
	traderNames       = []string{"Ann", "Bob", "Cat"}
	gamblerNames      = []string{"Dan", "Eve", "Fay"}
)

// withStore lends out the store of a stopped server.
func (s *testServer) withStore(use func(*store.Store)) {
	s.t.Helper()
	db, err := store.Open(s.storePath())
	check(s.t, err)
	defer func() { check(s.t, db.Close()) }()
	use(db)
}

func storedCharacter(t *testing.T, db *store.Store, name string) *record.Character {
	t.Helper()
	c, err := store.Get(db, func(v store.View) (*record.Character, error) { return v.CharacterNamed(naming.Fold(name)) })
	check(t, err)
	if c == nil {
		t.Fatalf("%s is not in the store", name)
	}
	return c
}

// cast is a stopped server, with players who come back round after round.
type cast struct {
	server  *testServer
	atlas   *atlas.Atlas
	random  *rand.Rand
	checked map[action]int
}

func newCast(t *testing.T, seed uint64) *cast {
	_, loaded := quickWorld(t)
	s := newServer(t)
	s.addRelay()
	s.start()
	for _, name := range slices.Concat(traderNames, gamblerNames, []string{adventurerName}) {
		s.dialTransport("ssh").signUp(name)
	}
	s.terminate()
	s.withStore(func(db *store.Store) {
		changes := []record.Change{record.PutFloor{Floor: record.Floor{Room: loaded.Bank.ID, Treasure: coins(1 << 30)}}}
		for _, name := range traderNames {
			trader := storedCharacter(t, db, name)
			trader.Room, trader.Treasure = loaded.Bank.ID, nil
			changes = append(changes, trader.Put())
		}
		check(t, db.Commit(changes))
	})
	return &cast{s, loaded, rand.New(rand.NewPCG(seed, 0)), map[action]int{}}
}

// round is one life of the server.
type round struct {
	*cast
	before     ledger
	traders    []*trader
	gamblers   []*gambler
	adventurer *adventurer
	playing    sync.WaitGroup

	mu       sync.Mutex
	told     map[action]int
	cue      action
	cueCount int
	// cued is closed when the cue has been told cueCount times.
	cued chan struct{}
}

func (c *cast) newRound(number int, cue action, count int) *round {
	r := &round{cast: c, told: map[action]int{}, cue: cue, cueCount: count, cued: make(chan struct{})}
	c.server.withStore(func(db *store.Store) {
		for i := range playersTransports {
			r.traders = append(r.traders, newTrader(r, traderNames[i]))
			r.gamblers = append(r.gamblers, newGambler(r, db, gamblerNames[i], (number/3+i)%3))
		}
		r.adventurer = &adventurer{round: r, next: nextRelayStep(storedCharacter(c.server.t, db, adventurerName))}
		r.before = readLedger(c.server.t, db)
	})
	return r
}

// begin sets the players going, each until their connection ends.
func (r *round) begin(withGamblers bool) {
	if !withGamblers {
		r.gamblers = nil
	}
	for i, p := range r.traders {
		p.client = r.server.dialTransport(playersTransports[i]).logIn(p.name, goodPassword)
	}
	r.adventurer.client = r.server.dialTransport("telnet").logIn(adventurerName, goodPassword)
	r.playing.Go(r.adventurer.play)
	// Gamblers log in amid the trading, as logging in shows a saved roll.
	for i, p := range r.gamblers {
		p.client = r.server.dialTransport(playersTransports[i])
	}
	for _, p := range r.traders {
		r.playing.Go(p.play)
	}
	for _, p := range r.gamblers {
		r.playing.Go(p.play)
	}
}

func (r *round) tell(d action) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.told[d]++; d == r.cue && r.told[d] == r.cueCount {
		close(r.cued)
	}
}

// audit restarts the dead server, and holds its store to all that was told.
func (r *round) audit() {
	s := r.server
	r.playing.Wait()
	for _, p := range r.traders {
		p.client.expectClosed()
	}
	s.start()
	wantAll(s.t, s.admin("check"), "the store is whole")
	s.terminate()
	s.withStore(func(db *store.Store) {
		after := readLedger(s.t, db)
		if after.total() != r.before.total() {
			s.t.Errorf("there were %d treasures, and now are %d", r.before.total(), after.total())
		}
		r.auditTraders(after)
		r.adventurer.audit(db)
		for _, p := range r.gamblers {
			p.audit(db)
		}
	})
	for d, count := range r.told {
		r.checked[d] += count
	}
}
