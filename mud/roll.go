package mud

import (
	"errors"
	"time"

	"barnmud/store"
	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// ErrNoSuchPage is for a page that lies outside the roll, or outside a search.
var ErrNoSuchPage = errors.New("no such page")

// SoulID lets a door name a soul, as no door may import the rules.
type SoulID = record.SoulID

// RollQuery picks a page of the roll. A soul's id keeps its place while others
// die, as a page's number does not.
type RollQuery struct {
	// Name, if set, asks for the souls whose names start with it, beginning with
	// the soul From unless that is 0.
	Name string
	From record.SoulID
	// Otherwise the page is the one just before or after a soul, if either is
	// set, or else goes by its number, from 1 at the newest.
	Before, After *record.SoulID
	Page          int
}

// PublicRoll is a page of the roll, and the boards, as anyone may see them.
type PublicRoll struct {
	Lives record.SoulID
	// Newest and Oldest are the ends of a page that is no search.
	Newest, Oldest record.SoulID
	// NextMatch is the soul from which a search goes on, or 0.
	NextMatch record.SoulID
	Souls     []PublicSoul
	Boards    []record.Ranking
}

// PublicSoul is a soul without what an admin has hidden.
type PublicSoul struct {
	Name, Fate, LastWords, ReleasedBy string
	Lost                              time.Time
	Treasures                         int
}

// PublicRoll reads a page. With ErrNoSuchPage it still gives the boards.
func (s *Server) PublicRoll(q RollQuery) (roll PublicRoll, err error) {
	err = s.store.View(func(v store.View) (err error) {
		roll.Lives = v.LastSoul()
		if roll.Boards, err = v.Rankings(); err != nil {
			return err
		}
		read := roll.readPage
		if q.Name != "" {
			read = roll.readMatches
		}
		souls, err := read(v, q)
		for _, soul := range souls {
			roll.Souls = append(roll.Souls, PublicSoul{soul.ShownName(), soul.Fate(), soul.ShownWords(), soul.ShownReleaser(), soul.Lost, soul.Treasure.Total()})
		}
		return err
	})
	return roll, err
}

func (r *PublicRoll) readPage(v store.View, q RollQuery) ([]record.Soul, error) {
	const length = limit.SoulsPerPage
	var newest, floor record.SoulID
	switch pages := int((r.Lives + length - 1) / length); {
	case q.Before != nil:
		if *q.Before < 2 || *q.Before > r.Lives+1 {
			return nil, ErrNoSuchPage
		}
		newest = *q.Before - 1
	case q.After != nil:
		if floor = *q.After; floor >= max(1, r.Lives) {
			return nil, ErrNoSuchPage
		}
		newest = min(floor+length, r.Lives)
	case q.Page < 1 || q.Page > max(1, pages):
		return nil, ErrNoSuchPage
	default:
		newest = r.Lives - record.SoulID(q.Page-1)*length
	}
	count := min(length, newest-floor)
	r.Newest, r.Oldest = newest, newest-count+1
	return v.SoulsFrom(newest, int(count))
}

func (r *PublicRoll) readMatches(v store.View, q RollQuery) ([]record.Soul, error) {
	souls, err := v.SearchSouls(naming.Fold(q.Name), q.From, limit.SoulsPerPage+1)
	switch {
	case err == nil && len(souls) == 0 && q.From != 0:
		return nil, ErrNoSuchPage
	case len(souls) > limit.SoulsPerPage:
		souls, r.NextMatch = souls[:limit.SoulsPerPage], souls[limit.SoulsPerPage].ID
	}
	return souls, err
}
