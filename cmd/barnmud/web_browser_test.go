package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const markup = `<img src=x onerror=document.title='owned'>`

func TestPlayingInChromium(t *testing.T) {
	shareChromium(t)
	playTheMainPath(t, func(address string) *tab { return openTab(t, address, desktop) })
}

func TestPlayingInFirefox(t *testing.T) {
	t.Parallel()
	need(t, "firefox-esr")
	playTheMainPath(t, func(address string) *tab { return openFirefox(t, address) })
}

func playTheMainPath(t *testing.T, open func(address string) *tab) {
	s := startServer(t, "--seed", seedThatRolls(t, 6))
	r := s.startRelay("web")
	b := open(r.address())
	bob := s.trap("Bob", markup)
	b.await(`document.querySelector("pre[role=img]")?.ariaLabel.includes("barn")`)
	b.signUp("Ann")

	b.press("trav" + kb.Tab)
	b.await(`command.value == "travel "`)
	b.enter("house")
	b.expect("#area", "The Haunted House")
	b.click(button("#compass", "east"))
	b.click(button("#room", "get Iron Greaves"))
	b.expect("#inv", "Iron Greaves")
	b.press(kb.ArrowUp)
	b.await(`command.value == "travel house"`)
	b.enter(kb.ArrowDown + "say Is anybody there?")
	b.expect("#log", "You say")

	bob.do("travel house", "east", "say Only me, and what is left of me.")
	b.expect("#players", "Bob")
	b.expect("#log", "what is left of me")
	b.photograph("readme")
	bob.send("say " + markup)
	b.expect("#log", `Bob says, "`+markup+`"`)
	b.enter("souls")
	b.expect("#log", `. "`+markup+`"`)
	b.want(`!document.images.length && document.title != "owned"`)
	b.wantNowhere(goodPassword)

	r.stall(toServer, toClient)
	b.enter("say through the gap")
	bob.do("say while you were out")
	r.cut()
	b.expect("#log", "while you were out")
	b.do()
	wantCount(t, bob.do(), "fades into the mist", 0)
	wantCount(t, bob.output.String(), "through the gap", 1)

	b.reload()
	b.expect("#inv", "Iron Greaves")
	b.do()
	wantCount(t, b.text("#log"), "while you were out", 1)
	wantNone(t, bob.do(), "fades into the mist")

	b.click("#sign-out")
	b.awaitFocus("#name")
	b.enter("Ann", goodPassword)
	b.expect("#log", "Welcome back, Ann")

	b.navigate("http://" + s.address("web") + "/souls")
	b.expect("#souls", markup)
	b.want(`!document.images.length && document.title != "owned"`)
}

func TestTheLogKeepsAThousandLines(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	b := openTab(t, s.address("web"), desktop).signUp("Ann")
	// More than the server takes ahead.
	b.paste("travel church\n" + strings.Repeat("say again\n", 70))
	b.await(`log.textContent.split('"again"').length == 71`)
	bob, _ := s.newPlayer("Bob")
	gather(bob)
	bob.send(append(slices.Repeat([]string{"say more"}, 900), "say the end")...)
	b.expect("#log", `"the end"`)
	b.want(`log.childElementCount == 1000`)
}

func TestPlayingByKeyboardAlone(t *testing.T) {
	shareChromium(t)
	s := startServer(t, "--seed", seedThatRolls(t, 1))
	b := openTab(t, s.address("web"), desktop).signUp("Ann")
	tabTo := func(selector string) {
		t.Helper()
		for range 30 {
			if b.press(kb.Tab); b.holds("document.activeElement == " + element(selector)) {
				return
			}
		}
		b.fail("Tab does not reach " + selector)
	}

	b.press("say no such word" + kb.Tab + kb.Tab)
	b.awaitFocus(sendButton)
	b.press("s")
	b.awaitFocus(commandBox)
	b.want(`command.value == "say no such words"`)

	// The button that had the focus is gone from its panel.
	b.enter("", "travel house", "east")
	b.expect("#room", "Iron Greaves")
	tabTo(button("#room", "get Iron Greaves"))
	b.enter("")
	b.expect("#inv", "Iron Greaves")
	b.awaitFocus(commandBox)

	// A click on the story does not stop the keyboard from working.
	b.click("#log .echo")
	b.enter("travel barn")
	b.expect("#prompt", "Enter or leave?")
	tabTo(button("#actions", "enter"))
	b.enter("")
	b.expect("#prompt", "Play again or leave?")
	b.awaitFocus(commandBox)
	b.inspect("barn-empty")
}
