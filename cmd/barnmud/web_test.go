package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"barnmud/world/limit"
)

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

func TestEveryPageHasTheSameHead(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	heads := map[string]bool{}
	for _, route := range []string{"/", "/souls", "/tonight"} {
		_, head, _ := strings.Cut(s.fetchSite(route, http.StatusOK), "<head>")
		head, _, _ = strings.Cut(head, "<title>")
		wantAll(t, head, `charset="utf-8"`, `name="viewport"`, "icon.svg", "style.css")
		heads[head] = true
	}
	if len(heads) != 1 {
		t.Errorf("the pages start in different ways: %v", heads)
	}
}
