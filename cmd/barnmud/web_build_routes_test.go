package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"barnmud/world/limit"
	"barnmud/world/source/edit"
)

func TestTheRoutesForBuildingRefuse(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--trusted-proxy", loopback)
	mia, ben := s.newWebAuthor("Mia"), s.newWebAuthor("Ben")
	mia.save(http.StatusOK, "moon", edit.Example, 0)

	for _, route := range []string{"GET ", "PUT ", "DELETE ", "POST /undo", "POST /redo", "POST /check", "POST /publish", "POST /unpublish"} {
		method, rest, _ := strings.Cut(route, " ")
		const body = `{"text":"mine now","base":1}`
		mia.with("X-Barnmud-Token", "").call(http.StatusUnauthorized, method, "works/moon"+rest, body)
		mia.with("Origin", "http://elsewhere.example").call(http.StatusForbidden, method, "works/moon"+rest, body)
		ben.call(http.StatusNotFound, method, "works/moon"+rest, body)
	}
	proxied := mia.with("Origin", "https://mud.example").with("X-Forwarded-Host", "mud.example").with("X-Forwarded-For", "192.0.2.7")
	wantAll(t, proxied.call(http.StatusOK, http.MethodGet, "works", ""), `"path":"mia/moon"`)
	s.admin("ban", "192.0.2.7")
	proxied.call(http.StatusUnauthorized, http.MethodGet, "works", "")

	tooLarge := strings.Repeat("#", limit.WorkBytes+1)
	wantAll(t, mia.save(http.StatusRequestEntityTooLarge, "moon", tooLarge, 1), "256 KiB")
	wantAll(t, mia.call(http.StatusRequestEntityTooLarge, http.MethodPost, "decode", tooLarge), "256 KiB")
	for _, bad := range []string{"", "[]", `{"text":7}`, `{"text":"x","base":-1}`, `{"base":1,"ops":[` + strings.Repeat("{},", limit.ChangeOps) + `{}]}`} {
		mia.call(http.StatusBadRequest, http.MethodPut, "works/moon", bad)
	}
	mia.call(http.StatusUnprocessableEntity, http.MethodPut, "works/moon", `{"text":"rooms: []","base":1,"ops":[{"do":"remove","part":"room","room":9}]}`)
	mia.save(http.StatusUnprocessableEntity, "no%2Fslash", edit.Example, 0)
	wantAll(t, mia.save(http.StatusConflict, "moon", "# late", 7), `"mine":"# late"`, "The Lighthouse")
	if text, revision := mia.draft("moon"); text != edit.Example || revision != 1 {
		t.Errorf("after refusals the draft is revision %d:\n%s", revision, text)
	}

	// The largest text fits in a request, however JSON spells it.
	mia.save(http.StatusOK, "moon", "#"+strings.Repeat(`"`, limit.WorkBytes-1), 1)
}

func TestThePagesOfAdventures(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	wantAll(t, s.fetchSite("/adventures", http.StatusOK), "None has been published")
	titled := func(title string) string { return strings.Replace(edit.Example, "The Lighthouse", title, 1) }
	zoe := s.newWebAuthor("Zoë")
	zoe.publish("first", titled("Moon Base"))
	zoe.save(http.StatusOK, "secret", titled("Unfinished"), 0)
	var author webAuthor
	for i := range limit.AdventuresPerPage {
		if i%limit.Works == 0 {
			author = s.newWebAuthor(fmt.Sprintf("Pupil%c", 'a'+i))
		}
		author.publish(fmt.Sprint("tale", i), titled(fmt.Sprint("Tale ", i)))
	}
	winner, _ := s.newPlayer("Ann")
	wantAll(t, winner.do("play zoë/first", "north", "get sandwich", "up"), "You have won")

	newest := s.fetchSite("/adventures", http.StatusOK)
	wantAll(t, newest, "Tale 0", `href="adventures?page=2" rel="next"`)
	wantNone(t, newest, "Moon Base", `rel="prev"`)
	for _, query := range []string{"page=2", "order=won", "by=ZO%C3%8B", "q=moon+", "q=zo%C3%AB"} {
		page := s.fetchSite("/adventures?"+query, http.StatusOK)
		wantAll(t, page, "Moon Base", `href="adventures/zo%C3%AB/first"`, "1 tried, 1 won")
		wantNone(t, page, "Unfinished")
	}
	wantAll(t, s.fetchSite("/adventures?order=won", http.StatusOK), `href="adventures?order=won&amp;page=2"`)
	wantAll(t, s.fetchSite("/adventures?q=%3Cimg%3E", http.StatusOK), "No adventure matches", "&lt;img&gt;")
	s.fetchSite("/adventures?page=3", http.StatusNotFound)
	for _, page := range []string{"0", "-1", "two", "99999999999999999999"} {
		s.fetchSite("/adventures?page="+page, http.StatusBadRequest)
	}

	wantAll(t, s.fetchSite("/adventures/Zo%C3%AB/FIRST", http.StatusOK), "The lamp has gone out", "par 3", `3 moves</span> <bdi class="name">Ann<`, `href="../../#play=zo%c3%ab/first"`)
	wantAll(t, s.fetchSite("/adventures/pupila/tale0", http.StatusOK), "Nobody has won yet")
	winner.do("play pupila/tale0", "hint", "north", "get sandwich", "up")
	wantAll(t, s.fetchSite("/adventures/pupila/tale0", http.StatusOK), "1 won", "Nobody has won alone and without a hint")
	s.fetchSite("/adventures/zo%C3%AB/secret", http.StatusNotFound)
	s.admin("hide", "Zoë")
	s.fetchSite("/adventures/zo%C3%AB/first", http.StatusNotFound)
	wantNone(t, s.fetchSite("/adventures?order=won", http.StatusOK), "Moon Base")
}
