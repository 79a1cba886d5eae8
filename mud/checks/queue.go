// Package checks is the queue in which players' adventures are checked and read. All
// of that work shares one core, and whatever is shortest goes first. Any goroutine but
// the world's may call it, and does the work itself when its turn comes.
package checks

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/solve"
	"barnmud/world/source"
)

// Refusal is a sentence for an author, that says why the queue did not do as they asked.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// ErrReplaced ends a check whose author has asked for another.
const ErrReplaced Refusal = "A newer check of yours has taken this one's place, as each author has one check at a time."

var (
	errFull    = Refusal(fmt.Sprintf("The queue of checks is at its limit of %d. Try again in a minute.", limit.WaitingChecks))
	errTooMany = Refusal(fmt.Sprintf("You are at the limit of %d checks and changes waiting at once. Try again in a moment.", limit.WaitingForAuthor))
)

// admin stands for whoever is under no author's limits.
const admin record.PlayerID = 0

// Queue is one server's.
type Queue struct {
	check func(name, text string, pause func() error) (source.Verdict, error)
	// takeTurn keeps long checks and long hints apart.
	takeTurn func(context.Context) (done func(), err error)
	// core is held by whatever is running, and long by the one check that may hold the
	// memory of a long search.
	core, long turnstile
	restUntil  atomic.Pointer[time.Time]

	mu      sync.Mutex
	authors map[record.PlayerID]*author
	// sweepAt is how many authors there must be before idle ones are forgotten.
	sweepAt int
	waiting int
	// verdicts has one at most for each author, the newest last.
	verdicts []keptVerdict
}

// textKey stands for a name and a text.
type textKey [sha256.Size]byte

type keptVerdict struct {
	by      record.PlayerID
	key     textKey
	verdict source.Verdict
}

// flight is a check that is waiting or running, as its author's other requests see it.
type flight struct {
	key textKey
	end context.CancelCauseFunc
	// verdict and err may be read once done is closed.
	done    chan struct{}
	verdict source.Verdict
	err     error
}

// New returns an empty queue.
func New() *Queue {
	return &Queue{check: source.CheckWork, takeTurn: solve.TakeTurn, authors: map[record.PlayerID]*author{}}
}

// Check returns the verdict on a text, which the caller must not change. It ends any check
// of another text by the same author. Author 0 is an admin, who has no pace and may have
// many checks at once.
func (q *Queue) Check(ctx context.Context, by record.PlayerID, name, text string) (source.Verdict, error) {
	if len(text) > limit.WorkBytes {
		// It is refused unread, which needs no turn.
		return q.check(name, text, nil)
	}
	key := textKey(sha256.Sum256([]byte(name + "\n" + text)))
	if verdict, found := q.kept(by, key); found {
		return verdict, nil
	}
	a, err := q.enter(by, (*author).paceCheck)
	if err != nil {
		return source.Verdict{}, err
	}
	defer q.leave(a)
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	own := &flight{key: key, end: end, done: make(chan struct{})}
	// An editor and a publish may ask for one text at once, and neither should end the other.
	for twin := q.begin(a, own); twin != nil; twin = q.begin(a, own) {
		select {
		case <-ctx.Done():
			return source.Verdict{}, context.Cause(ctx)
		case <-twin.done:
		}
		if twin.err == nil || errors.Is(twin.err, ErrReplaced) {
			return twin.verdict, twin.err
		}
	}
	j := &job{Queue: q, name: name, text: text, charge: func(spent time.Duration) { q.charge(a, spent) }}
	own.verdict, own.err = j.run(ctx)
	q.finish(by, a, own)
	return own.verdict, own.err
}

// Run does work that parses a text of some size, in its turn. A panic in it is an error.
func (q *Queue) Run(ctx context.Context, by record.PlayerID, bytes int, work func()) error {
	a, err := q.enter(by, func(a *author, now time.Time) error { return a.paceRead(now, bytes) })
	if err != nil {
		return err
	}
	defer q.leave(a)
	if err := q.core.enter(ctx, likelyTime(bytes)); err != nil {
		return err
	}
	defer q.core.leave()
	began := time.Now()
	err = guard(func() error { work(); return nil })
	q.charge(a, time.Since(began))
	return err
}

// guard makes an error of a panic, so that one author's file cannot stop the server.
func guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in reading an adventure: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// enter takes a place in the queue, if there is one and the author's pace allows.
func (q *Queue) enter(by record.PlayerID, pace func(*author, time.Time) error) (*author, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	a := q.author(by, now)
	switch {
	case q.waiting >= limit.WaitingChecks:
		return nil, errFull
	case a.waiting >= limit.WaitingForAuthor:
		return nil, errTooMany
	}
	if err := pace(a, now); err != nil {
		return nil, err
	}
	q.waiting++
	a.waiting++
	return a, nil
}

func (q *Queue) leave(a *author) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting--
	a.waiting--
}

func (q *Queue) charge(a *author, spent time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	a.time.take(time.Now(), spent.Seconds())
}

// begin makes a check its author's only one, or returns the one that has the same text.
func (q *Queue) begin(a *author, own *flight) (twin *flight) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if older := a.flight; older != nil && older.key == own.key {
		return older
	} else if older != nil {
		older.end(ErrReplaced)
	}
	a.flight = own
	return nil
}

// finish keeps a check's verdict, unless a newer check has replaced it.
func (q *Queue) finish(by record.PlayerID, a *author, own *flight) {
	q.mu.Lock()
	defer q.mu.Unlock()
	defer close(own.done)
	if a.flight != own {
		return
	}
	if a.flight = nil; own.err == nil {
		q.verdicts = append(slices.DeleteFunc(q.verdicts, func(v keptVerdict) bool { return v.by == by }), keptVerdict{by, own.key, own.verdict})
		q.verdicts = slices.Delete(q.verdicts, 0, max(len(q.verdicts)-limit.KeptVerdicts, 0))
	}
}

// kept returns an author's last verdict, if it is on the same text.
func (q *Queue) kept(by record.PlayerID, key textKey) (source.Verdict, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.IndexFunc(q.verdicts, func(v keptVerdict) bool { return v.by == by && v.key == key })
	if i < 0 {
		return source.Verdict{}, false
	}
	if a := q.authors[by]; a != nil && a.flight != nil {
		a.flight.end(ErrReplaced)
		a.flight = nil
	}
	return q.verdicts[i].verdict, true
}
