package studio

import (
	"cmp"
	"strings"

	"barnmud/store"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Catalogue returns a page of the works that anyone may play.
func (s *Studio) Catalogue(search record.Search) (found record.Found, err error) {
	err = s.server.View(func(v store.View) error {
		found, err = v.Catalogue(search)
		return err
	})
	return found, err
}

// Page is what anyone may see of a work. Its title, intro and par are those of its Open edition.
type Page struct {
	record.Listing
	FewestMoves, Parties []record.Placing
}

// Page returns ErrNoSuchWork for one that is not public.
func (s *Studio) Page(author, name string) (page Page, err error) {
	err = s.server.View(func(v store.View) error {
		l, err := v.WorkNamed(naming.Fold(author), strings.ToLower(name))
		if l == nil || !l.IsPublic() {
			return cmp.Or[error](err, ErrNoSuchWork)
		}
		adventure := l.ID.Adventure(record.Playing)
		boards, err := v.Finishes(adventure)
		if page.Listing, page.Parties = *l, boards.Parties; err == nil {
			page.FewestMoves, err = v.FewestMoves(adventure)
		}
		return err
	})
	return page, err
}
