package studio

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"barnmud/world/limit"
	"barnmud/world/record"
)

// savePaces holds the limit on saving by author, so that connecting again wins nothing.
type savePaces struct {
	mu       sync.Mutex
	byAuthor map[record.PlayerID]*rate.Limiter
	swept    time.Time
	// large is everyone's.
	large *rate.Limiter
}

func newSavePaces() *savePaces {
	return &savePaces{byAuthor: map[record.PlayerID]*rate.Limiter{}, large: rate.NewLimiter(limit.LargeSaveBytesPerSecond, limit.WorkBytes)}
}

// wait returns when a save may be made. Large ones are spaced out, as players wait for
// the commit that holds one. A save goes on if its client has gone, so that it is not lost.
func (p *savePaces) wait(author record.PlayerID, bytes int) error {
	if err := p.take(author, bytes); err != nil || bytes < limit.DraftSaveBytes {
		return err
	}
	turn := p.large.ReserveN(time.Now(), min(bytes, limit.WorkBytes))
	if turn.Delay() > limit.LargeSaveWait {
		turn.Cancel()
		return ErrTooFast
	}
	time.Sleep(turn.Delay())
	return nil
}

func (p *savePaces) take(author record.PlayerID, bytes int) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if now.Sub(p.swept) >= limit.PaceMemory {
		maps.DeleteFunc(p.byAuthor, func(_ record.PlayerID, l *rate.Limiter) bool { return l.TokensAt(now) >= limit.DraftSaveBurst })
		p.swept = now
	}
	if p.byAuthor[author] == nil {
		p.byAuthor[author] = rate.NewLimiter(limit.DraftSaves, limit.DraftSaveBurst)
	}
	if !p.byAuthor[author].AllowN(now, 1+bytes/limit.DraftSaveBytes) {
		return ErrTooFast
	}
	return nil
}
