package checks

import (
	"context"
	"errors"
	"runtime"
	"time"

	"barnmud/world/limit"
	"barnmud/world/source"
)

// job is one check. Nobody knows how long it will take, so it is made in attempts, each
// allowed several times as long as the last. One that outlasts its allowance while a
// shorter waits is given up, and so a check that waits holds no memory but its text.
type job struct {
	*Queue
	name, text string
	charge     func(time.Duration)

	// allowed is what this attempt may spend. It has spent so much up to since, and its
	// author has been charged some of that.
	allowed, spent, charged time.Duration
	since                   time.Time
	running                 bool
}

const (
	// growth keeps the attempts that are given up to a fraction of the last.
	growth = 6
	// breath is how long a check runs before it looks up.
	breath = 100 * time.Microsecond
	// heavy is long enough for an attempt to leave tens of MiB behind.
	heavy = 100 * time.Millisecond
)

var errOutlasted = errors.New("the attempt has outlasted its allowance")

// likelyTime is about what a sound file of some size takes to read.
func likelyTime(bytes int) time.Duration { return time.Duration(bytes) * 400 * time.Nanosecond }

func (j *job) run(ctx context.Context) (source.Verdict, error) {
	j.allowed = limit.QuickCheck
	verdict, err := j.attempt(ctx, likelyTime(len(j.text)), j.pauseQuick)
	for errors.Is(err, errOutlasted) {
		j.allowed = growth * j.spent
		verdict, err = j.attemptLong(ctx)
	}
	return verdict, err
}

func (j *job) attemptLong(ctx context.Context) (source.Verdict, error) {
	if err := j.long.enter(ctx, j.allowed); err != nil {
		return source.Verdict{}, err
	}
	defer j.long.leave()
	done, err := j.takeTurn(ctx)
	if err != nil {
		return source.Verdict{}, context.Cause(ctx)
	}
	defer done()
	verdict, err := j.attempt(ctx, limit.QuickCheck, j.pauseLong)
	if j.spent > heavy {
		// The next search is to reuse this one's memory, and not add to it.
		j.collect()
	}
	return verdict, err
}

func (j *job) attempt(ctx context.Context, length time.Duration, pause func(context.Context) error) (verdict source.Verdict, err error) {
	j.spent, j.charged = 0, 0
	if err := j.resume(ctx, length); err != nil {
		return verdict, err
	}
	defer j.suspend()
	err = guard(func() (err error) {
		verdict, err = j.check(j.name, j.text, func() error {
			if time.Since(j.since) < breath {
				return nil
			}
			j.count()
			// The players' goroutines may be waiting for this processor.
			runtime.Gosched()
			j.collectEarly()
			if j.since = time.Now(); ctx.Err() != nil {
				return context.Cause(ctx)
			}
			return pause(ctx)
		})
		return err
	})
	return verdict, err
}

func (j *job) resume(ctx context.Context, length time.Duration) error {
	err := j.core.enter(ctx, length)
	j.running, j.since = err == nil, time.Now()
	return err
}

func (j *job) suspend() {
	if j.running {
		j.count()
		j.charge(j.spent - j.charged)
		j.running, j.charged = false, j.spent
		j.core.leave()
	}
}

// count adds the time since the last pause, but no more than this text could have taken.
// The rest went to others, and a busy machine must not make a short check pass for a long one.
func (j *job) count() { j.spent += min(time.Since(j.since), time.Millisecond+likelyTime(len(j.text))) }

func (j *job) outlasted() bool { return j.spent > j.allowed }

// pauseQuick keeps the core, as any number of checks may be at their first attempt.
func (j *job) pauseQuick(context.Context) error {
	if j.outlasted() {
		return errOutlasted
	}
	return nil
}

// pauseLong lends the core to first attempts and reads, and rests after a collection.
func (j *job) pauseLong(ctx context.Context) error {
	if j.outlasted() && j.long.wantedBefore(j.allowed) {
		return errOutlasted
	}
	if j.restLeft() <= 0 && !j.core.wantedBefore(limit.QuickCheck) {
		return nil
	}
	j.suspend()
	select {
	case <-time.After(j.restLeft()):
	case <-ctx.Done():
	}
	return j.resume(ctx, limit.QuickCheck)
}
