package main

import (
	"fmt"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheSoulsPageOverTLS(t *testing.T) {
	t.Parallel()
	flags, trusting := tlsFlags(t)
	s := startServer(t, flags...)
	s.importSouls("Soul", 25)
	s.admin("hide", "Soul24")
	page := "https://" + s.address("web") + "/souls"

	_, header, first := fetch(t, s.address("web"), page, trusting)
	wantAll(t, first, "Soul25", "A nameless soul", "Soul06", "?before=6", "Bank worth")
	wantNone(t, first, "Soul24", "Soul05")
	wantAll(t, header.Get("Content-Security-Policy"), "default-src 'none'", "script-src 'self';")
	_, _, second := fetch(t, s.address("web"), page+"?page=2", trusting)
	wantAll(t, second, "Soul05", "Soul01", "?after=5")
}

// importSouls adds souls named by a stem and a number, from 01.
func (s *testServer) importSouls(stem string, count int) {
	s.t.Helper()
	names := numbered(stem, count, 1)
	slices.Reverse(names)
	writeFile(s.t, s.home, "souls.txt", strings.Join(names, "\n"))
	s.admin("souls", "import", "souls.txt")
}

func numbered(stem string, highest, lowest int) (names []string) {
	for i := highest; i >= lowest; i-- {
		names = append(names, fmt.Sprintf("%s%02d", stem, i))
	}
	return names
}

// soulsPage is one page of /souls, as a browser without scripts has it.
type soulsPage struct {
	server *testServer
	html   string
}

func (s *testServer) fetchSouls(query string, wantStatus int) soulsPage {
	s.t.Helper()
	return soulsPage{s, s.fetchSite("/souls"+query, wantStatus)}
}

func (p soulsPage) follow(label string) soulsPage {
	p.server.t.Helper()
	link := regexp.MustCompile(`<a href="(?:souls)?([^"]*)"[^>]*>` + label + `<`).FindStringSubmatch(p.html)
	if link == nil {
		p.server.t.Fatalf("no link %s in:\n%s", label, p.html)
	}
	return p.server.fetchSouls(html.UnescapeString(link[1]), http.StatusOK)
}

func (p soulsPage) want(names ...string) soulsPage {
	p.server.t.Helper()
	var got []string
	for _, row := range regexp.MustCompile(`class="soul">([^<]*)`).FindAllStringSubmatch(p.html, -1) {
		got = append(got, html.UnescapeString(row[1]))
	}
	if !slices.Equal(got, names) {
		p.server.t.Errorf("the page has %q, want %q", got, names)
	}
	return p
}

func TestADeathBetweenPagesRepeatsNoRow(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	wantAll(t, s.fetchSouls("", http.StatusOK).html, "No soul has been lost.")
	s.fetchSouls("?after=0", http.StatusOK).want()
	s.importSouls("Soul", 45)
	first := s.fetchSouls("", http.StatusOK).want(numbered("Soul", 45, 26)...)
	s.importSouls("Late", 1)
	second := first.follow("Older").want(numbered("Soul", 25, 6)...)
	last := second.follow("Older").want(numbered("Soul", 5, 1)...)
	wantNone(t, last.html, `rel="next"`)
	top := second.follow("Newer").want(numbered("Soul", 45, 26)...).follow("Newer").want("Late01")
	wantNone(t, top.html, `rel="prev"`)
	first.follow("Oldest").want(numbered("Soul", 20, 1)...).follow("Newer").want(numbered("Soul", 40, 21)...)
	last.follow("Newest").want(append([]string{"Late01"}, numbered("Soul", 45, 27)...)...)
	s.fetchSouls("?page=3", http.StatusOK).want(numbered("Soul", 6, 1)...)

	for status, queries := range map[int][]string{
		http.StatusBadRequest: {"page=x", "before=x", "after=-1", "name=a&from=1.5"},
		http.StatusNotFound:   {"page=0", "page=-1", "page=4", "page=9223372036854775807", "before=1", "before=48", "after=46", "after=18446744073709551615", "name=a&from=99"},
	} {
		for _, query := range queries {
			s.fetchSouls("?"+query, status).want().follow("Oldest").want(numbered("Soul", 20, 1)...)
		}
	}
}

func TestSearchingTheSouls(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.importSouls("O'Neil ", 22)
	s.importSouls("Rude", 1)
	s.admin("hide", "Rude01")
	matches := numbered("O'Neil ", 22, 1)
	slices.Reverse(matches)
	s.fetchSouls("?name=+o%E2%80%99NEIL+", http.StatusOK).want(matches[:20]...).
		follow("More matches").want(matches[20:]...).follow("First matches").want(matches[:20]...)

	// A hidden name gets the very answer of one that was never there.
	for query, status := range map[string]int{"": http.StatusOK, "&from=23": http.StatusNotFound} {
		hidden, absent := s.fetchSouls("?name=Rude01"+query, status).want(), s.fetchSouls("?name=Kind01"+query, status)
		if strings.ReplaceAll(hidden.html, "Rude01", "Kind01") != absent.html {
			t.Errorf("a hidden name gives:\n%s\nand an absent one:\n%s", hidden.html, absent.html)
		}
	}
	odd := s.fetchSouls("?name=%22%3E%3Cimg%3E%1B%FF"+strings.Repeat("a", 5000), http.StatusOK)
	wantAll(t, odd.html, "No name on the roll starts with")
	wantNone(t, odd.html, "<img", "\x1b", "\xff", strings.Repeat("a", 200))
}

func TestTheSoulsPageFitsEveryScreen(t *testing.T) {
	shareChromium(t)
	s := startServer(t, "--seed", seedThatRolls(t, 6))
	s.importSouls("Soul", 45)
	s.trap(strings.Repeat("W", 20), strings.Repeat("Woe", 60))
	b := openTab(t, s.address("web")+"/souls", desktop)
	for _, on := range []screen{smallPhone, phone, desktop} {
		b.turnInto(on)
		for name, query := range map[string]string{"first": "", "missing": "?page=9", "unmatched": "?name=" + strings.Repeat("W", 40)} {
			b.navigate("http://" + s.address("web") + "/souls" + query)
			b.await(fmt.Sprintf(`document.documentElement.scrollWidth <= %d`, on.width))
			b.await(`[...document.querySelectorAll("a, button, input, summary")].map(e => e.getBoundingClientRect())
				.every(box => !box.width || box.width >= 44 && box.height >= 44)`)
			b.await(`[...document.querySelectorAll(".boards")].some(e => e.offsetHeight && e.offsetTop < 100)`)
			b.photograph("souls-" + name)
		}
	}
	b.navigate("http://" + s.address("web") + "/souls")
	b.click("input")
	b.press("soul07" + kb.Enter)
	act(b.inChromium(), chromedp.WaitVisible(chromedp.CSS(`input[value="soul07"]`)))
	b.await(`document.querySelectorAll("#souls li").length == 1`)
	b.expect("#souls", "Soul07")
}
