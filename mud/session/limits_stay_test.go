package session_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"barnmud/world"
	"barnmud/world/limit"
)

// page keeps a stay across sockets, as the browser's page does.
type page struct {
	site   *site
	socket *memorySocket
	ws     *websocket.Conn
	lines  int

	mu          sync.Mutex
	token, stay string
	seen        int
	// deaf is true while all that comes is lost on its way.
	deaf bool
	// heard is the raw frames, one a line.
	heard string
}

func (p *page) write(format string, args ...any) {
	// The server may have hung up, which the test finds out by other means.
	_ = p.ws.Write(p.site.t.Context(), websocket.MessageText, fmt.Appendf(nil, format, args...))
	synctest.Wait()
}

func (p *page) connect() {
	p.socket = p.site.dial(webTransport, home)
	ws, err := upgrade(p.socket)
	p.site.must(err)
	ws.SetReadLimit(-1)
	p.ws = ws
	hello := fmt.Sprintf(`{"hello":%q,"stay":%q,"seen":%d,"yields":true}`, p.token, p.stay, p.seen)
	go func() {
		defer func() { _ = ws.CloseNow() }()
		for {
			_, data, err := ws.Read(p.site.t.Context())
			if err != nil {
				return
			}
			if seen, heard := p.hear(data); heard {
				_ = ws.Write(p.site.t.Context(), websocket.MessageText, fmt.Appendf(nil, `{"seen":%d}`, seen))
			}
		}
	}()
	p.write("%s", hello)
}

func (p *page) hear(data []byte) (seen int, heard bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var events []struct {
		Frame *struct{ N int }
		Stay  *struct{ ID string }
		Lost  *struct{}
		Token *string
	}
	if p.deaf || json.Unmarshal(data, &events) != nil {
		return 0, false
	}
	p.heard += "\n" + string(data)
	for _, e := range events {
		switch {
		case e.Frame != nil:
			p.seen = e.Frame.N
		case e.Stay != nil:
			p.stay = e.Stay.ID
		case e.Lost != nil:
			p.stay, p.seen, p.lines = "", 0, 0
		case e.Token != nil:
			p.token = *e.Token
		}
	}
	return p.seen, true
}

func (p *page) setDeaf(deaf bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.deaf = deaf
}

func (p *page) send(line string, form bool) {
	p.lines++
	p.write(`{"line":%q,"n":%d,"form":%t}`, line, p.lines, form)
}

func (p *page) drop() {
	_ = p.socket.Close()
	synctest.Wait()
}

func (p *page) wantHeard(text string, want int) {
	p.site.t.Helper()
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	if got := strings.Count(p.heard, text); got != want {
		p.site.t.Fatalf("heard %q %d times, want %d; the output ends %s", text, got, want, p.heard[max(0, len(p.heard)-800):])
	}
}

func (s *site) openPage(name string) *page {
	s.t.Helper()
	s.register(name)
	p := &page{site: s}
	p.connect()
	p.send(name, true)
	p.send(password, true)
	pass(time.Second)
	p.wantHeard("Welcome back", 1)
	return p
}

func (s *site) wantOnline(want int) {
	s.t.Helper()
	synctest.Wait()
	if got := s.server.Online(); got != want {
		s.t.Fatalf("%d players are online, want %d", got, want)
	}
}

func TestHowLongAStayIsHeld(t *testing.T) {
	for name, c := range map[string]struct {
		leave func(*page)
		held  time.Duration
	}{
		"dropped":  {(*page).drop, limit.HeldAfterDrop},
		"unloaded": {func(p *page) { _ = p.ws.Close(websocket.StatusGoingAway, "") }, limit.HeldAfterUnload},
		"silent":   {func(p *page) { p.setDeaf(true); p.send("look", false) }, 3*limit.Ping + limit.HeldAfterDrop},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(_ *testing.T, s *site) {
				c.leave(s.openPage("Ann"))
				pass(c.held - instant)
				s.wantOnline(1)
				pass(2 * instant)
				s.wantOnline(0)
			})
		})
	}
}

func TestTheServerPingsAPage(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann := s.openPage("Ann")
		pass(30 * limit.Ping)
		ann.wantHeard("\n[]", 30)
		s.wantOnline(1)
	})
}

func TestATellOutlastsABrokenLink(t *testing.T) {
	for name, c := range map[string]struct {
		away   time.Duration
		logins int
	}{"replayed": {limit.HeldAfterDrop - instant, 1}, "returned": {limit.HeldAfterDrop + time.Second, 2}} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(_ *testing.T, s *site) {
				ann, bob := s.openPage("Ann"), s.player(telnetTransport, "Bob")
				tell := func(words string) {
					bob.send("tell Ann " + words)
					bob.expect(words)
					synctest.Wait()
				}
				tell("seen in time")
				ann.setDeaf(true)
				tell("lost on the way")
				ann.drop()
				tell("sent while held")
				pass(c.away)
				ann.setDeaf(false)
				ann.connect()
				pass(time.Second)
				ann.wantHeard("Welcome back", c.logins)
				for _, words := range []string{"seen in time", "lost on the way", "sent while held"} {
					ann.wantHeard(words, 1)
				}
			})
		})
	}
}

func TestAPageThatCameBackIsNotCutOffByItsOldHold(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann := s.openPage("Ann")
		ann.drop()
		ann.connect()
		pass(2 * limit.HeldAfterDrop)
		s.wantOnline(1)
	})
}

func TestALineSentTwiceCountsOnce(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann := s.openPage("Ann")
		ann.send(idleCommand, false)
		ann.drop()
		ann.connect()
		ann.lines--
		ann.send(idleCommand, false)
		ann.wantHeard(idleAnswer, 1)
	})
}

func TestAPageDoesNotGiveWayToItsOwnLostTry(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann := s.openPage("Ann")
		ann.drop()
		pass(limit.HeldAfterDrop + time.Second)
		ann.setDeaf(true)
		ann.connect()
		pass(time.Second)
		s.wantOnline(1)
		ann.drop()
		ann.setDeaf(false)
		ann.connect()
		pass(time.Second)
		ann.wantHeard("somewhere else", 0)
		ann.wantHeard("Welcome back", 2)
	})
}

func TestHowLongTheEndOfAStayIsRemembered(t *testing.T) {
	for away, told := range map[time.Duration]int{limit.EndRemembered - time.Second: 1, limit.EndRemembered + time.Second: 0} {
		simulate(t, func(_ *testing.T, s *site) {
			ann := s.openPage("Ann")
			ann.drop()
			_, err := s.server.Order("test", world.Kick{Name: "Ann", Reason: "rude"})
			s.must(err)
			pass(away)
			ann.connect()
			ann.wantHeard("kicked you out", told)
		})
	}
}

func TestLimitOnHeldStays(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann, bob := s.openPage("Ann"), s.openPage("Bob")
		for range limit.ConnectionsPerAddress - 1 {
			stranger := &page{site: s}
			stranger.connect()
			stranger.drop()
		}
		ann.drop()
		s.wantOnline(2)
		bob.drop()
		s.wantOnline(1)
	})
}

func TestLimitOnUnansweredLines(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann := s.openPage("Ann")
		talk := func(lines int) {
			for range lines {
				ann.send("say "+strings.Repeat("a", 200), false)
			}
		}
		talk(limit.UnansweredLines)
		pass(2 * time.Second)
		s.wantOnline(1)
		talk(2*limit.UnansweredLines + limit.TypedAheadBytes/200)
		pass(2 * time.Second)
		s.wantOnline(0)
	})
}

func TestSigningOutEndsTheToken(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann := s.openPage("Ann")
		ann.setDeaf(true)
		ann.write(`{"signOut":true}`)
		pass(time.Second)
		s.wantOnline(0)
		again := &page{site: s, token: ann.token}
		again.connect()
		again.wantHeard("because you signed out", 1)
	})
}
