package session

import (
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

func (s *Session) startLoginClock() {
	s.logInBy = time.Now().Add(limit.Login)
	s.deadline = time.AfterFunc(limit.Login, func() {
		s.link.Dismiss("You took more than " + limit.SpellTime(limit.Login) + " to log in. Connect again when you are ready.")
	})
}

// pauseLoginClock is for a wait that is the server's doing.
func (s *Session) pauseLoginClock() (resume func()) {
	if s.player != 0 || !s.deadline.Stop() {
		return func() {}
	}
	left := time.Until(s.logInBy)
	return func() {
		s.logInBy = time.Now().Add(left)
		s.deadline.Reset(left)
	}
}

func (s *Session) watchIdleness() {
	s.deadline.Stop()
	s.deadline = time.AfterFunc(limit.Idle, func() {
		s.link.Dismiss("You have been idle for " + limit.SpellTime(limit.Idle) + ", so the mist takes you. All is saved.")
	})
	s.idleWarning = time.AfterFunc(limit.Idle-limit.IdleWarning, func() {
		s.link.Post(msg.Text(msg.Danger, "You have been idle a long while. Type anything within "+limit.SpellTime(limit.IdleWarning)+" to stay."))
	})
}

func (s *Session) noteActivity() {
	s.deadline.Reset(limit.Idle)
	s.idleWarning.Reset(limit.Idle - limit.IdleWarning)
}
