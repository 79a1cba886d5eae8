package mud

import (
	"errors"
	"time"

	"barnmud/store"
	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// ErrNoSuchPage is for a page that lies outside the list of souls, a search, or the nights that are kept.
var ErrNoSuchPage = errors.New("no such page")

// SoulsQuery picks a page of the lost souls. A soul's id keeps its place while others
// die, as a page's number does not.
type SoulsQuery struct {
	// Name, if set, asks for the souls whose names start with it, beginning with
	// the soul From unless that is 0.
	Name string
	From uint64
	// Otherwise the page is the one just before or after a soul, if either is
	// set, or else goes by its number, from 1 at the newest.
	Before, After *uint64
	Page          int
}

// SoulsPage is a page of the lost souls, and the boards, as anyone may see them.
type SoulsPage struct {
	Lives uint64
	// Newest and Oldest are the ends of a page that is no search.
	Newest, Oldest uint64
	// NextMatch is the soul from which a search goes on, or 0.
	NextMatch uint64
	Souls     []PublicSoul
	Boards    []PublicBoard
}

// PublicBoard is one board, best first.
type PublicBoard struct {
	Title  string
	Places []record.Placing
}

// PublicSoul is a soul without what an admin has hidden.
type PublicSoul struct {
	Name, Fate, LastWords, ReleasedBy string
	Lost                              time.Time
	Treasures                         int
}

// SoulsPage reads a page. With ErrNoSuchPage it still gives the boards.
func (s *Server) SoulsPage(q SoulsQuery) (page SoulsPage, err error) {
	err = s.store.View(func(v store.View) error {
		page.Lives = uint64(v.LastSoul())
		rankings, err := v.Rankings()
		if err != nil {
			return err
		}
		for _, ranking := range rankings {
			page.Boards = append(page.Boards, PublicBoard{ranking.Board.Title(), ranking.Places})
		}
		read := page.readPage
		if q.Name != "" {
			read = page.readMatches
		}
		souls, err := read(v, q)
		for _, soul := range souls {
			page.Souls = append(page.Souls, PublicSoul{soul.ShownName(), soul.Fate(), soul.ShownWords(), soul.ShownReleaser(), soul.Lost, soul.Treasure.Total()})
		}
		return err
	})
	return page, err
}

func (p *SoulsPage) readPage(v store.View, q SoulsQuery) ([]record.Soul, error) {
	const length = limit.SoulsPerPage
	var newest, floor uint64
	switch pages := int((p.Lives + length - 1) / length); {
	case q.Before != nil:
		if *q.Before < 2 || *q.Before > p.Lives+1 {
			return nil, ErrNoSuchPage
		}
		newest = *q.Before - 1
	case q.After != nil:
		if floor = *q.After; floor >= max(1, p.Lives) {
			return nil, ErrNoSuchPage
		}
		newest = min(floor+length, p.Lives)
	case q.Page < 1 || q.Page > max(1, pages):
		return nil, ErrNoSuchPage
	default:
		newest = p.Lives - uint64(q.Page-1)*length
	}
	count := min(length, newest-floor)
	p.Newest, p.Oldest = newest, newest-count+1
	return v.SoulsFrom(record.SoulID(newest), int(count))
}

func (p *SoulsPage) readMatches(v store.View, q SoulsQuery) ([]record.Soul, error) {
	souls, err := v.SearchSouls(naming.Fold(q.Name), record.SoulID(q.From), limit.SoulsPerPage+1)
	switch {
	case err == nil && len(souls) == 0 && q.From != 0:
		return nil, ErrNoSuchPage
	case len(souls) > limit.SoulsPerPage:
		souls, p.NextMatch = souls[:limit.SoulsPerPage], uint64(souls[limit.SoulsPerPage].ID)
	}
	return souls, err
}
