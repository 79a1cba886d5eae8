package web

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"barnmud/mud"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

var soulsPage = template.Must(template.ParseFS(page, "page/souls.html"))

// soulsView is what the template shows.
type soulsView struct {
	mud.PublicRoll
	Query mud.RollQuery
	// Problem, if set, takes the place of the souls.
	Problem string
}

func (d *Door) serveSouls(w http.ResponseWriter, r *http.Request) {
	query, wellFormed := parseRollQuery(r.URL.Query())
	roll, err := d.Server.PublicRoll(query)
	view, status := soulsView{PublicRoll: roll, Query: query}, http.StatusOK
	switch {
	case !wellFormed:
		view.Problem, status = "The page must be a number.", http.StatusBadRequest
	case errors.Is(err, mud.ErrNoSuchPage):
		view.Problem, status = "The roll has no such page.", http.StatusNotFound
	case err != nil:
		d.rollWarnings.Do(func() { d.Server.Log().Error("cannot read the roll", "cause", err) })
		view.Problem, status = "The roll cannot be read.", http.StatusInternalServerError
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = soulsPage.Execute(w, view) // fails only if the reader has gone
}

func parseRollQuery(values url.Values) (q mud.RollQuery, wellFormed bool) {
	page, err := strconv.Atoi(cmp.Or(values.Get("page"), "1"))
	wellFormed = err == nil
	soulID := func(key string) *mud.SoulID {
		if values.Get(key) == "" {
			return nil
		}
		id, err := strconv.ParseUint(values.Get(key), 10, 64)
		wellFormed = wellFormed && err == nil
		return (*mud.SoulID)(&id)
	}
	q = mud.RollQuery{Page: page, Before: soulID("before"), After: soulID("after")}
	if from := soulID("from"); from != nil {
		q.From = *from
	}
	// A phone's keyboard adds spaces. What is cut off is past
	// the end of any name, even with two accents on each letter.
	name := strings.Join(strings.Fields(values.Get("name")), " ")
	q.Name = fmt.Sprintf("%.*s", 3*limit.LongestSoulName, msg.Clean(name))
	return q, wellFormed
}
