package world_test

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/record"
)

const longestCommit = 1500 * time.Millisecond

type alarm struct {
	due   time.Duration
	input world.Input
}

// batch is the work of every step since the last transaction began.
type batch struct {
	number  int
	changes []record.Change
	reads   []world.Read
	answers []world.Input
	written bool
}

// laggingDisk works as the server's committer does: one batch is written, and
// later lands, while the next gathers.
type laggingDisk struct {
	next    batch
	current *batch
	due     time.Duration
	landed  int
	// changed is the latest batch with any change.
	changed int
}

func (s *simulation) boot(a *atlas.Atlas) {
	var err error
	s.store, err = store.OpenOrCreate(s.path)
	s.must(err)
	saved, err := store.Get(s.store, store.View.Saved)
	s.must(err)
	s.world = world.New(a, saved, world.FairDice(s.chance.IntN))
	s.world.BuildNightsWith(s.nights)
	s.issued, s.lastSaved = s.durable.clone(), map[record.PlayerID]int{}
	s.floorSaved = map[record.RoomID]int{}
	// The batches are numbered afresh, and what was not on disk never happened.
	clear(s.written)
	for _, trace := range s.durable.traces {
		s.written[trace.Text] = written{Trace: trace}
	}
	s.disk, s.alarms = laggingDisk{next: batch{number: 1}}, nil
	s.seats, s.clients, s.listeners, s.orders = [seatCount]*client{}, map[world.SessionID]*client{}, nil, nil
}

// crash loses all that is not on disk. The world's files may have been edited
// by the time it starts again.
func (s *simulation) crash() {
	if len(s.disk.next.changes) > 0 {
		s.reached["lost commit"]++
	}
	if b := s.disk.current; b != nil && b.written {
		s.reached["untold commit"]++
	}
	s.must(s.store.Close())
	s.boot(pick(s, s.atlases...))
	s.checkStoreHoldsLedger()
	if s.oneIn(4) {
		s.checkStore()
	}
}

// restart is an orderly stop, which loses not even a position.
func (s *simulation) restart() {
	s.reached["restart"]++
	s.step(world.Shutdown{})
	for s.startBatch(); s.disk.current != nil; s.startBatch() {
		s.advanceBatch()
	}
	if !maps.Equal(s.issued.rooms, s.durable.rooms) {
		s.fail("a restart lost a position")
	}
	s.crash()
}

// step gives the world one input, checks the outcome, and queues its effects.
func (s *simulation) step(in world.Input) {
	s.steps++
	s.world.Synced(world.Commit(s.disk.landed))
	effects := s.world.Step(s.now(), world.Commit(s.disk.next.number), in)
	if *traceSteps {
		fmt.Printf("step %d: %T%+v\n  says %+v\n  saves %+v\n", s.steps, in, in, effects.Say, effects.Save)
	}
	s.checkChanges(effects)
	s.checkWorldMatchesLedger()
	until := min(int(effects.Awaits), s.disk.changed)
	if len(effects.Save) > 0 {
		until, s.disk.changed = s.disk.next.number, s.disk.next.number
	}
	s.disk.next.changes = append(s.disk.next.changes, effects.Save...)
	s.disk.next.reads = append(s.disk.next.reads, effects.Reads...)
	for _, delivery := range effects.Say {
		if c := s.clients[delivery.To]; c != nil {
			s.post(c, delivery.Message, until)
		}
	}
	timers := slices.Clone(effects.Timers)
	for _, job := range effects.Jobs {
		timers = append(timers, world.Timer{After: s.upTo(time.Second), Input: job()})
	}
	for _, timer := range timers {
		due, at := s.elapsed+timer.After, len(s.alarms)
		for at > 0 && s.alarms[at-1].due > due {
			at--
		}
		s.alarms = slices.Insert(s.alarms, at, alarm{due, timer.Input})
	}
	s.letListenersHear()
}

func (s *simulation) ringAlarms() {
	for len(s.alarms) > 0 && s.alarms[0].due <= s.elapsed {
		in := s.alarms[0].input
		s.alarms = slices.Delete(s.alarms, 0, 1)
		s.step(in)
	}
}

func (s *simulation) turnDisk() {
	if s.disk.current != nil && s.disk.due <= s.elapsed {
		s.advanceBatch()
	}
	s.startBatch()
}

func (s *simulation) startBatch() {
	if d := &s.disk; d.current == nil && len(d.next.changes)+len(d.next.reads) > 0 {
		started := d.next
		d.current, d.next = &started, batch{number: started.number + 1}
		d.due = s.elapsed + s.upTo(longestCommit)
	}
}

// advanceBatch writes the current batch, or lands it if it is written.
func (s *simulation) advanceBatch() {
	b := s.disk.current
	if !b.written {
		s.write(b)
		s.disk.due = s.elapsed + s.upTo(longestCommit/2)
		return
	}
	s.disk.current, s.disk.landed = nil, b.number
	s.letListenersHear()
	for _, answer := range b.answers {
		s.step(answer)
	}
}

func (s *simulation) write(b *batch) {
	b.written = true
	if len(b.changes) > 0 {
		s.must(s.store.Commit(b.changes))
	}
	for _, change := range b.changes {
		s.must(s.durable.apply(change))
	}
	s.must(s.store.Glance(func(v store.View) error {
		b.answers = nil
		for _, read := range b.reads {
			answer, err := read(v)
			if err != nil {
				return err
			}
			b.answers = append(b.answers, answer)
		}
		return nil
	}))
}
