package web

import (
	"errors"
	"net/http"
	"time"

	"barnmud/mud"
)

// tonightView is what the template shows.
type tonightView struct {
	masthead
	mud.NightPage
	// Problem, if set, takes the place of the house.
	Problem string
	// Dated is set if a night was asked for, so that tonight is another page.
	Dated bool
}

func (t *Transport) serveTonight(w http.ResponseWriter, r *http.Request) {
	view, status := t.readNight(r.URL.Query().Get("night"))
	view.masthead = t.masthead()
	writePage(w, status, "tonight.html", view)
}

func (t *Transport) readNight(date string) (view tonightView, status int) {
	var err error
	at := time.Now()
	if view.Dated = date != ""; view.Dated {
		if at, err = time.Parse(time.DateOnly, date); err != nil {
			view.Problem = "The night must be a date, such as 2026-12-24."
			return view, http.StatusBadRequest
		}
	}
	switch view.NightPage, err = t.Host.Night(at); {
	case err == nil:
		return view, http.StatusOK
	case !errors.Is(err, mud.ErrNoSuchPage):
		t.nightWarnings.Do(func() { t.Host.Log().Error("cannot read the night's boards", "cause", err) })
		view.Problem = "The boards cannot be read."
		return view, http.StatusInternalServerError
	case view.Dated:
		view.Problem = "No house is standing for that night."
	default:
		view.Problem = "This world has no nightly house."
	}
	return view, http.StatusNotFound
}
