package world

import (
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// after runs then in a step of its own, once the delay has passed.
func (k *kernel) after(delay time.Duration, then func()) {
	k.effects.Timers = append(k.effects.Timers, Timer{delay, resumption{k, then}})
}

// compute runs work that may take long, and then gives its answer to then in a step of its
// own. The work runs on another goroutine, so it must not touch the world.
func compute[T any](k *kernel, work func() T, then func(T)) {
	k.effects.Jobs = append(k.effects.Jobs, func() Input {
		answer := work()
		return resumption{k, func() { then(answer) }}
	})
}

// whenSaved runs then once all that has changed so far is on disk.
func (k *kernel) whenSaved(then func()) {
	read(k, func(Reader) (struct{}, error) { return struct{}{}, nil }, func(struct{}, bool) { then() })
}

// inSlices calls visit for each of the players who is still there, a few to a
// commit, so that work on a whole crowd holds up nobody. It then calls done.
func (k *kernel) inSlices(players []*player, visit func(*player), done func()) {
	slice := players[:min(len(players), limit.PlayersPerStep)]
	for _, p := range slice {
		if !p.gone {
			visit(p)
		}
	}
	if len(slice) == len(players) {
		done()
		return
	}
	k.whenSaved(func() { k.inSlices(players[len(slice):], visit, done) })
}

// suspend keeps back p's prompt, and so p's next line, until the function that
// it returns is called. That reports whether p is still there.
func (k *kernel) suspend(p *player) (resume func() bool) {
	p.waits++
	return func() bool {
		p.waits--
		// An admin may have changed p meanwhile, with no word to hold p's outbox back.
		k.reveal(p.savedIn)
		k.touch(p)
		return !p.gone
	}
}

// pause makes p, and nobody else, wait before then runs.
func (k *kernel) pause(p *player, delay time.Duration, then func()) {
	resume := k.suspend(p)
	k.after(delay, func() {
		if resume() {
			then()
		}
	})
}

// whenAnswered runs then once p's command has said all that it has to say.
func (k *kernel) whenAnswered(p *player, then func()) { p.afterwards = then }

// resumption is the rest of something that an earlier step began: a timer's
// end, or the answer of a read or a job.
type resumption struct {
	kernel *kernel
	run    func()
}

func (r resumption) apply(w *World) {
	// A world rebuilt after a panic owes nothing to the one before it.
	if r.kernel == &w.kernel {
		r.run()
	}
}

// read runs query on the store, and then gives its answer to then in a step of
// its own, with ok false if a record could not be read. The query runs on another
// goroutine, so it must not touch the world.
func read[T any](k *kernel, query func(Reader) (T, error), then func(answer T, ok bool)) {
	k.effects.Reads = append(k.effects.Reads, func(r Reader) (Input, error) {
		answer, err := query(r)
		return resumption{k, func() { then(answer, err == nil) }}, err
	})
}

const unreadableNotice = "The server cannot read that record. Please tell its admin."

// readFor is a read that p waits for.
func readFor[T any](k *kernel, p *player, query func(Reader) (T, error), then func(T)) {
	resume := k.suspend(p)
	read(k, query, func(answer T, ok bool) {
		switch {
		case !resume():
		case !ok:
			k.say(p, msg.Text(msg.Danger, unreadableNotice))
		default:
			then(answer)
		}
	})
}
