package main

import (
	"fmt"
	"strings"
	"testing"
)

// atTheBarn has the first character at the threshold, about to roll a given face.
func atTheBarn(t *testing.T, face int, on screen) (*relay, *tab) {
	t.Helper()
	shareChromium(t)
	r := startServer(t, "--seed", seedThatRolls(t, face)).startRelay("web")
	b := openTab(t, r.address(), on).signUp("Ann")
	b.enter("travel barn")
	b.expect("#prompt", "Enter or leave?")
	return r, b
}

// wantOffered requires that these are all the commands that can be clicked in a part of the page.
func (b *tab) wantOffered(within string, commands ...string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.dataset.command).join() == %q`,
		within+" [data-command]:enabled", strings.Join(commands, ",")))
}

func TestADoubleClickCountsOnce(t *testing.T) {
	r, b := atTheBarn(t, 1, desktop)
	b.doubleClick(button("#actions", "enter"), func() {})
	b.expect("#prompt", "Play again or leave?")
	b.click(button("#actions", "leave"))
	b.do("travel house")
	wantCount(t, b.text("#log"), "a die begins to roll", 1)

	// The second half lands in the next room, which has an exit east too.
	for _, on := range []screen{desktop, phone} {
		b.turnInto(on)
		at := b.find(button("#compass", "east"))
		b.doubleClick(button("#compass", "east"), func() { b.expect("title", "Hallway") })
		if now := b.find(button("#compass", "east")); now != at {
			t.Errorf("east has moved from %v to %v", at, now)
		}
		b.do()
		b.want(`document.title.includes("Hallway")`)
		b.do("west")
	}

	// Two slow taps were both meant for the room that was on the screen.
	r.hang()
	r.stall(toClient)
	b.click(button("#compass", "east"))
	b.click(button("#compass", "east"))
	r.reconnect()
	b.expect("#log", "Not sent: east")
	b.do()
	b.want(`document.title.includes("Hallway")`)
}

func TestTheHoardOnAPhone(t *testing.T) {
	_, b := atTheBarn(t, 5, smallPhone)
	b.inspect("barn")
	b.wantOffered("#choices", "enter", "leave")
	// Each treasure must be whole and in view from the moment that it is added.
	b.evaluate(`window.treasures = []; new MutationObserver(() => {
		const view = document.getElementById("scroll");
		for (const p of [...view.children].slice(-1)) {
			const box = p.getBoundingClientRect(), { top, bottom } = view.getBoundingClientRect();
			if (box.top >= top && box.bottom <= bottom && !p.getAnimations().length) treasures[view.childElementCount - 1] = p.textContent.slice(4);
		}
	}).observe(document.getElementById("scroll"), { childList: true }); ""`)
	enter, leave := b.find(button("#actions", "enter")), b.find(button("#actions", "leave"))
	b.click(button("#actions", "enter"))
	b.expect("#log", "a die begins to roll")
	b.awaitClickGap()
	b.clickAt(leave)
	b.await(`treasures.length >= 7`)
	b.photograph("scroll")
	b.expect("#prompt", "What do you remember?")
	// Nor does one who is still tapping there give up the hoard.
	b.clickAt(enter)
	b.clickAt(leave)
	b.awaitInView("What do you remember?")
	b.want(`treasures.length == 10`)
	tenth := valueOf[string](b, "treasures[9]")
	b.wantNowhere(tenth)
	b.inspect("recall")

	b.press(tenth)
	b.doubleClick(sendButton, b.awaitAnswers)
	b.awaitAnswers()
	b.want(`document.getElementById("prompt").textContent == "What do you remember?"`)
	b.click(button("#actions", ""))
	b.expect("#inv", tenth)
	b.click(button("#actions", "leave"))
	b.expect("title", "Dark Wood")
	b.wantOffered("#actions")
	b.enter("travel church")
	b.wantOffered("#actions", "bank")
	b.click(button("#actions", "bank"))
	b.wantOffered("#actions")
	b.expect("#inv", "Nothing")
}

func TestAStaleClickIsNoEpitaph(t *testing.T) {
	r, b := atTheBarn(t, 6, phone)
	b.enter("leave")
	b.expect("title", "Dark Wood")
	// The page still shows the wood when its player is already dead.
	r.hang()
	r.stall(toClient)
	b.enter("west", "enter")
	b.click(button("#compass", "west"))
	r.reconnect()
	b.expect("#log", "Not sent: west")
	b.expect("#prompt", "Any last words?")
	b.want(`health.ariaLabel == "Health: 0 of 3" && !health.textContent.includes("♥")`)
	b.wantOffered("body", "")
	b.inspect("last-words")
	b.enter("Feed my cat")
	b.expect("#log", "a new life")
	b.do("souls")
	wantAll(t, b.text("#log"), `"Feed my cat"`)
	b.want(`health.ariaLabel == "Health: 3 of 3"`)
}

func TestWhatMattersIsInView(t *testing.T) {
	shareChromium(t)
	s := startServer(t, "--seed", seedThatRolls(t, 6))
	bob := s.trap("Bob", "Feed my cat")
	b := openTab(t, s.address("web"), phone).signUp("Ann")
	b.paste("travel house\n" + strings.Join(houseRun, "\n") + "\n")
	b.expect("#inv", "Helm")
	b.click(button("#compass", "east"))
	b.awaitInView("You defeat the Ghost")
	b.photograph("win")
	b.expect("#more:not([hidden])", "More")
	b.expect("#inv", "antern")

	// A tell does not move what is being read.
	bob.do("tell Ann well done")
	b.expect("#more:not([hidden])", "Tell")
	b.awaitInView("You defeat the Ghost")
	b.photograph("tell")
	b.click("#more")
	b.awaitInView("well done")
	b.await(`more.hidden`)

	b.click("#toggle")
	b.find("#chart .you")
	b.expect("#players", "Bob")
	b.inspect("house-map")
	b.wantOffered("#actions", "hint", "leave")
	// The welcome names all four ways, and the room has two.
	b.want(`[...new Set([...log.querySelectorAll('p [data-command^="go "]:enabled')].map((e) => e.dataset.command))]
		.filter((command) => !command.startsWith("go to")).join() == "go east,go west"`)
	b.enter("travel church")
	b.wantOffered("#actions", "release Bob")
	b.inspect("church-map")
	b.click("#toggle")
	b.click(button("#actions", "release Bob"))
	b.wantOffered("#actions")
	b.enter("help")
	b.awaitInView("Moving")
	b.inspect("help")
	b.enter("south", "map")
	b.find("#log .map")
	b.inspect("map-command")
}
