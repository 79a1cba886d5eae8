package web

import (
	"cmp"
	"errors"
	"html/template"
	"net/http"
	"strconv"

	"barnmud/mud"
)

var soulsPage = template.Must(template.ParseFS(page, "page/souls.html"))

func (d *Door) serveSouls(w http.ResponseWriter, r *http.Request) {
	number, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("page"), "1"))
	if err != nil {
		http.Error(w, "The page must be a number.", http.StatusBadRequest)
		return
	}
	roll, err := d.Server.PublicRoll(number)
	switch {
	case errors.Is(err, mud.ErrNoSuchPage):
		http.Error(w, "The roll has no such page.", http.StatusNotFound)
	case err != nil:
		d.Server.Log().Error("cannot read the roll", "cause", err)
		http.Error(w, "The roll cannot be read.", http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = soulsPage.Execute(w, roll) // fails only if the reader has gone
	}
}
