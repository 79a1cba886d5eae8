package session

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"barnmud/world/limit"
	"barnmud/world/record"
)

// pace is what one player has left of each limit on speed.
type pace struct {
	commands, talk, completions *rate.Limiter
	used                        time.Time
}

// paces holds the limits by player, so that connecting again wins nothing.
type paces struct {
	// commandRate is 0 if there are no limits.
	commandRate rate.Limit

	mu       sync.Mutex
	byPlayer map[record.PlayerID]*pace
	swept    time.Time
}

// of is called with the lock held. It forgets only paces that are as good as new.
func (all *paces) of(player record.PlayerID, now time.Time) *pace {
	if now.Sub(all.swept) >= limit.PaceMemory {
		maps.DeleteFunc(all.byPlayer, func(_ record.PlayerID, p *pace) bool {
			// Commands alone can be set so slow as to need longer.
			return now.Sub(p.used) >= limit.PaceMemory && p.commands.TokensAt(now) >= limit.CommandBurst
		})
		all.swept = now
	}
	p := all.byPlayer[player]
	if p == nil {
		p = &pace{
			commands:    rate.NewLimiter(all.commandRate, limit.CommandBurst),
			talk:        rate.NewLimiter(limit.TalkRate, limit.TalkBurst),
			completions: rate.NewLimiter(limit.CompletionRate, limit.CompletionBurst),
		}
		all.byPlayer[player] = p
	}
	p.used = now
	return p
}

// takeCommand counts a command, or returns how long it is too early by. One that is
// too early counts for nothing, so a session that ends while it waits leaves no debt.
func (all *paces) takeCommand(player record.PlayerID, talks bool) (early time.Duration) {
	if all.commandRate == 0 {
		return 0
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	now := time.Now()
	p := all.of(player, now)
	if early = untilToken(p.commands, now); talks {
		early = max(early, untilToken(p.talk, now))
	}
	if early == 0 {
		if p.commands.ReserveN(now, 1); talks {
			p.talk.ReserveN(now, 1)
		}
	}
	return early
}

func untilToken(l *rate.Limiter, now time.Time) time.Duration {
	return time.Duration(max(0, 1-l.TokensAt(now)) / float64(l.Limit()) * float64(time.Second))
}

// takeCompletion counts a Tab, or reports false if it is too early.
func (all *paces) takeCompletion(player record.PlayerID) bool {
	if all.commandRate == 0 {
		return true
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	now := time.Now()
	return all.of(player, now).completions.AllowN(now, 1)
}

// keepPace waits until a command is within the limits on commands and talk.
func (s *Session) keepPace(talks bool) error {
	for {
		early := s.host.paces.takeCommand(s.player, talks)
		if early == 0 {
			return nil
		}
		due, cancel := context.WithTimeout(context.Background(), early)
		err := s.waitFor(due.Done())
		if cancel(); err != nil {
			return err
		}
	}
}
