package checks

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/source"
)

// rig is a queue in a bubble of made-up time, whose texts begin with how long they take.
type rig struct {
	*Queue
	t *testing.T
	// begun counts attempts, running those on the core, and holding those that have
	// outlasted a first one.
	begun, running, holding atomic.Int32
}

func inRig(t *testing.T, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{Queue: New(), t: t}
		r.check = r.pretend
		// Waiting on the solver's own turn would stop the bubble's clock.
		r.takeTurn = func(context.Context) (func(), error) { return func() {}, nil }
		test(t, r)
		if r.waiting != 0 || r.core.held || r.long.held {
			t.Errorf("the queue is not empty: %+v", r.Queue)
		}
	})
}

func (r *rig) pretend(_, text string, pause func() error) (source.Verdict, error) {
	r.begun.Add(1)
	word, _, _ := strings.Cut(text, " ")
	length, err := time.ParseDuration(word)
	if err != nil {
		panic(err)
	}
	const step = time.Millisecond
	if strings.HasSuffix(text, "stalled") {
		r.work(time.Second)
	}
	for spent := step; spent <= length; spent += step {
		r.work(step)
		if err := pause(); err != nil {
			return source.Verdict{}, err
		}
		if spent == 2*limit.QuickCheck {
			defer r.holding.Add(-1)
			if r.holding.Add(1) > 1 {
				r.t.Error("two long searches hold memory")
			}
		}
	}
	return source.Verdict{Title: text}, nil
}

func (r *rig) work(length time.Duration) {
	defer r.running.Add(-1)
	if r.running.Add(1) > 1 {
		r.t.Error("two are running at once")
	}
	time.Sleep(length)
}

// ask returns the error of a check, or else makes sure of its verdict.
func (r *rig) ask(ctx context.Context, by record.PlayerID, text string) error {
	v, err := r.Check(ctx, by, "moon", text)
	if err == nil && v.Title != text {
		r.t.Errorf("%q got the verdict on %q", text, v.Title)
	}
	return err
}

// start asks in the background.
func (r *rig) start(ctx context.Context, by record.PlayerID, text string) <-chan error {
	answer := make(chan error, 1)
	go func() { answer <- r.ask(ctx, by, text) }()
	synctest.Wait()
	return answer
}

func want(t *testing.T, got, wanted error) {
	t.Helper()
	if !errors.Is(got, wanted) {
		t.Errorf("got %v, want %v", got, wanted)
	}
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if refusal, ok := errors.AsType[Refusal](err); !ok || !strings.Contains(string(refusal), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestShortChecksGoAheadOfThirtyLongOnes(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		began := time.Now()
		var worst sync.WaitGroup
		for i := range 30 {
			worst.Go(func() { want(t, r.ask(t.Context(), record.PlayerID(i+1), "3s "+strings.Repeat("a", 2000)), nil) })
		}
		synctest.Wait()
		within := func(most time.Duration, ask func() error) {
			t.Helper()
			asked := time.Now()
			if want(t, ask(), nil); time.Since(asked) > most {
				t.Errorf("at %v, it took %v", asked.Sub(began), time.Since(asked))
			}
		}
		for i := range 10 {
			within(50*time.Millisecond, func() error { return r.ask(t.Context(), 99, fmt.Sprint("5ms ", i)) })
			within(50*time.Millisecond, func() error { return r.Run(t.Context(), 99, 1000, func() { r.work(time.Millisecond) }) })
			time.Sleep(5 * time.Second)
			within(4*time.Second, func() error { return r.ask(t.Context(), 99, fmt.Sprint("100ms ", i)) })
		}
		if worst.Wait(); time.Since(began) > 140*time.Second {
			t.Errorf("90 s of checks took %v", time.Since(began))
		}
	})
}

func TestAStallDoesNotMakeAShortCheckLong(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		if want(t, r.ask(t.Context(), 1, "5ms stalled"), nil); r.begun.Load() != 1 {
			t.Errorf("it took %d attempts", r.begun.Load())
		}
	})
}

func TestALongCheckEndsInAStreamOfShorterOnes(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
		var stream sync.WaitGroup
		for i := range 20 {
			stream.Go(func() {
				for n := 0; ctx.Err() == nil; n++ {
					_ = r.ask(ctx, record.PlayerID(i+2), fmt.Sprint([]string{"20ms ", "60ms "}[i%2], n))
					time.Sleep(time.Second)
				}
			})
		}
		want(t, r.ask(ctx, 1, "2s"), nil)
		stop()
		stream.Wait()
	})
}

func TestANewerCheckEndsTheOlder(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		want(t, r.ask(t.Context(), 1, "5ms"), nil)
		// The first is remembered, and the second is not.
		for _, newer := range []string{"5ms", "10ms"} {
			older := r.start(t.Context(), 1, "1h")
			time.Sleep(time.Second)
			want(t, r.ask(t.Context(), 1, newer), nil)
			want(t, <-older, ErrReplaced)
		}
		first, second := r.start(t.Context(), admin, "1s"), r.start(t.Context(), admin, "2s")
		want(t, errors.Join(<-first, <-second), nil)
	})
}

func TestOneTextIsCheckedOnce(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		editor, publish := r.start(t.Context(), 1, "20ms"), r.start(t.Context(), 1, "20ms")
		want(t, errors.Join(<-editor, <-publish), nil)
		for range 10 * limit.CheckBurst {
			want(t, r.ask(t.Context(), 1, "20ms"), nil)
		}
		if _, err := r.Check(t.Context(), 1, "sun", "20ms"); err != nil || r.begun.Load() != 2 {
			t.Errorf("two names took %d attempts: %v", r.begun.Load(), err)
		}
	})
}

func TestACheckOutlivesItsTwin(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		tab, closeTab := context.WithCancel(t.Context())
		editor, publish := r.start(tab, 1, "1s"), r.start(t.Context(), 1, "1s")
		closeTab()
		want(t, <-editor, context.Canceled)
		want(t, <-publish, nil)
	})
}

func TestAWaitEndsWithItsContextAndTheQueueIsBounded(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		ctx, stop := context.WithCancel(t.Context())
		var all sync.WaitGroup
		for range limit.WaitingForAuthor {
			all.Go(func() { want(t, r.ask(ctx, 1, "1h"), context.Canceled) })
		}
		synctest.Wait()
		wantRefusal(t, r.Run(ctx, 1, 1, func() {}), "limit of 8")
		for i := range limit.WaitingChecks - limit.WaitingForAuthor {
			all.Go(func() { want(t, r.ask(ctx, record.PlayerID(i+2), "1h"), context.Canceled) })
		}
		time.Sleep(time.Second)
		wantRefusal(t, r.ask(ctx, admin, "5ms"), "limit of 200")
		stop()
		all.Wait()
		want(t, r.Run(ctx, 1, 1, func() { t.Error("it ran") }), context.Canceled)
	})
}

func TestThePaceSuitsAnEditorAndNamesItself(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		for i := range 1000 {
			want(t, errors.Join(r.ask(t.Context(), 1, fmt.Sprint("10ms ", i)), r.Run(t.Context(), 1, 20_000, func() {})), nil)
			time.Sleep(250 * time.Millisecond)
		}
		until := func(ask func(n int) error) error {
			for n := range 1000 {
				if err := ask(n); err != nil {
					return err
				}
			}
			return nil
		}
		wantRefusal(t, until(func(n int) error { return r.ask(t.Context(), 2, fmt.Sprint("0s ", n)) }), "40 checks in a burst and then 4 a second. Try again in a second.")
		wantRefusal(t, until(func(int) error { return r.Run(t.Context(), 3, limit.WorkBytes, func() {}) }), "512 KiB")
		want(t, until(func(n int) error { return r.ask(t.Context(), admin, fmt.Sprint("0s ", n)) }), nil)

		want(t, r.ask(t.Context(), 4, "25s"), nil)
		wantRefusal(t, r.ask(t.Context(), 4, "5ms"), "20 seconds of checking a minute. Try again in 15 seconds.")
		want(t, r.Run(t.Context(), 4, 1000, func() {}), nil)
		time.Sleep(15 * time.Second)
		want(t, r.ask(t.Context(), 4, "5ms"), nil)
	})
}

func TestAPanicIsOneAuthorsError(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		other := r.start(t.Context(), 2, "1s")
		for _, err := range []error{r.ask(t.Context(), 1, "boom"), r.Run(t.Context(), 1, 1, func() { panic("boom") })} {
			if _, refused := errors.AsType[Refusal](err); refused || !strings.Contains(fmt.Sprint(err), "boom") {
				t.Errorf("got %v", err)
			}
		}
		want(t, errors.Join(<-other, r.ask(t.Context(), 1, "5ms")), nil)
	})
}

func TestIdleAuthorsAreForgotten(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		for i := range 2000 {
			want(t, r.ask(t.Context(), record.PlayerID(i+1), "0s"), nil)
			time.Sleep(time.Second)
		}
		if len(r.authors) > 10 || len(r.verdicts) > limit.KeptVerdicts {
			t.Errorf("it keeps %d authors and %d verdicts", len(r.authors), len(r.verdicts))
		}
	})
}

func TestOnlyLongChecksWaitForALongHint(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.takeTurn = func(ctx context.Context) (func(), error) {
			<-ctx.Done()
			return nil, ctx.Err()
		}
		long := r.start(t.Context(), 1, "1s")
		time.Sleep(time.Minute)
		want(t, r.ask(t.Context(), 1, "5ms"), nil)
		want(t, <-long, ErrReplaced)
	})
}

func TestARealCheck(t *testing.T) {
	for text, summary := range map[string]string{
		"adventure: A\ngoal: {}\nrooms:\n- {title: R, items: [a, b]}\n": "winnable, par 2",
		strings.Repeat("a", limit.WorkBytes+1):                          "1 mistake to mend",
	} {
		if v, err := New().Check(t.Context(), 1, "moon", text); err != nil || v.Summary() != summary {
			t.Errorf("got %+v, %v", v, err)
		}
	}
}
