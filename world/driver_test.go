package world_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"barnmud/assets"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/source"
)

// driver stands in for the server: it runs a world on a real store, with a
// clock that moves only when told to.
type driver struct {
	t     testing.TB
	atlas *atlas.Atlas
	// folder is the world's files, once a test has changed them.
	folder *source.Folder
	store  *store.Store
	dice   *loadedDice
	world  *world.World
	// nights is nil unless a test wants a nightly house.
	nights world.NightBuilder

	// from is where logins come from, and shared says that it is a school's address.
	from   netip.Addr
	shared bool

	// steps numbers the commits, as each step has its own.
	steps    world.Commit
	now      time.Time
	timers   []timer // soonest first
	sessions []*session

	// While slowDisk is set, commits and reads wait in backlog.
	slowDisk bool
	// stopped is set once the world has asked for the server to end.
	stopped bool
	backlog []func()
	// commits holds the changes of each transaction, until a test takes them.
	commits [][]record.Change
}

type timer struct {
	due   time.Time
	input world.Input
}

// session is one connection. Like a real one, it sends a line only when a
// prompt has answered the last.
type session struct {
	id world.SessionID
	// heard holds what the world has sent, until a test takes it.
	heard            []msg.Message
	typedAhead       []world.Line
	prompted, closed bool
}

func heardOf[M msg.Message](s *session) (found []M) {
	for _, m := range s.heard {
		if m, ok := m.(M); ok {
			found = append(found, m)
		}
	}
	return found
}

func (s *session) heardText() string {
	var text strings.Builder
	for _, line := range heardOf[msg.Line](s) {
		text.WriteString(line.String() + "\n")
	}
	return text.String()
}

func (s *session) saw(text string) bool {
	return slices.ContainsFunc(s.heard, func(m msg.Message) bool {
		line, ok := m.(msg.Line)
		return ok && line.String() == text
	})
}

var embeddedAtlas = sync.OnceValues(func() (*atlas.Atlas, error) { return source.Load(assets.FS) })

// loadAtlas returns the embedded world, which all tests share, so none may change it.
func loadAtlas(t testing.TB) *atlas.Atlas {
	t.Helper()
	a, err := embeddedAtlas()
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func newDriver(t testing.TB, seed uint64) *driver {
	t.Helper()
	d := &driver{
		t: t, atlas: loadAtlas(t), now: time.Date(2030, time.October, 31, 18, 0, 0, 0, time.UTC),
		dice: &loadedDice{queued: map[world.DiceUse][]int{}, seeded: rand.New(rand.NewPCG(seed, 0))},
	}
	d.boot(filepath.Join(t.TempDir(), store.FileName))
	t.Cleanup(func() { d.must(d.store.Close()) })
	return d
}

func (d *driver) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *driver) boot(path string) {
	var err error
	d.store, err = store.OpenOrCreate(path)
	d.must(err)
	d.must(d.store.FinishChores())
	saved, err := store.Get(d.store, store.View.Saved)
	d.must(err)
	d.world = world.New(d.atlas, saved, d.dice.pick)
	d.world.BuildNightsWith(d.nights)
}

// crash loses all that is not on disk, and starts again.
func (d *driver) crash() {
	for _, s := range d.sessions {
		s.closed = true
	}
	d.timers, d.backlog = nil, nil
	path := d.store.Path()
	d.must(d.store.Close())
	d.boot(path)
}

func (d *driver) restart() {
	d.step(world.Shutdown{})
	d.catchUp()
	d.crash()
}

// step applies one input, and all that follows from it without time passing.
func (d *driver) step(in world.Input) {
	if len(d.backlog) == 0 {
		d.world.Synced(d.steps)
	}
	d.steps++
	effects := d.world.Step(d.now, d.steps, in)
	d.stopped = d.stopped || effects.Stop
	for _, delivery := range effects.Say {
		d.deliver(d.sessions[delivery.To-1], delivery.Message)
	}
	for _, asked := range effects.Timers {
		d.timers = append(d.timers, timer{d.now.Add(asked.After), asked.Input})
	}
	slices.SortStableFunc(d.timers, func(a, b timer) int { return a.due.Compare(b.due) })
	if changes := slices.Clone(effects.Save); len(changes) > 0 {
		d.backlog = append(d.backlog, func() {
			d.must(d.store.Commit(changes))
			d.commits = append(d.commits, changes)
		})
	}
	for _, read := range effects.Reads {
		d.backlog = append(d.backlog, func() {
			answer, err := store.Get(d.store, func(v store.View) (world.Input, error) { return read(v) })
			if !errors.Is(err, store.ErrBadRecord) {
				d.must(err)
			}
			d.step(answer)
		})
	}
	for _, job := range effects.Jobs {
		d.backlog = append(d.backlog, func() { d.step(job()) })
	}
	if !d.slowDisk {
		d.catchUp()
	}
	d.sendTypedAhead()
}

// catchUp runs the waiting commits and reads in order.
func (d *driver) catchUp() {
	for len(d.backlog) > 0 {
		d.catchUpOnce()
	}
}

func (d *driver) catchUpOnce() {
	next := d.backlog[0]
	d.backlog = d.backlog[1:]
	next()
}

func (d *driver) deliver(s *session, m msg.Message) {
	if s.closed {
		return
	}
	s.heard = append(s.heard, m)
	switch m := m.(type) {
	case msg.Close, msg.Refused:
		s.closed = true
	case msg.Prompt:
		if s.prompted && !m.Refresh {
			d.t.Errorf("session %d got two prompts for one line", s.id)
		}
		if s.prompted = true; m.More {
			s.heard = s.heard[:len(s.heard)-1]
			s.typedAhead = slices.Insert(s.typedAhead, 0, world.Line{Session: s.id, More: true})
		}
		for i := range s.typedAhead {
			s.typedAhead[i].Early = s.typedAhead[i].Early || m.Asks
		}
	}
}

func (d *driver) sendTypedAhead() {
	for _, s := range d.sessions {
		if s.prompted && !s.closed && len(s.typedAhead) > 0 {
			line := s.typedAhead[0]
			s.typedAhead = s.typedAhead[1:]
			d.answer(s, line)
		}
	}
}

// answer sends an input in reply to a session's prompt.
func (d *driver) answer(s *session, in world.Input) {
	s.prompted = false
	d.step(in)
}

func (d *driver) wait(span time.Duration) {
	end := d.now.Add(span)
	for len(d.timers) > 0 && !d.timers[0].due.After(end) {
		next := d.timers[0]
		d.now, d.timers = next.due, d.timers[1:]
		d.step(next.input)
	}
	d.now = end
}

func (d *driver) connect() *session {
	s := &session{id: world.SessionID(len(d.sessions) + 1)}
	d.sessions = append(d.sessions, s)
	return s
}

// create makes a character owned by a key, or by a password if there is none.
func (d *driver) create(name, fingerprint string, shortcut world.Shortcut) *session {
	s := d.connect()
	in := world.Create{Login: world.Login{Session: s.id, Address: d.from, Shortcut: shortcut}, Name: name, Fingerprint: fingerprint, SharedAddress: d.shared}
	if fingerprint == "" {
		in.Password = "hash"
	}
	d.step(in)
	return s
}

func (d *driver) createWithPanels(name string) *session {
	s := d.connect()
	d.step(world.Create{Login: world.Login{Session: s.id, Facts: true, Panels: true}, Name: name, Password: "hash"})
	return s
}

func (d *driver) join(name, fingerprint string, shortcut world.Shortcut) *session {
	s := d.connect()
	in := world.Join{Login: world.Login{Session: s.id, Address: d.from, Shortcut: shortcut}, Name: name, Fingerprint: fingerprint}
	if c := d.stored(name); c != nil {
		in.Player = c.ID
	}
	d.step(in)
	return s
}

// order gives an admin's order, and returns the session that hears its result.
func (d *driver) order(order world.Order) *session {
	s := d.connect()
	d.step(world.AdminOrder{Session: s.id, By: "tester", Order: order})
	return s
}

// stored returns a character as it is on disk, or nil.
func (d *driver) stored(name string) *record.Character {
	c, err := store.Get(d.store, func(v store.View) (*record.Character, error) { return v.CharacterNamed(naming.Fold(name)) })
	d.must(err)
	return c
}

// send types lines all at once, as a paste would.
func (d *driver) send(s *session, lines ...string) {
	for _, text := range lines {
		s.typedAhead = append(s.typedAhead, world.Line{Session: s.id, Text: text})
	}
	d.sendTypedAhead()
}

// answerTo types some lines, and returns the text that answers them.
func (d *driver) answerTo(s *session, lines ...string) string {
	s.heard = nil
	d.send(s, lines...)
	return s.heardText()
}

func (d *driver) hangUp(s *session) {
	s.closed = true
	d.step(world.Leave{Session: s.id})
}

// beatTheGhost gathers the six items and wins, from the entrance of the haunted house.
func (d *driver) beatTheGhost(s *session) {
	d.send(s, strings.Split("e;get all;e;get all;n;get all;s;w;n;get all;e;get all;w;s;s;get all;e", ";")...)
}

var centreSquares = []int{5, 6, 9, 10}

// loadedDice give what is queued for a use, and otherwise draw from a seeded source.
type loadedDice struct {
	queued map[world.DiceUse][]int
	seeded *rand.Rand
}

func (l *loadedDice) pick(use world.DiceUse, n int) int {
	queue := l.queued[use]
	if len(queue) == 0 {
		return l.seeded.IntN(n)
	}
	if l.queued[use] = queue[1:]; queue[0] < 0 || queue[0] >= n {
		panic(fmt.Sprintf("the dice cannot give outcome %d of %d", queue[0], n))
	}
	return queue[0]
}

func (d *driver) loadDice(use world.DiceUse, next int) {
	d.dice.queued[use] = append(d.dice.queued[use], next)
}

func (d *driver) queueRoll(face int) { d.loadDice(world.PickFace, face-1) }

func (d *driver) queueStart(square int) {
	d.loadDice(world.PickStart, slices.Index(centreSquares, square))
}

func (d *driver) queueTreasure(name string) {
	all := d.atlas.Treasures
	d.loadDice(world.PickTreasure, slices.IndexFunc(all, func(t atlas.Treasure) bool { return t.Name == name }))
}

// moonEachNight builds the same small house under each night's name, so that no test
// depends on the generator's stock.
func moonEachNight(t testing.TB) world.NightBuilder {
	file, err := os.ReadFile("testdata/world/adventures/moon.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return eachNight(t, string(file))
}

// eachNight makes the text of an adventure every night's house.
func eachNight(t testing.TB, adventure string) world.NightBuilder {
	dir, built := t.TempDir(), map[record.Day]*atlas.Adventure{}
	return func(day record.Day) (*atlas.Adventure, error) {
		if built[day] != nil {
			return built[day], nil
		}
		path := filepath.Join(dir, record.NightName(day)+".yaml")
		if err := os.WriteFile(path, []byte(adventure), 0o600); err != nil { //nolint:gosec // the name is a date
			t.Fatal(err)
		}
		solo, problems := source.LoadAdventure(path)
		if solo == nil {
			return nil, problems
		}
		built[day] = solo.Adventures[0]
		return built[day], nil
	}
}
