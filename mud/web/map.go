package web

import (
	"bytes"
	"net/http"
	"time"
)

// serveMap gives the world's map to Mudlet.
func (t *Transport) serveMap(w http.ResponseWriter, r *http.Request) {
	file, version := t.Host.MapFile()
	w.Header().Set("Content-Type", "application/xml; charset=utf-8")
	w.Header().Set("ETag", `"`+version+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file))
}
