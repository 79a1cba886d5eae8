package web

import (
	"bytes"
	"fmt"
	"html/template"
	"net/http"
	"strings"
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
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

// serveMap gives the world's map to Mudlet.
func (t *Transport) serveMap(w http.ResponseWriter, r *http.Request) {
	file, version := t.Host.MapFile()
	w.Header().Set("Content-Type", "application/xml; charset=utf-8")
	w.Header().Set("ETag", `"`+version+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file))
}

// searchText returns what was typed in a search box, to which a phone's keyboard adds spaces.
func searchText(typed string) string {
	return fmt.Sprintf("%.*s", limit.SearchLetters, msg.Clean(strings.Join(strings.Fields(typed), " ")))
}

func writePage[View masthead | soulsView | tonightView | adventuresView | adventureView](w http.ResponseWriter, status int, name string, view View) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = pages.ExecuteTemplate(w, name, view) // fails only if the reader has gone
}
