package main

import (
	"fmt"
	"testing"
	"time"
)

// startPoorLink has Ann on a phone behind a relay, and Bob beside her on a good link.
func startPoorLink(t *testing.T, flags ...string) (*testServer, *relay, *tab, *client) {
	t.Helper()
	shareChromium(t)
	s := startServer(t, flags...)
	r := s.startRelay("web")
	ann := openTab(t, r.address(), phone).signUp("Ann")
	ann.do("travel church")
	bob, _ := s.newPlayer("Bob")
	gather(bob)
	ann.expect("#players", "Bob")
	return s, r, ann, bob
}

func TestALineOnAStalledLinkWaitsAndArrivesOnce(t *testing.T) {
	_, r, ann, bob := startPoorLink(t)
	for i, ways := range [][]direction{{toServer, toClient}, {toServer}, {toClient}} {
		words, news := fmt.Sprint("hello", i), fmt.Sprint("news", i)
		r.stall(ways...)
		r.hang()
		ann.enter("tell Bob " + words)
		ann.expect("#waiting", "Waiting: tell Bob "+words)
		if ann.text("#link-text") == "" {
			ann.skipToTimer(5 * time.Second)
		}
		ann.want(fmt.Sprintf("link.innerText.includes(%q)", notAnswered))
		bob.do("tell Ann " + news)
		if i == 0 {
			ann.inspect("stalled")
		}

		// It gives up on that socket, and then on a new one that hangs.
		ann.skipToTimer(time.Minute)
		r.awaitHung()
		r.reopen()
		ann.skipToTimer(time.Minute)
		ann.expect("#log", news)
		// The old socket's copy of the line comes late.
		r.reconnect()
		ann.do()
		bob.do()
		wantCount(t, bob.output.String(), words, 1)
		wantCount(t, ann.text("#log"), news, 1)
		ann.want(`!waiting.textContent && !link.innerText.trim()`)
	}
}

func TestAPasteAndAClickWaitForTheLink(t *testing.T) {
	_, r, ann, bob := startPoorLink(t)
	r.hang()
	r.cut()
	r.awaitHung()
	ann.paste("say one\nsay two\nsay thr")
	ann.click(button("#compass", "south"))
	ann.await(`waiting.childElementCount == 3`)
	r.reopen()
	r.cut()
	bob.expect(`"one"`, `"two"`, "Ann leaves")
	ann.do("ee")
	wantCount(t, ann.text("#log"), `You say, "three"`, 1)
	wantNone(t, bob.do(), "Ann")
}

func TestAReloadKeepsThePartyAndEveryLine(t *testing.T) {
	_, _, ann, bob := startPoorLink(t, "--command-rate", "10")
	bob.do("invite Ann")
	ann.click(button("#log", "join Bob"))
	bob.expect("Ann joins")
	ann.click(commandBox)
	ann.paste("say 1\nsay 2\nsay 3\nsay 4\nsay 5\nsay 6\nsay 7\nparty half a li")
	bob.expect(`"5"`)
	ann.reload()
	ann.enter("ne")
	bob.expect("half a line")
	for n := 1; n <= 7; n++ {
		wantCount(t, bob.output.String(), fmt.Sprintf(`"%d"`, n), 1)
	}
	wantNone(t, bob.output.String(), "fades into the mist")
}

func TestAKickReachesAStalledPlayer(t *testing.T) {
	s, r, ann, bob := startPoorLink(t)
	r.blackOut()
	ann.enter("say too late")
	bob.do("tell Ann mind your manners")
	s.admin("kick", "Ann", "rude")
	s.expectLog("left")
	r.reopen()
	r.cut()
	ann.expect("#log", "kicked you out (rude)", "Not sent: say too late")
	ann.find("#reconnect")
	ann.inspect("kicked")
	wantNone(t, bob.do("who"), "too late")

	ann.click("#reconnect")
	ann.expect("#log", "Welcome back, Ann", "mind your manners")
	ann.click("#log .unsent button")
	ann.enter("")
	bob.expect("too late")
}

func TestThePageComesBackAfterARestart(t *testing.T) {
	s, r, ann, _ := startPoorLink(t)
	for i, stop := range []func(){s.terminate, s.kill} {
		r.hang()
		stop()
		r.awaitHung()
		ann.enter(fmt.Sprint("say anyone", i))
		s.start()
		r.follow(s.address("web"))
		r.reopen()
		r.cut()
		ann.await(fmt.Sprintf(`log.textContent.split("Welcome back, Ann").length == %d`, i+2))
		ann.do()
	}
	// After a stop the line is the next stay's first. A crash forgets how far the last had come.
	wantCount(t, ann.text("#log"), `You say, "anyone0"`, 1)
	wantAll(t, ann.text("#log"), "Not sent: say anyone1")
	wantNone(t, ann.text("#log"), `"anyone1"`)
}

func TestATabThatComesBackLeavesThePlayerWhereTheyAre(t *testing.T) {
	s, r, ann, _ := startPoorLink(t)
	r.hang()
	r.cut()
	elsewhere := s.dialWeb("").logIn("Ann", goodPassword)
	r.reopen()
	r.cut()
	ann.expect("#log", "You have logged in from somewhere else")
	ann.find("#reconnect")
	elsewhere.do()

	// Asked to, it takes the character back.
	ann.click("#reconnect")
	elsewhere.expect("You have logged in from somewhere else")
	ann.do()

	// It gives way too if the server has forgotten it.
	r.hang()
	s.restart()
	r.follow(s.address("web"))
	elsewhere = s.dialWeb("").logIn("Ann", goodPassword)
	r.reopen()
	r.cut()
	ann.expect("#log", "You are playing somewhere else")
	elsewhere.do()
}
