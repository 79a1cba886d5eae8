package main

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/world/generate"
	"barnmud/world/record"
	"barnmud/world/solve"
)

// finishTonight has each of some players win tonight's house in par, and returns the way.
// That takes the secret from the server's store.
func (s *testServer) finishTonight(names ...string) (way []string) {
	s.t.Helper()
	if left := time.Until(time.Now().UTC().Truncate(24 * time.Hour).Add(24 * time.Hour)); left < 2*time.Minute {
		s.t.Skip("the house is about to change")
	}
	s.fetchSite("/tonight", http.StatusOK)
	s.terminate()
	db, err := store.Open(s.storePath())
	check(s.t, err)
	secret, err := db.Secret("nights")
	check(s.t, errors.Join(err, db.Close()))
	s.start()
	night, seed := record.NightName(record.DayOf(time.Now())), hmac.New(sha256.New, secret)
	seed.Write([]byte(night))
	way = solve.Prove(generate.Adventure([sha256.Size]byte(seed.Sum(nil)), night)).Way
	for _, name := range names {
		c := s.openSSH(anyUser, newKey(s.t)).signUpByKey(name)
		// A riddler in the first room would take the mark that ends a "do" for a guess.
		wantAll(s.t, c.do(append([]string{"play tonight"}, way...)...), "You have won")
	}
	return way
}

func TestTheTonightPage(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	wantAll(t, s.fetchSite("/tonight", http.StatusOK), "Nobody has come out.", "play tonight")
	way := s.finishTonight("O'Neil", "Rude")
	s.admin("hide", "Rude")

	tonight := s.fetchSite("/tonight", http.StatusOK)
	wantAll(t, tonight, fmt.Sprintf(`id="par">%d<`, len(way)), fmt.Sprintf(`%d moves</span> <bdi class="name">O&#39;Neil<`, len(way)), "1 night<", "Someone nameless")
	wantNone(t, tonight, "Rude", `rel="next"`)
	for _, command := range way {
		if strings.Contains(command, " ") {
			wantNone(t, html.UnescapeString(tonight), command)
		}
	}

	earlier, nights := regexp.MustCompile(`href="([^"]*)" rel="prev"`), 1
	for link := earlier.FindStringSubmatch(tonight); link != nil; nights++ {
		night := s.fetchSite("/tonight"+link[1], http.StatusOK)
		wantAll(t, night, `rel="next"`, `href="./#tonight"`)
		wantNone(t, night, " moves</span>", "play tonight", "streaks", "O&#39;Neil")
		link = earlier.FindStringSubmatch(night)
	}
	if nights != 7 {
		t.Errorf("the links lead through %d nights, want 7", nights)
	}
	for _, date := range []string{time.Now().UTC().AddDate(0, 0, 1).Format(time.DateOnly), "2001-01-01", "0000-01-01", "9999-12-31"} {
		wantAll(t, s.fetchSite("/tonight?night="+date, http.StatusNotFound), "No house is standing", `href="tonight"`)
	}
	for _, date := range []string{"yesterday", "2026-02-30", "%3Cimg%3E"} {
		wantNone(t, s.fetchSite("/tonight?night="+date, http.StatusBadRequest), "<img")
	}
}

func TestTheTonightPageOfAWorldWithNoNightlyHouse(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--assets", newWorld(t, "--empty"))
	wantAll(t, s.fetchSite("/tonight", http.StatusNotFound), "This world has no nightly house.")
}

// wantCopyOf requires that the Copy button copies a line with a given end, with the
// clipboard's API and, as under plain HTTP, without it. All tabs share the real clipboard.
func (b *tab) wantCopyOf(end string) {
	b.t.Helper()
	for _, device := range []string{
		`navigator.clipboard.writeText = async (text) => { copied = text; }`,
		`delete Navigator.prototype.clipboard; document.oncopy = () => { copied = String(getSelection()); }`,
	} {
		b.evaluate(`window.copied = ""; ` + device + `; ""`)
		b.click("#log .copy")
		b.await(fmt.Sprintf(`copied.endsWith(%q)`, end))
		b.expect("#log .copy", "Copied")
	}
}

func TestTheTonightPageFitsEveryScreen(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	way := s.finishTonight(strings.Repeat("W", 20))
	game := openTab(t, s.address("web")+"/tonight", smallPhone)
	game.click("#start")
	game.signUp("Ann").expect("#log", "This house is the same for everyone")
	game.want(`!location.hash`)
	game.await(fmt.Sprintf(`document.querySelector("#sign-out").getBoundingClientRect().right <= %d`, smallPhone.width))
	game.want(`document.querySelector('header a[href="tonight"]').offsetWidth >= 44`)
	game.photograph("tonight-link")
	game.click(commandBox)
	game.paste(strings.Join(way, "\n") + "\n")
	game.expect("#log .share", "won in")
	game.inspect("tonight-won")
	game.wantCopyOf(fmt.Sprintf("won in %d moves, par %[1]d, streak 1 http://%s/tonight", len(way), s.address("web")))

	b := openTab(t, s.address("web")+"/tonight", desktop)
	for _, on := range []screen{smallPhone, phone, desktop} {
		b.turnInto(on)
		for name, query := range map[string]string{"boards": "", "missing": "?night=2001-01-01"} {
			b.navigate("http://" + s.address("web") + "/tonight" + query)
			b.await(fmt.Sprintf(`document.documentElement.scrollWidth <= %d`, on.width))
			b.await(`[...document.querySelectorAll("header a, nav a")].map(e => e.getBoundingClientRect())
				.every(box => !box.width || box.width >= 44 && box.height >= 44)`)
			b.photograph("tonight-" + name)
		}
	}
}
