package web

import (
	"html/template"
	"net/http"
)

// pages are named after their files, and share the head in head.html.
var pages = template.Must(template.ParseFS(page, "page/*.html"))

// masthead is what every page says of the server.
type masthead struct {
	World string
	// Site is the public address of the game's page, if the server has a public name.
	Site string
}

// masthead is read for each page, as a reload may rename the world.
func (t *Transport) masthead() masthead {
	head := masthead{World: t.Host.Atlas().Name}
	if t.Host.Site.IsPublic {
		head.Site = t.Host.Site.Web
	}
	return head
}

func (t *Transport) serveGame(w http.ResponseWriter, _ *http.Request) {
	writePage(w, http.StatusOK, "index.html", t.masthead())
}

func writePage[View masthead | soulsView | tonightView | adventuresView | adventureView](w http.ResponseWriter, status int, name string, view View) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = pages.ExecuteTemplate(w, name, view) // fails only if the reader has gone
}
