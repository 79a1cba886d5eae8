package web

import (
	"html/template"
	"net/http"
)

// pages are named after their files, and share the head in head.html.
var pages = template.Must(template.ParseFS(page, "page/*.html"))

func serveGame(w http.ResponseWriter, _ *http.Request) {
	writePage(w, http.StatusOK, "index.html", struct{}{})
}

func writePage[View struct{} | soulsView | tonightView | adventuresView | adventureView](w http.ResponseWriter, status int, name string, view View) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = pages.ExecuteTemplate(w, name, view) // fails only if the reader has gone
}
