package world

import "time"

// resumption is the rest of something that an earlier step began: a timer's
// end or a read's answer.
type resumption struct {
	world *World
	run   func()
}

func (r resumption) apply(w *World) {
	// A world rebuilt after a panic owes nothing to the one before it.
	if r.world == w {
		r.run()
	}
}

// after runs then in a step of its own, once the delay has passed.
func (w *World) after(delay time.Duration, then func()) {
	w.effects.Timers = append(w.effects.Timers, Timer{delay, resumption{w, then}})
}

// read runs query on the store, and then gives its answer to then in a step of
// its own. The query runs on another goroutine, so it must not touch the world.
func read[T any](w *World, query func(Archive) (T, error), then func(T)) {
	w.effects.Reads = append(w.effects.Reads, func(archive Archive) (Input, error) {
		answer, err := query(archive)
		return resumption{w, func() { then(answer) }}, err
	})
}

// suspend keeps back p's prompt, and so p's next line, until the function that
// it returns is called. That reports whether p is still there.
func (w *World) suspend(p *player) (resume func() bool) {
	p.waits++
	return func() bool {
		p.waits--
		w.touch(p)
		return !p.gone
	}
}

// pause makes p, and nobody else, wait before then runs.
func (w *World) pause(p *player, delay time.Duration, then func()) {
	resume := w.suspend(p)
	w.after(delay, func() {
		if resume() {
			then()
		}
	})
}

// whenAnswered runs then once p's command has said all that it has to say.
func (w *World) whenAnswered(p *player, then func()) { p.afterwards = then }

// readFor is a read that p waits for.
func readFor[T any](w *World, p *player, query func(Archive) (T, error), then func(T)) {
	resume := w.suspend(p)
	read(w, query, func(answer T) {
		if resume() {
			then(answer)
		}
	})
}
