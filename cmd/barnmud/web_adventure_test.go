package main

import "testing"

// compassPlaces is an expression for where the four main ways are on the screen.
const compassPlaces = `[...compass.querySelectorAll("[data-command]")].map((e) => JSON.stringify(e.getBoundingClientRect())).join()`

func TestTheMapShowsWhereYouAre(t *testing.T) {
	shareChromium(t)
	b := openTab(t, startServer(t).address("web"), smallPhone).signUp("Ann")
	const ownRoomIsInView = `(() => {
		const room = chart.querySelector(".you").getBoundingClientRect(), view = panels.getBoundingClientRect();
		return room.height && room.top >= view.top && room.bottom <= view.bottom;
	})()`
	// The height stands for a long list of things carried.
	const scrollAway = `inv.style.height = "100vh"; panels.scrollTop = panels.scrollHeight; ""`
	b.do("travel house", "east", "north")
	b.click("#toggle")
	b.evaluate(scrollAway)
	b.want("!" + ownRoomIsInView)
	b.do("east")
	b.await(ownRoomIsInView)

	b.evaluate(scrollAway)
	b.click("#toggle")
	b.click("#toggle")
	b.await(ownRoomIsInView)
}

func TestAnAdventureIsWonByTouch(t *testing.T) {
	shareChromium(t)
	folder := ownQuickWorld(t)
	writeFile(t, folder, "adventures/crypt.yaml", crypt(t))
	b := openTab(t, startServer(t, "--assets", folder).address("web"), smallPhone).signUp("Ann")
	placesOnEveryScreen := func() (places string) {
		for _, on := range []screen{desktop, landscape, phone, smallPhone} {
			b.turnInto(on)
			b.awaitDrawn()
			places += valueOf[string](b, compassPlaces)
		}
		return places
	}
	walk := func(way, to string) {
		t.Helper()
		b.click(button("#choices", way))
		b.expect("title", to)
	}
	const otherWaysAreHidden = `document.getElementById("other-ways").hidden`
	b.want(otherWaysAreHidden)
	before := placesOnEveryScreen()

	b.click(button("#staples", "adventures"))
	b.click(button("#log", "play crypt"))
	b.wantOffered("#choices", "east", "look", "search", "journal", "northeast", "up", "hint", "leave")
	if now := placesOnEveryScreen(); now != before {
		t.Errorf("the compass has moved from\n%s\nto\n%s", before, now)
	}
	b.await(`["east.shut", "up", "northeast"].every((way) => chart.querySelector(".you i." + way))`)
	b.inspect("adventure")
	b.click("#toggle")
	b.inspect("adventure-map")
	b.turnInto(landscape)
	b.await(`actions.scrollHeight == actions.clientHeight`)
	b.turnInto(smallPhone)
	b.click("#toggle")
	b.expect("#players", "Sexton")
	wantNone(t, b.text("#players"), "Nobody")
	b.click(button("#log", "talk to Sexton"))
	b.expect("#log", "Try the bell rope.")
	b.click(button("#compass", "east"))
	b.expect("#log", "The gate is locked.")

	walk("northeast", "Vestry")
	b.want(`document.getElementById("other-ways").innerText.trim() == "SW"`)
	b.click(button("#log", "get Candle"))
	b.expect("#inv", "Candle")
	b.click("#toggle")
	b.click(button("#chart", "go to Nave"))
	b.expect("title", "Nave")
	b.click("#toggle")
	walk("up", "Belfry")
	b.click(button("#actions", "hint"))
	b.expect("#log", "What matters next")
	b.click(button("#actions", "hint"))
	b.click(button("#log", "pull rope"))
	b.expect("#inv", "Key")
	walk("down", "Nave")
	b.await(`chart.querySelector(".you i.east:not(.shut)")`)
	walk("east", "Crypt Stair")
	b.turnInto(phone)
	b.click(button("#choices", "down"))
	b.awaitInView("You have won")
	b.await(otherWaysAreHidden)
	b.photograph("adventure-won")
}
