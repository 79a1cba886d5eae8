package world

import (
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// stops counts down to an end of the server that an admin has ordered. It is never saved,
// as any other end would do as well.
type stops struct {
	*kernel
	plan *StopPlan
}

// StopPlan is when the server is to stop. As an Input it hands a countdown on to a new world.
type StopPlan struct {
	At     time.Time
	Reason string
}

func (in StopPlan) apply(w *World) { w.stops.begin(in) }

// PlannedStop returns nil if there is no countdown.
func (w *World) PlannedStop() *StopPlan { return w.stops.plan }

// Stop starts a countdown, in the place of any other.
type Stop struct {
	In     time.Duration
	Reason string
}

func (d Stop) carryOut(o admin) {
	o.stops.begin(StopPlan{o.now.Add(max(d.In, limit.ShortestStop)), d.Reason})
	o.notifyAll(o.stops.warning())
	o.done("stop", o.stops.sentence())
}

// CancelStop calls a countdown off.
type CancelStop struct{}

func (CancelStop) carryOut(o admin) {
	if o.stops.plan == nil {
		o.fail("no stop has been ordered")
		return
	}
	o.stops.plan = nil
	o.notifyAll(msg.Text(msg.Question, "The server is not stopping after all."))
	o.done("stop", "Called off the stop.")
}

func (s *stops) begin(plan StopPlan) {
	s.plan = &plan
	s.awaitWarning(s.plan)
}

// stopWarnings are how long before a stop everyone is told of it again.
var stopWarnings = []time.Duration{
	time.Hour, 30 * time.Minute, 15 * time.Minute, 5 * time.Minute, 2 * time.Minute, time.Minute, 30 * time.Second, 10 * time.Second,
}

func (s *stops) awaitWarning(plan *StopPlan) {
	left, next := plan.At.Sub(s.now), time.Duration(0)
	for _, warning := range stopWarnings {
		// One that would come hard on the heels of the last is left out.
		if next == 0 && warning+warning/4 < left {
			next = warning
		}
	}
	s.after(left-next, func() {
		switch {
		case s.plan != plan:
		case next == 0:
			s.effects.Stop = true
		default:
			s.notifyAll(s.warning())
			s.awaitWarning(plan)
		}
	})
}

func (s *stops) warning() msg.Message {
	return msg.Text(msg.Danger, s.sentence()+" Nothing will be lost.")
}

func (s *stops) sentence() string {
	return "The server will stop " + inTime(s.plan.At.Sub(s.now)) + record.Sanction{Reason: s.plan.Reason}.Term() + "."
}

func inTime(left time.Duration) string {
	switch seconds := int(left.Round(time.Second) / time.Second); {
	case seconds <= 1:
		return "now"
	case seconds < 60 || seconds < 120 && seconds%60 != 0:
		return "in " + counted(seconds, "second", "seconds")
	case seconds <= 2*3600:
		return "in " + limit.SpellTime(left.Round(time.Minute))
	}
	return "in " + counted(int(left.Round(time.Hour)/time.Hour), "hour", "hours")
}
