package main

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

var scenarios = []struct {
	name string
	run  func(*bench, transport) error
}{
	{"paced", (*bench).paced},
	{"peak", (*bench).peaks},
	{"broadcast", (*bench).broadcast},
	{"logins", (*bench).logins},
	{"reading", (*bench).reading},
	{"searching", (*bench).searching},
}

var unsaved = []kind{move, look, inventory, say}

// pacedRun is what a paced run came to.
type pacedRun struct {
	*tally
	kibEach, microsEach float64
}

func (b *bench) runPaced(st stage, length time.Duration) (run pacedRun, err error) {
	err = b.on(st, func(s *swarm, idle usage) (err error) {
		before, beforeErr := s.server.usage()
		run.tally, err = s.pace(func(elapsed time.Duration) bool { return elapsed >= length })
		after, afterErr := s.server.usage()
		run.kibEach = (after.kib - idle.kib) / float64(st.players)
		run.microsEach = 1000 * millis(after.cpu-before.cpu) / float64(max(1, run.count()))
		return errors.Join(err, beforeErr, afterErr)
	})
	return run, err
}

func (b *bench) paced(via transport) error {
	st := stage{label: "paced", via: via, players: b.Players}
	game, err := b.runPaced(st, b.Paced)
	if err != nil {
		return err
	}
	floor, err := b.runPaced(st.asFloor(game.tally), b.Paced)
	if err != nil {
		return err
	}
	tenth, err := b.runPaced(stage{label: "paced", via: via, players: b.Players / 10}, b.Brief)
	if err != nil {
		return err
	}
	const commitsAllowed, kibAllowed = 20, 20
	floorP99 := floor.p99(unsaved...)
	b.results.add(figure{Measure: "paced p99, unsaved", Transport: via, Unit: "ms", Value: game.p99(unsaved...), Basis: floorP99, Against: "floor", AtMost: 3})
	b.results.add(figure{Measure: "paced p99, saved", Transport: via, Unit: "ms", Value: game.p99(saved),
		Basis: floorP99 + commitsAllowed*millis(b.commit), Against: "floor + 20 commits", AtMost: 1})
	b.results.add(figure{Measure: "paced p90, unsaved", Transport: via, Unit: "ms", Value: game.latency(0.9, unsaved...),
		Basis: floor.latency(0.9, unsaved...), Against: "floor"})
	b.results.add(figure{Measure: "paced p99, until a say is heard", Transport: via, Unit: "ms", Value: millis(quantile(game.overheard, 0.99)),
		Basis: millis(quantile(floor.overheard, 0.99)), Against: "floor"})
	b.results.add(figure{Measure: "memory a player", Transport: via, Unit: "KiB", Value: game.kibEach,
		Basis: floor.kibEach + kibAllowed, Against: "floor + 20 KiB", AtMost: 1})
	b.results.add(figure{Measure: "CPU a command", Transport: via, Unit: "us", Value: game.microsEach,
		Basis: tenth.microsEach, Against: "a tenth of the players", AtMost: 1.5})
	if via != telnetTransport {
		return nil
	}
	st.label, st.compressed = "mccp2", true
	compressed, err := b.runPaced(st, b.Brief)
	b.results.add(figure{Measure: "memory a player, MCCP2", Transport: via, Unit: "KiB", Value: compressed.kibEach, Basis: game.kibEach, Against: "without"})
	return err
}

// figureOn sets a stage, and takes one figure there.
func (b *bench) figureOn(st stage, measure func(*swarm) (float64, *tally, error)) (value float64, t *tally, err error) {
	err = b.on(st, func(s *swarm, _ usage) (err error) {
		value, t, err = measure(s)
		return err
	})
	return value, t, err
}

func (b *bench) peaks(via transport) error {
	peak := func(k kind) func(*swarm) (float64, *tally, error) {
		return func(s *swarm) (float64, *tally, error) { return s.peak(k, b.Brief) }
	}
	st := stage{label: "look", via: via, players: b.Players / 10, unthrottled: true}
	looks, sizes, err := b.figureOn(st, peak(look))
	if err != nil {
		return err
	}
	floorLooks, _, err := b.figureOn(st.asFloor(sizes), peak(look))
	if err != nil {
		return err
	}
	st.label = "saved"
	saves, _, err := b.figureOn(st, peak(saved))
	b.results.add(figure{Measure: "peak look rate", Transport: via, Unit: "/s", Value: looks, Basis: floorLooks, Against: "floor", AtLeast: 0.6})
	b.results.add(figure{Measure: "peak saved rate", Transport: via, Unit: "/s", Value: saves,
		Basis: 1 / b.commit.Seconds(), Against: "single-record commits", AtLeast: 5})
	return err
}

func (b *bench) broadcast(via transport) error {
	st := stage{label: "broadcast", via: via, players: b.Players/10 + 1, oneRoom: true, unthrottled: true}
	game, sizes, err := b.figureOn(st, (*swarm).broadcast)
	if err != nil {
		return err
	}
	floor, _, err := b.figureOn(st.asFloor(sizes), (*swarm).broadcast)
	b.results.add(figure{Measure: "one say to all", Transport: via, Unit: "ms", Value: game, Basis: floor, Against: "floor", AtMost: 2})
	return err
}

// logins has latecomers give their passwords all at once, over telnet, while the
// others play on through the transport under test.
func (b *bench) logins(via transport) error {
	st := stage{label: "logins", via: via, players: b.Players / 10, latecomers: b.Players / 20}
	return b.on(st, func(s *swarm, _ usage) error {
		var latecomers []*bot
		rush, err := s.during(b.Brief, func() {
			// A failure here ends the swarm's context, which during reports.
			latecomers, _ = s.join(telnetTransport, st.players, st.latecomers, st.latecomers)
		})
		s.bots = append(s.bots, latecomers...)
		b.results.add(figure{Measure: "p99 during logins", Transport: via, Unit: "ms", Value: rush.p99, Basis: rush.calmP99, Against: "before them", AtMost: 10})
		b.results.add(figure{Measure: "more memory for logins", Transport: via, Unit: "MiB", Value: rush.mib, Basis: 256, Against: "allowed", AtMost: 1})
		return err
	})
}

// rush is what some other load cost the players and the server.
type rush struct {
	calmP99, p99 float64
	// mib is the most that the server's memory grew by.
	mib  float64
	took time.Duration
}

// during paces the bots for a calm spell, and then for as long as a load runs.
func (s *swarm) during(calmSpell time.Duration, load func()) (r rush, err error) {
	calm, err := s.pace(func(elapsed time.Duration) bool { return elapsed >= calmSpell })
	before, usageErr := s.server.usage()
	if err := errors.Join(err, usageErr); err != nil {
		return r, err
	}
	var over atomic.Bool
	var helpers sync.WaitGroup
	helpers.Go(func() {
		began := time.Now()
		load()
		r.took = time.Since(began)
		over.Store(true)
	})
	helpers.Go(func() {
		for ; !over.Load(); time.Sleep(50 * time.Millisecond) {
			now, err := s.server.usage()
			if r.mib = max(r.mib, (now.kib-before.kib)/1024); err != nil {
				s.fail(err)
			}
		}
	})
	storm, err := s.pace(func(time.Duration) bool { return over.Load() })
	helpers.Wait()
	every := append([]kind{saved}, unsaved...)
	r.calmP99, r.p99 = calm.p99(every...), storm.p99(every...)
	return r, cmp.Or(err, context.Cause(s.ctx))
}
