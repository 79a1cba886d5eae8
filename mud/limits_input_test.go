package mud_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"barnmud/world/limit"
)

func TestLimitOnALine(t *testing.T) {
	onEachDoor(t, func(_ *testing.T, s *site, d door) {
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

// expectPace pastes a burst and some more, and sees each of the excess run when
// its turn comes and no sooner.
func expectPace(c *client, command, answer string, burst int, interval time.Duration) {
	c.t.Helper()
	const excess = 3
	pass(time.Duration(burst) * interval)
	for range burst + excess {
		c.send(command)
	}
	for answered := burst; answered < burst+excess; answered++ {
		pass(interval - instant)
		c.expectNow(answer, answered)
		pass(instant)
		c.expectNow(answer, answered+1)
	}
}

func TestLimitOnCommands(t *testing.T) {
	onEachDoor(t, func(_ *testing.T, s *site, d door) {
		expectPace(s.player(d, "Ann"), idleCommand, idleAnswer, limit.CommandBurst, time.Second/limit.CommandRate)
	})
}

func TestLimitOnTalk(t *testing.T) {
	onEachDoor(t, func(_ *testing.T, s *site, d door) {
		expectPace(s.player(d, "Ann"), "say hello", `You say, "hello"`, limit.TalkBurst, time.Second/limit.TalkRate)
	})
}

func TestLimitOnAListenersQueue(t *testing.T) {
	onEachDoor(t, func(t *testing.T, s *site, d door) {
		ann, bob := s.player(d, "Ann"), s.player(sshDoor, "Bob")
		words := strings.Repeat("a", 1000)
		speak := func() {
			bob.send("shout " + words)
			bob.expect(`"` + words + `"`)
			synctest.Wait()
		}
		// fill stops when one more line would not fit.
		fill := func() (lines int) {
			synctest.Wait()
			ann.socket.stall()
			speak() // this one is stuck in a write, and so is out of the queue
			speak()
			each := s.server.LongestQueue()
			if each < len(words) {
				t.Fatalf("a line of %d bytes counts as %d", len(words), each)
			}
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
	onEachDoor(t, func(_ *testing.T, s *site, d door) {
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
