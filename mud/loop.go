package mud

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/time/rate"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// loop is all that belongs to the world goroutine. It waits for no socket,
// disk or hash.
type loop struct {
	server    *Server
	dice      world.Dice
	world     *world.World
	listeners map[world.SessionID]*outbox
	commits   *committer
	waker     *waker
	// line is the command in hand, kept here so that stepping it allocates nothing.
	line world.Line
	// held are the outboxes to wake as their commits finish. Two commits at most are
	// waited for, so each has a list by its number's parity.
	held [2][]*outbox
	// warnings keeps a player who asks for a bad record from filling the log.
	warnings rate.Sometimes
	// reports are to be logged once their commits are on disk.
	reports []unloggedReport
	// broken is set by a panic, until the world has been rebuilt.
	broken bool
	// stopping is set once an admin's countdown has run out.
	stopping bool
}

// unloggedReport has none of the report's words, which the log must not hold.
type unloggedReport struct {
	commit world.Commit
	id     record.ReportID
	from   string
	lines  int
}

func newLoop(s *Server, dice world.Dice) *loop {
	return &loop{
		server: s, dice: dice, listeners: map[world.SessionID]*outbox{}, commits: newCommitter(s.store, s.observer), waker: newWaker(),
		warnings: rate.Sometimes{First: 10, Interval: time.Minute},
	}
}

func (l *loop) buildWorld() error {
	if err := l.server.store.FinishChores(); err != nil {
		return err
	}
	saved, err := store.Get(l.server.store, store.View.Saved)
	if err == nil {
		l.world, l.broken = world.New(l.server.atlas.Load(), saved, l.dice), false
		l.world.BuildNightsWith(l.server.nights.house)
		l.world.UseWorkshop(workshop{l.server})
		l.world.UseSite(l.server.site)
	}
	return err
}

func (l *loop) run(ctx context.Context) error {
	forget := time.NewTimer(0)
	defer forget.Stop()
	for stop := ctx.Done(); ; {
		var err error
		select {
		case r := <-l.server.inbox:
			// A stop hangs up on sessions, and their leaving must not break up their parties.
			if ctx.Err() == nil {
				l.waker.requests++
				l.handle(r)
			}
		case <-l.waker.due:
			l.waker.wakeSome()
		case result := <-l.commits.results:
			err = l.finishCommit(result)
		case <-l.commits.gap:
			l.commits.gap = nil
		case <-forget.C:
			forget.Reset(limit.ForgetEvery)
			l.handle(request{input: world.Forget{}})
		case <-stop:
			l.stopping = true
		}
		if err == nil && l.stopping {
			l.handle(request{input: world.Shutdown{}})
			return l.drain()
		}
		if err == nil && l.broken {
			err = l.rebuild()
		}
		if err != nil {
			return err
		}
		if l.commits.gap == nil {
			l.commits.start()
		}
	}
}

// handle serves one request. A panic discards all that the step would have
// said or saved.
func (l *loop) handle(r request) {
	if l.broken {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			l.broken = true
			if o := l.listeners[l.world.Entering()]; o != nil {
				o.Dismiss("The world cannot take your character in. Please tell the server's admin.")
			}
			l.server.log.Error("a step panicked; rebuilding the world from the store",
				"input", fmt.Sprintf("%T", r.input), "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	if r.call != nil {
		r.call(l)
		return
	}
	if r.input == nil {
		l.line, r.input = r.line, &l.line
	}
	l.step(r.input)
}

func (l *loop) step(in world.Input) {
	l.world.Synced(l.commits.done)
	effects := l.world.Step(time.Now(), l.commits.next.number, in)
	l.server.online.Store(int64(l.world.Online()))
	if atlas := l.world.Atlas(); atlas != l.server.Atlas() {
		l.server.atlas.Store(atlas)
	}
	l.deliver(effects.Say, l.commits.add(effects))
	if effects.Stop {
		l.stopping = true
		l.server.log.Info("stopping, as an admin ordered")
	}
	for _, change := range effects.Save {
		if c, ok := change.(record.AddReport); ok {
			l.reports = append(l.reports, unloggedReport{l.commits.next.number, c.Report.ID, c.Report.From, len(c.Talk)})
		}
	}
	for _, timer := range effects.Timers {
		time.AfterFunc(timer.After, func() { l.server.submit(request{input: timer.Input}) })
	}
	for _, job := range effects.Jobs {
		go l.server.runJob(job)
	}
}

// runJob hands a panic to the world goroutine, as whoever waits for the answer would
// otherwise wait for ever.
func (s *Server) runJob(job func() world.Input) {
	defer func() {
		if cause := recover(); cause != nil {
			fault := fmt.Sprint(cause, "\n", string(debug.Stack()))
			s.submit(request{call: func(*loop) { panic(fault) }})
		}
	}()
	s.submit(request{input: job()})
}

// deliver queues a step's messages, to be shown once the given commit is on disk.
func (l *loop) deliver(deliveries []world.Delivery, until world.Commit) {
	for room := leastHandful; len(deliveries) > 0; {
		to, run := deliveries[0].To, 1
		for run < len(deliveries) && deliveries[run].To == to {
			run++
		}
		if o := l.listeners[to]; o != nil {
			_, isAnswer := deliveries[run-1].Message.(msg.Prompt)
			switch due := o.deliver(deliveries[:run], until); {
			case due && (isAnswer || room > 0):
				o.wakeUp()
				room -= o.weight()
			case due:
				l.waker.add(o)
			}
			if until != notHeld {
				l.held[until%2] = append(l.held[until%2], o)
			}
		}
		deliveries = deliveries[run:]
	}
}

// wakeWhenSaved wakes an outbox of no session once all changes so far are on disk.
func (l *loop) wakeWhenSaved(o *outbox) {
	until := l.commits.awaited(l.commits.next.number)
	if o.deliver([]world.Delivery{{Message: msg.Line{}}}, until) {
		o.wakeUp()
	} else {
		l.held[until%2] = append(l.held[until%2], o)
	}
}

// finishCommit lets go of what waited for a commit, and steps the answers to its reads.
func (l *loop) finishCommit(result commitResult) error {
	l.commits.busy, l.commits.done = false, result.number
	if result.saveErr != nil {
		return result.saveErr
	}
	for ; len(l.reports) > 0 && l.reports[0].commit <= result.number; l.reports = l.reports[1:] {
		r := l.reports[0]
		l.server.log.Warn("a report has come", "report", r.id, "player", r.from, "lines", r.lines)
	}
	held := &l.held[result.number%2]
	for _, o := range *held {
		o.release(result.number)
	}
	clear(*held)
	*held = (*held)[:0]
	if result.unreadable != nil {
		l.warnings.Do(func() {
			l.server.log.Error("cannot read a record; run 'barnmud admin check'", "cause", result.unreadable)
		})
	}
	if result.readErr != nil {
		return result.readErr
	}
	for _, answer := range result.answers {
		l.handle(request{input: answer})
	}
	return nil
}

// drain waits until everything is saved.
func (l *loop) drain() error {
	for l.commits.start(); l.commits.busy; l.commits.start() {
		if err := l.finishCommit(<-l.commits.results); err != nil {
			return err
		}
	}
	return nil
}

// rebuild replaces a world that a panic may have left half changed with one
// made as at start-up, and has every session join it afresh.
func (l *loop) rebuild() error {
	if err := l.drain(); err != nil {
		return err
	}
	stop := l.world.PlannedStop()
	if err := l.buildWorld(); err != nil {
		return errors.Join(errors.New("cannot rebuild the world"), err)
	}
	if stop != nil {
		l.step(*stop)
	}
	for id, o := range l.listeners {
		o.Post(Rejoin{})
		delete(l.listeners, id)
	}
	return nil
}

// listen and unlisten start and end a session's deliveries.
func (l *loop) listen(id world.SessionID, o *outbox, join world.Input) {
	l.listeners[id] = o
	l.step(join)
}

func (l *loop) unlisten(id world.SessionID) {
	delete(l.listeners, id)
	l.step(world.Leave{Session: id})
}
