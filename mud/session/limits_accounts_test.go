package session_test

import (
	"fmt"
	"testing"
	"time"

	"barnmud/world/limit"
)

func TestLimitOnNewCharacters(t *testing.T) {
	const allowed, refused = "Choose a password:", "10 new characters in an hour"
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		// Going back at the password makes no character, and so does not count.
		try := func(from, want string) {
			c := s.connect(d, from)
			c.send("Zed", "")
			c.expect(want)
			c.hangUp()
		}
		windowEnds := time.Now().Add(limit.SignupWindow)
		for n := range limit.SignupsPerWindow - 1 {
			s.signUp(fmt.Sprint("Ann", n), fmt.Sprint("2001:db8::", n+1))
		}
		try("2001:db8::a", allowed)
		last := s.connect(d, "2001:db8::b")
		last.send("Bob", password, password)
		last.expectPlaying()
		try("2001:db8::c", refused)
		try("2001:db8:0:1::c", allowed)

		pass(time.Until(windowEnds) - time.Second)
		late := s.connect(d, "2001:db8::d")
		pass(time.Until(windowEnds) - instant)
		late.send("Zed")
		late.expectNow(refused, 1)
		pass(instant)
		late.send("Zed")
		late.expectNow(allowed, 1)
	})
}

func TestLoopbackHasNoLimitOnNewCharacters(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		for n := range limit.SignupsPerWindow + 1 {
			s.signUp(fmt.Sprint("Ann", n), loopback)
		}
		for _, d := range playerTransports {
			c := s.connect(d, loopback)
			c.send("Zed")
			c.expect("Choose a password:")
		}
	})
}

func TestLimitOnWrongPasswords(t *testing.T) {
	const wrong, refused = "Wrong password.", "the limit is 5 in 5 minutes"
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		s.register("Ann")
		s.register("Bob")
		logIn := func(d transport, name, from string) {
			c := s.connect(d, from)
			c.offerPassword(name, password)
			c.expectPlaying()
			c.hangUp()
		}
		for _, from := range []string{home, loopback} {
			guesser := s.connect(d, from)
			windowEnds := time.Now().Add(limit.WrongPasswordWindow)
			guesser.send("Ann")
			for range limit.WrongPasswords - 1 {
				guesser.send("a guess")
				guesser.expect(wrong)
			}
			logIn(d, "Ann", from)
			guesser.send("a guess")
			guesser.expect(wrong)
			guesser.send(password)
			guesser.expect(refused)
			guesser.hangUp()

			logIn(d, "Ann", elsewhere)
			logIn(d, "Bob", from)

			pass(time.Until(windowEnds) - time.Second)
			again, byAnotherTransport := s.connect(d, from), s.connect(webTransport, from)
			pass(time.Until(windowEnds) - instant)
			for _, c := range []*client{again, byAnotherTransport} {
				c.offerPassword("Ann", password)
				c.expectNow(refused, 1)
			}
			pass(instant)
			again.expect(refused)
			again.offerPassword("Ann", password)
			again.expectPlaying()
			again.hangUp()
		}
	})
}

// takeEveryHashingTurn returns the function that gives one of them back.
func (s *site) takeEveryHashingTurn() (finishOne func()) {
	s.t.Helper()
	for range limit.HashesAtOnce {
		var free bool
		if finishOne, free = s.server.TakeHashingTurn(); !free {
			s.t.Fatal("no turn under the limit")
		}
	}
	return finishOne
}

func TestLimitOnHashesAtOnce(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		s.register("Ann")
		bob, ann := s.player(d, "Bob"), s.connect(d, home)
		finishOne := s.takeEveryHashingTurn()
		ann.offerPassword("Ann", password)
		ann.send(idleCommand)
		pass(time.Minute)
		ann.expectNow(idleAnswer, 0)
		bob.expectPlaying()
		finishOne()
		ann.expectNow(idleAnswer, 1)
	})
}

func TestWaitingToHashIsNoPartOfTheTimeToLogIn(t *testing.T) {
	onEachTransport(t, func(_ *testing.T, s *site, d transport) {
		s.register("Ann")
		returning, mistaken := s.connect(d, home), s.connect(d, home)
		finishOne := s.takeEveryHashingTurn()
		returning.offerPassword("Ann", password)
		pass(limit.Login / 2)
		mistaken.offerPassword("Ann", "a guess")
		pass(2 * limit.Login)
		finishOne()
		returning.expectPlaying()
		mistaken.expect("Wrong password.")
		pass(limit.Login/2 - time.Second)
		mistaken.expectNow(loginTooSlow, 0)
		pass(time.Second)
		mistaken.expectNow(loginTooSlow, 1)
	})
}

func TestOnlyWrongPasswordsCountHoweverManyWait(t *testing.T) {
	const refused = "Too many wrong passwords"
	simulate(t, func(_ *testing.T, s *site) {
		s.register("Ann")
		queue := func(guess string) (clients []*client) {
			finishOne := s.takeEveryHashingTurn()
			for range limit.WrongPasswords + 2 {
				c := s.connect(telnetTransport, home)
				c.offerPassword("Ann", guess)
				c.expectNow(refused, 0)
				clients = append(clients, c)
			}
			finishOne()
			return clients
		}
		for _, c := range queue(password) {
			c.expect("Welcome back")
		}
		for n, c := range queue("a guess") {
			if n < limit.WrongPasswords {
				c.expect("Wrong password.")
			} else {
				c.expect(refused)
			}
		}
	})
}

func TestAClientThatWillNotReadHoldsNoHashingTurn(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site) {
		s.register("Ann")
		stalled, owner := s.connect(telnetTransport, home), s.connect(telnetTransport, elsewhere)
		finishOne := s.takeEveryHashingTurn()
		stalled.offerPassword("Ann", "a guess")
		s.must(stalled.socket.CloseWrite())
		pass(instant)
		stalled.socket.stall()
		pass(time.Second)
		owner.offerPassword("Ann", password)
		finishOne()
		owner.expect("Welcome back")
		pass(limit.Login)
		stalled.expectCutOffSoon()
	})
}
