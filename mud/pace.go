package mud

import (
	"time"

	"golang.org/x/time/rate"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

func (s *Session) setPace() {
	if perSecond := s.server.commandRate; perSecond > 0 {
		s.commands = rate.NewLimiter(rate.Limit(perSecond), limit.CommandBurst)
		s.talk = rate.NewLimiter(limit.TalkRate, limit.TalkBurst)
	}
}

// keepPace waits until the line is within the limits on commands and talk.
func (s *Session) keepPace(text string) error {
	if s.commands == nil {
		return nil
	}
	now := time.Now()
	delay := s.commands.ReserveN(now, 1).DelayFrom(now)
	if world.IsTalk(text) {
		delay = max(delay, s.talk.ReserveN(now, 1).DelayFrom(now))
	}
	if delay == 0 {
		return nil
	}
	return s.sleep(delay)
}

func (s *Session) watchIdleness() {
	s.deadline.Stop()
	s.deadline = time.AfterFunc(limit.Idle, func() {
		s.outbox.dismiss("You have been idle for " + limit.SpellTime(limit.Idle) + ", so the mist takes you. All is saved.")
	})
	s.idleWarning = time.AfterFunc(limit.Idle-limit.IdleWarning, func() {
		s.outbox.post(msg.Text(msg.Danger, "You have been idle a long while. Type anything within "+limit.SpellTime(limit.IdleWarning)+" to stay."))
	})
}

func (s *Session) noteActivity() {
	s.deadline.Reset(limit.Idle)
	s.idleWarning.Reset(limit.Idle - limit.IdleWarning)
}
