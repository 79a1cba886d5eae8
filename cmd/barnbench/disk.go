package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"barnmud/world/record"
)

// onDisk gives measure a function that commits one player's record.
func (b *bench) onDisk(measure func(commit func(n int) error) error) error {
	players := b.Players / 10
	db, err := b.prepareStore(stage{players: players}, b.safeRooms)
	if err != nil {
		return err
	}
	err = measure(func(n int) error {
		return db.Commit([]record.Change{record.PutCharacter{Character: new(b.character(n%players, b.safeRooms))}})
	})
	return errors.Join(err, db.Close())
}

// timeSingleCommit returns the median time to commit one record.
func (b *bench) timeSingleCommit() (time.Duration, error) {
	times := make([]time.Duration, 500)
	err := b.onDisk(func(commit func(int) error) (err error) {
		for n := 0; n < len(times) && err == nil; n++ {
			began := time.Now()
			err = commit(n)
			times[n] = time.Since(began)
		}
		return err
	})
	return quantile(times, 0.5), err
}

// pacedDisk finds the p99 that the disk's own stalls set for saved commands, with
// no server and no bots. Like a paced run it is an open loop, in which one commit
// takes all that came due before it began.
func (b *bench) pacedDisk() error {
	const gap = 4 * time.Millisecond
	fmt.Fprintf(os.Stderr, "run %d of %d: the disk alone\n", b.run, b.Runs)
	var waits []time.Duration
	err := b.onDisk(func(commit func(int) error) error {
		for due, end := time.Now(), time.Now().Add(b.Paced/2); due.Before(end); {
			time.Sleep(time.Until(due))
			began := time.Now()
			if err := errors.Join(commit(len(waits)), b.ctx.Err()); err != nil {
				return err
			}
			for ; !due.After(began); due = due.Add(gap) {
				waits = append(waits, time.Since(due))
			}
		}
		return nil
	})
	b.diskP99 = millis(quantile(waits, 0.99))
	b.results.add(figure{Measure: "paced p99, the disk alone", Transport: "-", Unit: "ms", Value: b.diskP99,
		Basis: millis(b.commit), Against: "one commit"})
	return err
}
