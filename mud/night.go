package mud

import (
	"crypto/hmac"
	"crypto/sha256"
	"log/slog"
	"maps"
	"sync"
	"time"

	"barnmud/store"
	"barnmud/world/atlas"
	"barnmud/world/generate"
	"barnmud/world/record"
)

// nightHouses builds each night's house once, for the world and the public page alike.
type nightHouses struct {
	store *store.Store
	log   *slog.Logger

	mu    sync.Mutex
	built map[record.Day]*atlas.Adventure
}

// house makes its seed from the date and a secret of the store's, so that nobody can
// build it ahead of time, or ask a solver for the way.
func (n *nightHouses) house(day record.Day) (*atlas.Adventure, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if a := n.built[day]; a != nil {
		return a, nil
	}
	secret, err := n.store.Secret("nights")
	if err != nil {
		n.log.Error("cannot build the night's house", "cause", store.WithRemedy(err).Error())
		return nil, err
	}
	name := record.NightName(day)
	seed := hmac.New(sha256.New, secret)
	seed.Write([]byte(name))
	maps.DeleteFunc(n.built, func(other record.Day, _ *atlas.Adventure) bool { return other < day && !record.IsNightKept(other, day) })
	n.built[day] = generate.Adventure([sha256.Size]byte(seed.Sum(nil)), name)
	return n.built[day], nil
}

// NightPage is a nightly house's boards, as anyone may see them. A lost run's Score is 0.
type NightPage struct {
	// Night is 00:00 UTC of its day. Earlier and Later are zero if there is no such page.
	Night, Earlier, Later time.Time
	Title                 string
	Par                   int

	FirstRuns, Parties []record.Placing
	// Streaks are known only as they stand now, so an earlier night has none.
	Streaks []record.Placing
}

// Night reads the page of the night that an instant lies in, or returns ErrNoSuchPage.
func (s *Server) Night(at time.Time) (NightPage, error) {
	day, today := record.DayOf(at), record.DayOf(time.Now())
	if a := s.Atlas(); !a.Tonight || !record.IsNightKept(day, today) {
		return NightPage{}, ErrNoSuchPage
	}
	house, err := s.nights.house(day)
	if err != nil {
		return NightPage{}, err
	}
	page := NightPage{Night: day.Start(), Title: house.Title, Par: house.Par}
	if day < today {
		page.Later = (day + 1).Start()
	}
	if record.IsNightKept(day-1, today) {
		page.Earlier = (day - 1).Start()
	}
	err = s.store.View(func(v store.View) error {
		boards, err := v.Finishes(house.Name)
		if page.FirstRuns, page.Parties = boards.FirstRuns, boards.Parties; err == nil && day == today {
			page.Streaks, err = v.Streaks()
		}
		return err
	})
	return page, err
}
