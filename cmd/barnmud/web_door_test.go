package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"barnmud/world/limit"
)

func fetchPage(t *testing.T, browser *http.Client, url string, wantStatus int) (string, http.Header) {
	t.Helper()
	response, err := browser.Get(url)
	check(t, err)
	body, err := io.ReadAll(response.Body)
	check(t, err)
	check(t, response.Body.Close())
	if response.StatusCode != wantStatus {
		t.Fatalf("%s: status %d, want %d", url, response.StatusCode, wantStatus)
	}
	return string(body), response.Header
}

func TestWhatEndsAToken(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*testServer, webClient){
		"quit":             func(_ *testServer, c webClient) { c.quit() },
		"a ban":            func(s *testServer, _ webClient) { s.admin("ban", "Ann"); s.admin("unban", "Ann") },
		"an address ban":   func(s *testServer, _ webClient) { s.admin("ban", loopback); s.admin("unban", loopback) },
		"an admin's reset": func(s *testServer, _ webClient) { s.admin("reset-password", "Ann") },
		"a new password": func(_ *testServer, c webClient) {
			c.send("password", goodPassword, "another-one", "another-one")
			c.expect("Your password is set.")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startServer(t)
			first := s.dialWeb("")
			first.signUp("Ann")
			token := first.token()
			wantNone(t, first.output.String(), goodPassword)
			s.kill()
			s.start()
			s.dialWeb(token + "x").expect(nameQuestion)
			resumed := s.dialWeb(token)
			wantNone(t, resumed.expect("Welcome back, Ann", healthPrompt), nameQuestion)
			wantAll(t, s.admin("dump", "players"), `"hash":"hidden"`)
			end(s, resumed)
			s.dialWeb(token).expect(nameQuestion)
		})
	}
}

func TestABadMessageClosesOnlyItsConnection(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := s.dialWeb("")
	ann.signUp("Ann")
	padded := func(size int) string { return fmt.Sprintf(`{"line":"look"%*s}`, size-len(`{"line":"look"}`), "") }
	check(t, ann.socket.Write(t.Context(), websocket.MessageText, []byte(padded(limit.FrameBytes))))
	ann.expect("Exits:")
	for _, bad := range []struct {
		kind         websocket.MessageType
		data, reason string
	}{
		{websocket.MessageText, padded(limit.FrameBytes + 1), "limit"},
		{websocket.MessageText, `look`, "JSON object"},
		{websocket.MessageText, `{"line":"a"} {"line":"b"}`, "JSON object"},
		{websocket.MessageText, `{"line":7}`, "JSON object"},
		{websocket.MessageText, `{"line":"a","ping":true}`, "one of"},
		{websocket.MessageText, `{"hello":""}`, "only once"},
		{websocket.MessageText, "{\"line\":\"\xff\"}", "UTF-8"},
		{websocket.MessageBinary, `{"line":"a"}`, "UTF-8 text"},
	} {
		c := s.dialWeb("")
		c.expect(nameQuestion)
		check(t, c.socket.Write(t.Context(), bad.kind, []byte(bad.data)))
		c.expect("<closed", bad.reason)
	}
	wantAll(t, ann.do("say "+controlText+"mok", strings.Repeat("a", 1025)), `You say, "ok"`, "too long")
	wantNoControlText(t, ann.output)
}

func TestOnlyThePagesOwnOriginMayConnect(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	if _, err := s.openSocket(http.Header{"Origin": {"http://elsewhere.example"}}); err == nil || !strings.Contains(err.Error(), "403") {
		t.Errorf("another origin got %v, want 403", err)
	}
	s.dialWebWith("", http.Header{"Origin": {"http://" + s.address("web")}}).expect(nameQuestion)
}

func TestForwardedAddressesAreBelievedOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	forwarded := http.Header{"X-Forwarded-For": {"198.51.100.1, 203.0.113.9"}}
	direct := startServer(t)
	direct.dialWebWith("", forwarded).signUp("Ann")
	wantAll(t, direct.admin("who"), loopback)

	proxied := startServer(t, "--trusted-proxy", "127.0.0.0/8")
	proxied.dialWebWith("", forwarded).signUp("Ann")
	wantAll(t, proxied.admin("who"), "203.0.113.9")
	for range limit.ConnectionsPerAddress - 1 {
		proxied.dialWebWith("", forwarded).expect(nameQuestion)
	}
	if _, err := proxied.openSocket(forwarded); err == nil || !strings.Contains(err.Error(), "503") {
		t.Errorf("one connection too many got %v, want 503", err)
	}
}

func TestTheSoulsPageOverTLS(t *testing.T) {
	t.Parallel()
	flags, trusting := tlsFlags(t)
	s := startServer(t, flags...)
	var names strings.Builder
	for i := range 25 {
		fmt.Fprintf(&names, "Soul%02d\n", i+1)
	}
	check(t, os.WriteFile(filepath.Join(s.home, "souls.txt"), []byte(names.String()), 0o600))
	s.admin("souls", "import", "souls.txt")
	s.admin("hide", "Soul24")
	browser := &http.Client{Transport: &http.Transport{TLSClientConfig: trusting, DisableKeepAlives: true}}
	site := "https://" + s.address("web")

	first, header := fetchPage(t, browser, site+"/souls", http.StatusOK)
	wantAll(t, first, "Soul25", "A nameless soul", "Soul06", "?page=2", "Bank worth")
	wantNone(t, first, "Soul24", "Soul05")
	wantAll(t, header.Get("Content-Security-Policy"), "default-src 'none'", "script-src 'self';")
	second, _ := fetchPage(t, browser, site+"/souls?page=2", http.StatusOK)
	wantAll(t, second, "Soul05", "Soul01", "?page=1")
	fetchPage(t, browser, site+"/souls?page=3", http.StatusNotFound)
	fetchPage(t, browser, site+"/souls?page=x", http.StatusBadRequest)
}
