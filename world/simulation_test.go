package world_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/record"
)

var (
	firstSeed    = flag.Uint64("sim.seed", 1, "the simulation's first seed")
	seedCount    = flag.Uint64("sim.seeds", 3, "how many seeds to simulate")
	stepsPerSeed = flag.Int("sim.steps", 12000, "how many inputs to give the world for each seed")
	traceSteps   = flag.Bool("sim.trace", false, "print each simulated input, and all that it says and saves")
)

const (
	seatCount = 32
	// A run of enoughSteps, on seeds of both kinds, must reach every feature.
	enoughSteps = 30000
	// One seed in authorsSeeds is given over to players' own adventures, which crowd out the kingdom.
	authorsSeeds = 3
	longestTick  = 40 * time.Millisecond
)

// simulation plays a crowd against a world on a real store. The seed decides
// everything, so nothing here may act on the order of a map.
type simulation struct {
	t       *testing.T
	seed    uint64
	steps   int
	chance  *rand.Rand
	reached map[string]int

	// comets are checked once, as that is slow.
	comets map[string]world.AddWork

	atlases []*atlas.Atlas
	path    string
	store   *store.Store
	world   *world.World
	// elapsed drives the timers. The world's clock also jumps by whole days.
	elapsed time.Duration
	epoch   time.Time
	alarms  []alarm // soonest first
	disk    laggingDisk

	// issued has every change that the world has asked for, and durable those
	// that were committed.
	issued, durable *ledger
	// lastSaved is the batch with each player's latest change.
	lastSaved  map[record.PlayerID]int
	floorSaved map[record.RoomID]int
	written    map[string]written

	seats       [seatCount]*client
	clients     map[world.SessionID]*client
	lastSession world.SessionID
	nights      world.NightBuilder
	// lastNamed is the name in the latest login or order.
	lastNamed string
	// listeners are the clients that have yet to hear something.
	listeners []*client
	// orders wait for their verdicts.
	orders []*client
}

func TestSimulation(t *testing.T) {
	atlases, reached, dir := shiftingAtlases(t), map[string]int{}, t.TempDir()
	began, steps := time.Now(), 0
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		s := &simulation{
			t: t, seed: seed, chance: rand.New(rand.NewPCG(seed, 1)), reached: reached, atlases: atlases, nights: moonEachNight(t),
			path: filepath.Join(dir, store.FileName), durable: newLedger(), written: map[string]written{}, comets: map[string]world.AddWork{},
			epoch: time.Date(2030, time.October, 31, 23, 58, 0, 0, time.UTC).AddDate(0, 0, int(seed%1000)),
		}
		s.run(*stepsPerSeed)
		steps += s.steps
	}
	t.Logf("%d steps over %d seeds in %v, reaching %v", steps, *seedCount, time.Since(began).Round(time.Millisecond), reached)
	for _, feature := range features() {
		if steps >= enoughSteps && *seedCount >= authorsSeeds && reached[feature] == 0 {
			t.Errorf("%d steps never reached: %s", steps, feature)
		}
	}
}

func features() []string {
	all := []string{"new day", "crash", "lost commit", "untold commit", "restart", "hang-up", "store check", "way out"}
	all = append(all, "trace chat", "trace notice", "trace win", "trace release", "chat heard", "trace read", "party news")
	all = slices.Concat(all, shopFeatures, errandFeatures, sharingFeatures, workFeatures, moderationFeatures)
	for _, sign := range signs {
		all = append(all, sign.feature)
	}
	for _, action := range strings.Fields("grant take delete rename move heal reload ban kick hide remove add-adventure withdraw") {
		all = append(all, "admin "+action)
	}
	return all
}

func (s *simulation) run(steps int) {
	defer func() {
		if cause := recover(); cause != nil {
			s.fail(fmt.Sprintf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	s.boot(s.atlases[0])
	defer func() { s.must(s.store.Close()); s.must(os.Remove(s.path)) }()
	for s.steps < steps {
		s.tick()
	}
	s.restart()
	s.checkStore()
}

func (s *simulation) tick() {
	s.elapsed += s.upTo(longestTick)
	s.ringAlarms()
	s.turnDisk()
	switch {
	case s.oneIn(2500):
		s.reached["crash"]++
		s.crash()
	case s.oneIn(8000):
		s.restart()
	case s.oneIn(2000):
		s.reached["new day"]++
		s.epoch = s.epoch.AddDate(0, 0, 1)
	case s.oneIn(40):
		s.give(s.chooseOrder())
	case s.oneIn(15):
		s.useTraces()
	case s.oneIn(60):
		s.gatherParty()
	case s.seed%authorsSeeds == 0 && s.oneIn(4):
		s.useWorks()
	case s.oneIn(25):
		s.goShopping()
	case s.oneIn(55):
		s.moderate()
	case s.oneIn(14):
		s.runErrand()
	default:
		s.takeTurn(s.chance.IntN(seatCount))
	}
	s.checkNobodyWaitsTooLong()
}

func (s *simulation) fail(fault string) {
	s.t.Helper()
	s.t.Fatalf("seed %d, step %d: %s\nreplay: go test ./world -run TestSimulation -sim.seed %d -sim.seeds 1 -sim.steps %d -sim.trace",
		s.seed, s.steps, fault, s.seed, min(s.steps+1, *stepsPerSeed))
}

func (s *simulation) must(err error) {
	if err != nil {
		s.t.Helper()
		s.fail(err.Error())
	}
}

func (s *simulation) now() time.Time { return s.epoch.Add(s.elapsed) }

func (s *simulation) oneIn(n int) bool { return s.chance.IntN(n) == 0 }

func (s *simulation) upTo(most time.Duration) time.Duration {
	return time.Duration(s.chance.Int64N(int64(most)))
}

func pick[T string | *atlas.Room | *atlas.Atlas | atlas.Treasure | world.Shortcut](s *simulation, from ...T) T {
	return from[s.chance.IntN(len(from))]
}
