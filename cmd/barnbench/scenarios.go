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
	{"busy", (*bench).busy},
	{"paced", (*bench).paced},
	{"memory", (*bench).memory},
	{"peak", (*bench).peaks},
	{"broadcast", (*bench).broadcast},
	{"logins", (*bench).logins},
	{"reading", (*bench).reading},
	{"searching", (*bench).searching},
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
	b.results.add(figure{Measure: "peak look rate", Transport: via, Unit: "/s", Value: looks, Basis: floorLooks, Against: "floor", AtLeast: 0.8})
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
