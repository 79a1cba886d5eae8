package session_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"barnmud/world"
	"barnmud/world/limit"
)

func TestLimitOnALine(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		ann := s.player(d, "Ann")
		words := strings.Repeat("a", limit.LineBytes-len("say "))
		ann.send("say " + words)
		ann.expect(`You say, "` + words + `"`)
		ann.send("say " + words + "a")
		ann.expectNow("the limit is 1,024 bytes", 1)
		ann.expectNow("You say", 0)
		ann.expectPlaying()
	})
}

// excess is how many commands beyond a burst expectPace waits for.
const excess = 3

// expectPace sends lines that hold a burst of commands and the excess, and sees each of the
// excess run when its turn comes and no sooner.
func expectPace(c *client, lines []string, answer string, burst int, interval time.Duration) {
	c.t.Helper()
	pass(limit.PaceMemory)
	c.send(lines...)
	for answered := burst; answered < burst+excess; answered++ {
		pass(interval - instant)
		c.expectNow(answer, answered)
		pass(instant)
		c.expectNow(answer, answered+1)
	}
}

func TestLimitOnCommands(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		lines := slices.Repeat([]string{idleCommand}, limit.CommandBurst+excess)
		expectPace(s.player(d, "Ann"), lines, idleAnswer, limit.CommandBurst, time.Second/limit.CommandRate)
	})
}

func TestLimitOnTalk(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		lines := slices.Repeat([]string{"say hello"}, limit.TalkBurst+excess)
		expectPace(s.player(d, "Ann"), lines, `You say, "hello"`, limit.TalkBurst, time.Second/limit.TalkRate)
	})
}

func TestLimitsOnSpeedOutlastAConnection(t *testing.T) {
	for _, c := range []struct {
		command, answer string
		burst           int
	}{{"shout hello", `"hello"`, limit.TalkBurst}, {idleCommand, idleAnswer, limit.CommandBurst}} {
		simulate(t, func(_ *testing.T, s *site) {
			s.register("Ann")
			pass(time.Second)
			// The second login takes less time than one more command needs.
			first, second := s.connect(sshTransport, home), s.connect(webTransport, elsewhere)
			for _, ann := range []*client{first, second} {
				ann.offerPassword("Ann", password)
				ann.expect("Welcome back")
				ann.send(slices.Repeat([]string{c.command}, c.burst)...)
				if ann == first {
					ann.expectNow(c.answer, c.burst)
					ann.hangUp()
				}
			}
			second.expectNow(c.answer, 0)
			second.expect(c.answer)
		})
	}
}

func TestAPaceIsForgottenOnceItHasFilledAgain(t *testing.T) {
	simulate(t, func(t *testing.T, s *site) {
		s.signUp("Ann", home)
		s.signUp("Bob", home)
		pass(limit.PaceMemory)
		if s.signUp("Cat", home); s.server.Paced() != 1 {
			t.Errorf("%d paces are kept, want 1", s.server.Paced())
		}
	})
}

func TestLimitOnTab(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann := s.player(sshTerminalTransport, "Ann")
		const clearLine = "\x15"
		ann.send(strings.Repeat("x\t"+clearLine, limit.CompletionBurst-1) + "invent\t")
		ann.expectNow("inventory", 1)
		ann.send("unigno\t")
		ann.expectNow(`I don't know "unigno"`, 1)
		pass(time.Second / limit.CompletionRate)
		ann.send("igno\t")
		ann.expectNow(idleAnswer, 1)
	})
}

func TestLimitOnWhatIsCompleted(t *testing.T) {
	simulate(t, func(t *testing.T, s *site) {
		s.register("Ann")
		ws, err := upgrade(s.dial(webTransport, home))
		s.must(err)
		defer func() { _ = ws.CloseNow() }()
		ws.SetReadLimit(-1)
		exchange := func(request, awaited string) (answer string) {
			s.must(ws.Write(t.Context(), websocket.MessageText, []byte(request)))
			for !strings.Contains(answer, awaited) {
				_, data, err := ws.Read(t.Context())
				s.must(err)
				answer = string(data)
			}
			return answer
		}
		exchange(`{"hello":""}`, nameQuestion)
		exchange(`{"line":"Ann"}`, "Password:")
		exchange(`{"line":"`+password+`"}`, "Welcome back")
		for _, length := range []int{limit.LineBytes, limit.LineBytes + 1} {
			before := "travel" + strings.Repeat(" ", length-len("travelchu")) + "chu"
			answer := exchange(`{"complete":"`+before+`"}`, "completions")
			if completed := strings.Contains(answer, "church"); completed != (length == limit.LineBytes) {
				t.Errorf("%d bytes: completed is %v", length, completed)
			}
		}
	})
}

func TestLimitOnAListenersQueue(t *testing.T) {
	onEachTransport(t, func(t *testing.T, s *site, d transport) {
		ann, bob := s.player(d, "Ann"), s.player(sshTransport, "Bob")
		words := strings.Repeat("a", 1000)
		speak := func() {
			bob.send("shout " + words)
			bob.expect(`"` + words + `"`)
			synctest.Wait()
		}
		// A listener of the test's own shows how much of a queue one shout takes.
		gauge, each := s.server.NewLink(func() {}), 0
		gauge.Enter(world.Create{Login: world.Login{Session: gauge.ID, Facts: d.name == webTransport.name}, Name: "Cy", Fingerprint: "cy"})
		pass(time.Second)
		gauge.Take(nil)
		speak()
		for _, m := range gauge.Take(nil) {
			each += m.Size()
		}
		if gauge.Leave(); each < len(words) {
			t.Fatalf("a line of %d bytes counts as %d", len(words), each)
		}
		pass(time.Second)
		ann.expect(`"` + words + `"`)
		// fill stops when one more line would not fit.
		fill := func() (lines int) {
			synctest.Wait()
			ann.socket.stall()
			speak() // this one is stuck in a write, and so is out of the queue
			speak()
			for lines = 2; lines <= limit.QueueBytes/each; lines++ {
				speak()
			}
			if ann.socket.cutOff() {
				t.Fatal("dropped under the limit")
			}
			return lines
		}

		lines := fill()
		ann.socket.resume()
		ann.expectNow(`Bob shouts, "`+words+`"`, lines)

		fill()
		speak()
		if !ann.socket.cutOff() || s.server.Online() != 1 {
			t.Errorf("not dropped over the limit: %d are online", s.server.Online())
		}
		bob.expectPlaying()
	})
}

func TestLimitOnWaitingTells(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		s.register("Bob")
		ann := s.player(d, "Ann")
		for n := range limit.WaitingTells {
			ann.send(fmt.Sprint("tell bob number ", n))
			ann.expect("will hear it on coming back")
		}
		ann.send("tell bob one too many")
		ann.expect("50 tells waiting, which is the limit")

		bob := s.connect(d, home)
		bob.offerPassword("Bob", password)
		bob.expectNow(`Ann tells you, "number`, limit.WaitingTells)
		bob.expectNow("one too many", 0)
	})
}

func TestEachCommandOfALineCountsAgainstTheRate(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		ann := s.player(d, "Ann")
		expectPace(ann, []string{strings.Repeat("save;", limit.CommandBurst+excess)}, "no need to save", limit.CommandBurst, time.Second/limit.CommandRate)
		ann.send("alias hi yell hello")
		expectPace(ann, []string{strconv.Itoa(limit.TalkBurst+excess) + "hi"}, `You shout, "hello"`, limit.TalkBurst, time.Second/limit.TalkRate)
	})
}

func TestALineThatMustWaitIsEchoedAtOnce(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		ann := s.player(sshTerminalTransport, "Ann")
		ann.send(slices.Repeat([]string{"say hello"}, limit.TalkBurst)...)
		ann.send("say late")
		ann.expectNow("say late", 1)
		ann.expectNow(`You say, "late"`, 0)
	})
}
