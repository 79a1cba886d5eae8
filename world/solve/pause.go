package solve

import (
	"context"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// longSearch is held for each search that may be long, so that all the hints and checks
// in the process take one core and one search's memory between them.
var longSearch = make(chan struct{}, 1)

// TakeTurn waits until no long search is running, and keeps hints from starting one
// until done is called.
func TakeTurn(ctx context.Context) (done func(), err error) {
	select {
	case longSearch <- struct{}{}:
		return func() { <-longSearch }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// meter calls pause as a search goes on.
type meter struct {
	pause func() error
	due   int
}

// halt carries the error of a pause out of a search, which has no use for half an answer.
type halt struct{ err error }

// spend counts work towards the next pause. A nil meter never pauses.
func (m *meter) spend(steps int) {
	if m != nil {
		if m.due -= steps; m.due < 0 {
			m.rest()
		}
	}
}

func (m *meter) rest() {
	m.due = limit.PauseSteps
	if err := m.pause(); err != nil {
		panic(halt{err})
	}
}

// ProveSlowly is Prove, but it calls pause often, and ends with its error. The proof has
// no Guide.
func ProveSlowly(a *atlas.Adventure, pause func() error) (proof Proof, err error) {
	defer func() {
		cause := recover()
		if stop, halted := cause.(halt); halted {
			err = stop.err
		} else if cause != nil {
			panic(cause)
		}
	}()
	g := newGame(a)
	g.meter = &meter{pause: pause}
	proof = g.prove(usual, func() {})
	proof.Guide = nil
	return proof, nil
}
