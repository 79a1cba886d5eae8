package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"barnmud/mud"
)

// soulsView is what the template shows.
type soulsView struct {
	masthead
	mud.SoulsPage
	Query mud.SoulsQuery
	// Problem, if set, takes the place of the souls.
	Problem string
}

func (t *Transport) serveSouls(w http.ResponseWriter, r *http.Request) {
	query, wellFormed := parseSoulsQuery(r.URL.Query())
	found, err := t.Host.SoulsPage(query)
	view, status := soulsView{SoulsPage: found, Query: query}, http.StatusOK
	switch {
	case !wellFormed:
		view.Problem, status = "The page must be a number.", http.StatusBadRequest
	case errors.Is(err, mud.ErrNoSuchPage):
		view.Problem, status = "The roll has no such page.", http.StatusNotFound
	case err != nil:
		t.soulsWarnings.Do(func() { t.Host.Log().Error("cannot read the roll", "cause", err) })
		view.Problem, status = "The roll cannot be read.", http.StatusInternalServerError
	}
	view.masthead = t.masthead()
	writePage(w, status, "souls.html", view)
}

func parseSoulsQuery(values url.Values) (q mud.SoulsQuery, wellFormed bool) {
	page, err := strconv.Atoi(cmp.Or(values.Get("page"), "1"))
	wellFormed = err == nil
	soulID := func(parameter string) *uint64 {
		if values.Get(parameter) == "" {
			return nil
		}
		id, err := strconv.ParseUint(values.Get(parameter), 10, 64)
		wellFormed = wellFormed && err == nil
		return &id
	}
	q = mud.SoulsQuery{Page: page, Before: soulID("before"), After: soulID("after"), Name: searchText(values.Get("name"))}
	if from := soulID("from"); from != nil {
		q.From = *from
	}
	return q, wellFormed
}
