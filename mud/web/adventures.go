package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"barnmud/mud/studio"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// catalogueQuery is what the address of a list of adventures asks for.
type catalogueQuery struct {
	MostWon    bool
	By, Search string
	Page       int
}

func parseCatalogueQuery(values url.Values) (q catalogueQuery, wellFormed bool) {
	page, err := strconv.ParseUint(cmp.Or(values.Get("page"), "1"), 10, 16)
	return catalogueQuery{values.Get("order") == "won", searchText(values.Get("by")), searchText(values.Get("q")), int(page)}, err == nil && page > 0
}

func (q catalogueQuery) link() string {
	values := url.Values{}
	if q.By != "" {
		values.Set("by", q.By)
	}
	if q.Search != "" {
		values.Set("q", q.Search)
	}
	if q.MostWon {
		values.Set("order", "won")
	}
	if q.Page > 1 {
		values.Set("page", strconv.Itoa(q.Page))
	}
	return (&url.URL{Path: "adventures", RawQuery: values.Encode()}).String()
}

// Ordered and Turned give the addresses of the lists that the page links to.
func (q catalogueQuery) Ordered(mostWon bool) string {
	q.MostWon, q.Page = mostWon, 1
	return q.link()
}

func (q catalogueQuery) Turned(pages int) string {
	q.Page += pages
	return q.link()
}

// adventuresView is what the template of the list shows.
type adventuresView struct {
	masthead
	Query catalogueQuery
	Works []listingView
	More  bool
	// Problem, if set, takes the place of the adventures.
	Problem string
}

type listingView struct{ *record.Listing }

// Address is that of its page, from the site's root.
func (l listingView) Address() string {
	return "adventures/" + url.PathEscape(strings.ToLower(l.By.Name)) + "/" + url.PathEscape(l.Name)
}

// Invitation leads through signing in to the adventure itself.
func (l listingView) Invitation() string { return "#play=" + l.Path() }

func (t *Transport) serveAdventures(w http.ResponseWriter, r *http.Request) {
	view, status := t.readAdventures(r.URL.Query())
	view.masthead = t.masthead()
	writePage(w, status, "adventures.html", view)
}

func (t *Transport) readAdventures(values url.Values) (view adventuresView, status int) {
	q, wellFormed := parseCatalogueQuery(values)
	if view.Query = q; !wellFormed {
		view.Problem = "The page must be a number, from 1."
		return view, http.StatusBadRequest
	}
	found, err := t.Host.Studio.Catalogue(record.Search{MostWon: q.MostWon, Author: naming.Fold(q.By), Words: strings.Fields(q.Search), Page: q.Page})
	switch {
	case err != nil:
		view.Problem = t.unreadable(err)
		return view, http.StatusInternalServerError
	case len(found.Works) == 0 && q.Page > 1:
		view.Problem = "The list has no such page."
		return view, http.StatusNotFound
	}
	for _, listing := range found.Works {
		view.Works = append(view.Works, listingView{&listing})
	}
	view.More = found.More
	return view, http.StatusOK
}

// adventureView is what the template of one adventure shows.
type adventureView struct {
	masthead
	Work                 listingView
	FewestMoves, Parties []record.Placing
	// Problem, if set, takes the place of the adventure.
	Problem string
}

func (t *Transport) serveAdventure(w http.ResponseWriter, r *http.Request) {
	found, err := t.Host.Studio.Page(r.PathValue("author"), r.PathValue("name"))
	view, status := adventureView{Work: listingView{&found.Listing}, FewestMoves: found.FewestMoves, Parties: found.Parties}, http.StatusOK
	if errors.Is(err, studio.ErrNoSuchWork) {
		view.Problem, status = "No such adventure is open. Its author may be working on it.", http.StatusNotFound
	} else if err != nil {
		view.Problem, status = t.unreadable(err), http.StatusInternalServerError
	}
	view.masthead = t.masthead()
	writePage(w, status, "adventure.html", view)
}

func (t *Transport) unreadable(err error) string {
	t.buildWarnings.Do(func() { t.Host.Log().Error("cannot read players' adventures", "cause", err) })
	return "The adventures cannot be read."
}
