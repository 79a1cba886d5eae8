package main

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

const newPassword = "owls-in-the-loft"

func TestSigningUpAndIn(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	r := s.startRelay("web")
	b := openTab(t, r.address(), phone)
	b.awaitFocus("#account [autocomplete=username]")
	b.inspect("opening")

	// A password is typed ahead of the server's answer, and is in mid-word when that comes.
	r.stall(toClient)
	b.press("Ann" + kb.Enter + goodPassword[:5])
	r.reconnect()
	b.awaitFocus("#choose[autocomplete=new-password]")
	b.inspect("sign-up")
	b.enter(goodPassword[5:], "something else")
	b.expect("#trouble", "The two do not match")
	b.inspect("mismatch")
	b.enter(goodPassword)
	r.delay(100 * time.Millisecond)
	b.press(goodPassword)
	b.doubleClick("#submit", func() {})
	b.expect("#log", "Welcome, Ann")
	r.reconnect()
	b.awaitFocus(commandBox)
	b.inspect("welcome")
	b.do("say something private")
	b.wantNowhere(goodPassword[5:])

	b.click("#sign-out")
	b.awaitFocus("#name")
	b.wantNowhere("something private")
	b.wantNowhere("Ann")
	b.want(`!panels.offsetHeight && !inv.textContent && !chart.textContent && !health.textContent`)
	b.inspect("signed-out")

	// The link breaks at the password.
	b.enter("Ann")
	b.expect("#log", "Good evening, Ann")
	wantNone(t, b.text("#log"), "is taken")
	b.inspect("returning")
	b.press(goodPassword[:5])
	s.kill()
	s.start()
	r.follow(s.address("web"))
	b.await(`document.querySelectorAll("#log pre").length == 2`)
	b.awaitFocus("#password[autocomplete=current-password]")
	b.enter(goodPassword[5:])
	b.expect("#log", "Welcome back, Ann")
	b.awaitFocus(commandBox)
	b.press(kb.ArrowUp)
	b.want(`command.value == ""`)
	b.wantNowhere(goodPassword[5:])
}

func TestWrongPasswordsAreNeverShown(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	b := openTab(t, s.address("web"), phone).signUp("Ann")
	guess := func(complaint string) {
		t.Helper()
		b.enter("not-my-secret")
		b.expect("#trouble", complaint)
		b.awaitAnswers()
		b.awaitFocus("#password")
		b.wantNowhere("not-my-secret")
	}
	b.enter("password")
	b.enter("not-my-secret", newPassword, newPassword)
	b.expect("#trouble", "Wrong password")
	for range 4 {
		guess("Wrong password")
	}
	guess("Too many wrong passwords")
	guess("Too many wrong passwords")
	b.inspect("locked-out")
	b.click("#cancel")
	b.awaitFocus(commandBox)

	b.click("#sign-out")
	b.awaitFocus("#name")
	b.enter("Ann")
	guess("Too many wrong passwords")
	guess("Too many wrong passwords")
}

func TestChangingAPassword(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	r := s.startRelay("web")
	s.dialWeb("").signUp("Ann")
	b := openTab(t, r.address(), phone)
	// As a password manager does it: both fields, and no word from the server between.
	b.awaitFocus("#name")
	b.press("Ann" + kb.Tab + goodPassword + kb.Enter)
	b.awaitFocus(commandBox)

	b.press("password " + newPassword)
	b.want(`getComputedStyle(command).webkitTextSecurity == "disc" && !JSON.stringify(sessionStorage).includes("owls")`)
	b.enter("")
	b.awaitFocus("#password")
	b.wantNowhere(newPassword)
	b.inspect("change")
	b.press(kb.Escape)
	b.awaitFocus(commandBox)
	b.paste("password\n" + goodPassword + "\n" + newPassword + "\n")
	b.click("#cancel")
	b.awaitFocus(commandBox)

	// Typed ahead of a slow link, behind another line, and across a restart.
	r.stall(toServer, toClient)
	b.enter("look", "password", goodPassword)
	b.press(newPassword[:4])
	b.wantNowhere(goodPassword)
	r.reconnect()
	s.restart()
	r.follow(s.address("web"))
	b.expect("#trouble", "not changed yet")
	b.enter(newPassword[4:], newPassword)
	b.expect("#log", "Your password is set")
	b.awaitFocus(commandBox)
	b.wantNowhere(goodPassword)
	b.wantNowhere(newPassword[4:])

	s.restart()
	r.follow(s.address("web"))
	b.await(`log.textContent.split("Your password is set")[1].includes("Welcome back, Ann")`)
}

func TestAnEndedSignInSaysWhy(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	b := openTab(t, s.address("web"), phone).signUp("Ann")
	elsewhere := s.dialWeb("").logIn("Ann", goodPassword)
	elsewhere.send("password", goodPassword, newPassword, newPassword)
	elsewhere.expect("Your password is set")
	b.click("#reconnect")
	b.expect("#trouble", "because your password was changed")
	b.awaitFocus("#name")
	b.want(`!panels.offsetHeight && !inv.textContent`)
	b.inspect("ended")
}

func TestPlayingWithSiteStorageBlocked(t *testing.T) {
	shareChromium(t)
	r := startServer(t).startRelay("web")
	b := openTab(t, withStorageBlocked(r.address()), phone)
	b.want(`(() => { try { sessionStorage.length } catch { return true } })()`)
	b.signUp("Ann")
	r.cut()
	b.do("say still here")
	wantCount(t, b.text("#log"), `"still here"`, 1)
}
