package mud

import (
	"errors"
	"time"

	"barnmud/store"
	"barnmud/world"
)

// ErrNoSuchPage is for a page before the first or past the last.
var ErrNoSuchPage = errors.New("no such page")

// PublicRoll is a page of the roll, and the boards, as anyone may see them.
type PublicRoll struct {
	Lives, Page, Pages int
	// Newer and Older are the pages on either side, or 0.
	Newer, Older int
	Souls        []PublicSoul
	Boards       []world.Ranking
}

// PublicSoul is a soul without what an admin has hidden.
type PublicSoul struct {
	Name, Fate, LastWords, ReleasedBy string
	Lost                              time.Time
	Treasures                         int
}

// PublicRoll reads a page, counting from 1 at the newest.
func (s *Server) PublicRoll(page int) (PublicRoll, error) {
	return store.Get(s.store, func(v store.View) (PublicRoll, error) {
		r := PublicRoll{Lives: int(v.LastSoul()), Page: page, Newer: page - 1}
		if r.Pages = max(1, (r.Lives+world.SoulsPerPage-1)/world.SoulsPerPage); page < 1 || page > r.Pages {
			return r, ErrNoSuchPage
		}
		if page < r.Pages {
			r.Older = page + 1
		}
		souls, err := v.SoulsFrom(world.SoulID(r.Lives-(page-1)*world.SoulsPerPage), world.SoulsPerPage)
		if err != nil {
			return r, err
		}
		for _, soul := range souls {
			r.Souls = append(r.Souls, PublicSoul{soul.ShownName(), soul.Fate(), soul.ShownWords(), soul.ShownReleaser(), soul.Lost, soul.Treasure.Total()})
		}
		r.Boards, err = v.Rankings()
		return r, err
	})
}
