package main

import (
	"context"
	"errors"
	"sync"
	"time"
)

var unsaved = []kind{move, look, inventory, say}

// pacedRun is what a paced run came to.
type pacedRun struct {
	*tally
	kibEach, microsEach, garbageEach float64
}

func (b *bench) runPaced(st stage, length time.Duration) (run pacedRun, err error) {
	st.paced = true
	err = b.on(st, func(s *swarm, idle usage) (err error) {
		// At first each player's buffers are still growing, which is no garbage.
		var halfway float64
		var counting sync.WaitGroup
		counting.Go(func() {
			select {
			case <-time.After(length / 2):
			case <-s.ctx.Done():
			}
			var err error
			if halfway, err = s.server.allocated(); err != nil {
				s.fail(err)
			}
		})
		before, beforeErr := s.server.usage()
		run.tally, err = s.pace(func(elapsed time.Duration) bool { return elapsed >= length })
		after, afterErr := s.server.usage()
		counting.Wait()
		allocated, allocatedErr := s.server.allocated()
		commands := float64(max(1, run.count()))
		run.kibEach = (after.kib - idle.kib) / float64(st.players)
		run.microsEach = 1000 * millis(after.cpu-before.cpu) / commands
		run.garbageEach = (allocated - halfway) / (commands / 2)
		return errors.Join(err, beforeErr, afterErr, allocatedErr, context.Cause(s.ctx))
	})
	return run, err
}

// beside runs barnmud and then the floor, for the full length.
func (b *bench) beside(st stage) (game, floor pacedRun, err error) {
	if game, err = b.runPaced(st, b.Paced); err == nil {
		floor, err = b.runPaced(st.asFloor(game.tally), b.Paced)
	}
	return game, floor, err
}

// busy has enough players to keep the server working, and too few to fill two cores.
func (b *bench) busy(via transport) error {
	game, floor, err := b.beside(stage{label: "busy", via: via, players: b.Players * 3 / 10})
	if err != nil {
		return err
	}
	const millisAllowed, garbageAllowed = 15, 800
	add := func(f figure) { f.Measure, f.Transport = "busy "+f.Measure, via; b.results.add(f) }
	add(figure{Measure: "p99, unsaved", Unit: "ms", Value: game.p99(unsaved...), Basis: floor.p99(unsaved...), Against: "floor", AtMost: 2})
	add(figure{Measure: "p99, until a say is heard", Unit: "ms", Value: game.heardP99(), Basis: floor.heardP99(), Against: "floor", AtMost: 2.5})
	add(figure{Measure: "p99, saved", Unit: "ms", Value: game.p99(saved, step),
		Basis: floor.p99(unsaved...) + b.diskP99 + millisAllowed, Against: "floor + disk + 15 ms", AtMost: 1})
	add(figure{Measure: "garbage a command", Unit: "B", Value: game.garbageEach, Basis: garbageAllowed, Against: "allowed", AtMost: 1})
	add(figure{Measure: "CPU a command", Unit: "us", Value: game.microsEach, Basis: floor.microsEach, Against: "floor"})
	add(figure{Measure: "memory a player", Unit: "KiB", Value: game.kibEach, Basis: floor.kibEach, Against: "floor"})
	return nil
}

// paced is a full server.
func (b *bench) paced(via transport) error {
	game, floor, err := b.beside(stage{label: "paced", via: via, players: b.Players})
	if err != nil {
		return err
	}
	add := func(f figure) { f.Transport, f.Against = via, "floor"; b.results.add(f) }
	add(figure{Measure: "paced p99, unsaved", Unit: "ms", Value: game.p99(unsaved...), Basis: floor.p99(unsaved...), AtMost: 3})
	add(figure{Measure: "paced p99, saved", Unit: "ms", Value: game.p99(saved, step), Basis: floor.p99(unsaved...)})
	add(figure{Measure: "paced p90, unsaved", Unit: "ms", Value: game.latency(0.9, unsaved...), Basis: floor.latency(0.9, unsaved...)})
	add(figure{Measure: "paced p99, until a say is heard", Unit: "ms", Value: game.heardP99(), Basis: floor.heardP99()})
	add(figure{Measure: "memory a player", Unit: "KiB", Value: game.kibEach, Basis: floor.kibEach})
	add(figure{Measure: "CPU a command", Unit: "us", Value: game.microsEach, Basis: floor.microsEach})
	return nil
}

// memory is that of a small server, once the players have played for a while.
func (b *bench) memory(via transport) error {
	kibAllowed := map[transport]float64{telnetTransport: 35, sshTransport: 100}[via]
	st := stage{label: "memory", via: via, players: b.Players / 10}
	game, err := b.runPaced(st, b.Paced)
	b.results.add(figure{Measure: "memory a player, small server", Transport: via, Unit: "KiB", Value: game.kibEach, Basis: kibAllowed, Against: "allowed", AtMost: 1})
	if err != nil || via != telnetTransport {
		return err
	}
	st.label, st.compressed = "mccp2", true
	compressed, err := b.runPaced(st, b.Paced)
	b.results.add(figure{Measure: "memory a player, MCCP2", Transport: via, Unit: "KiB", Value: compressed.kibEach, Basis: game.kibEach, Against: "without"})
	return err
}
