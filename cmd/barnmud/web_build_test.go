package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"barnmud/world/source/edit"
)

func TestAFirstAdventureFromSignUpToAFriendsWin(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	r := s.startRelay("web")
	b := openTab(t, r.address()+"/build", desktop).startBuilding("Mia", "Moon Base")
	b.expectSource("adventure: Moon Base", "by: Mia", "# Players start in the first room.")
	b.photograph("build-example")
	b.tapOn("#remains", "Beginning")
	b.press("The air is thin.")
	b.await(`!remains.textContent.includes("Beginning")`)

	b.tap(`[aria-label="Add a room to the east"]`)
	b.answer("Boathouse")
	b.press("One boat is missing.")
	b.tapOn("#form", "Item")
	b.answer("Brass Key")
	b.tap(`[aria-label="Add a room to the north"]`)
	b.answer("Shed")
	b.tap(`[aria-label="Join it to Kitchen, to the west"]`)
	b.expectSource("west: Kitchen")
	b.tapOn("#form", "Creature")
	b.answer("Cat")
	b.press("Mind the gull.")
	b.expectSource("description: One boat is missing.", "west: Kitchen", "east: Shed", "talk: Mind the gull.")

	// A door that needs what lies behind it is marked on the map and in the text.
	b.tapOn("#map", "Rocks")
	b.tap(`[aria-label="Lock or change the way north"]`)
	b.tapOn(".card.open", "Sandwich")
	b.tap(`[aria-label="Lock or change the way east"]`)
	b.tapOn(".card.open", "Brass Key")
	b.expect("#problems", "lies behind the door that needs it")
	b.expect(".room.error", "Rocks")
	b.tapOn("#map", "Kitchen")
	b.tap(`[aria-label="Go up to Lamp Room"]`)
	b.tap("#publish")
	b.expect("dialog", "cannot be published yet")
	b.tapOn("dialog", "Show me")
	b.expect(".room[aria-current]", "Rocks")
	b.await(`document.querySelector(".card.open.error") && document.querySelector("#lines .error.chosen")`)
	b.inspectBench("build-fault", tablet, tabletSideways, phone)
	b.tap("#undo")
	b.expectVerdict(winnable)

	b.tap("#try")
	b.expect("#log", "Spray blows over the rocks")
	b.photograph("build-try")
	b.click("#back-to-bench")
	b.expectVerdict(winnable)
	b.tap("#publish")
	b.expect("dialog", "Published!")
	s.kill()
	b.inspectBench("build-published", phone)
	link := b.text("dialog .share a")
	b.evaluate(`navigator.clipboard.writeText = async (text) => { window.copied = text; }; ""`)
	b.tapOn("dialog", "Copy")
	b.await(`window.copied?.endsWith("/adventures/mia/moon-base")`)
	s.start()
	r.follow(s.address("web"))

	friend := openTab(t, strings.TrimPrefix(link, "http://"), tablet)
	friend.expect("main", "Moon Base", "The air is thin.", "5 rooms")
	friend.click("#start")
	friend.awaitFocus("#name")
	friend.expect("#purpose", "To play mia/moon-base")
	friend.enter("Ben")
	friend.awaitFocus("#choose")
	friend.enter(goodPassword, goodPassword)
	friend.expect("#log", "Spray blows over the rocks")
	friend.click(commandBox)
	friend.paste("east\nget key\nnorth\nwest\nget sandwich\nup\n")
	friend.expect("#log", "You have won")
	friend.navigate(link)
	friend.expect("#alone", "Ben", "6 moves")
	friend.photograph("adventure")
	friend.click(`header a[href$="adventures"]`)
	friend.expect("#adventures", "Moon Base", "1 tried, 1 won")
	friend.photograph("adventures")
	quitter, _ := s.newPlayer("Cal")
	quitter.do("play mia/moon-base", "east", "leave")

	b.tapOn("dialog", "Done")
	b.tap("#home")
	b.expect("#works", "Published", "2 tried, 1 won", "gave up in:Boathouse1")
	b.inspectBench("build-shelf", phone)
}

func TestMakingTheExampleOnesOwnByTouch(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	b := openTab(t, s.address("web")+"/build", tabletSideways).startBuilding("Mia", "moon")

	// Typing replaces the example's words, but never the author's.
	b.tap(`#form [name="title"]`)
	b.press("Pad")
	b.tap("#form textarea")
	b.press("Dust.")
	b.expectSource("title: Pad\n", "description: Dust.\n")
	b.tap(`#form [name="title"]`)
	b.press("dock")
	b.expectSource("title: Paddock\n")

	// A part stays on the list while any of the example's prose is left in it.
	b.tapOn("#remains", "Ending")
	b.press("Robot")
	b.tap(`#form [name="win"]`)
	b.press("It stops.")
	b.expectSource("name: Robot\n", "win: It stops.\n")
	b.tapOn("#remains", "Ending")
	b.awaitFocus(`#form [name="lose"]`)
	b.tapOn("#remains", "Kitchen")
	b.tap("#form textarea")
	b.press("Boxes.")
	b.tapOn("#remains", "Sandwich")
	b.awaitFocus(`.card.open [name="name"]`)

	// From the far side of a door, both the form and the map lead to the way in.
	b.tapOn("#form", "south")
	b.inspectBench("build-way-back")
	b.tapOn(".card.open", "Lock the way in")
	b.expect(".card.open .head", "north", "to Kitchen")
	wantNone(t, b.text(".card.open"), "way back")
	b.tapOn("#map", "Kitchen")
	b.tap(`[aria-label="Lock or change the way south"]`)
	b.expect(".card.open .head", "north", "to Kitchen")
}

func TestBuildingByKeyboardAlone(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	b := openTab(t, s.address("web")+"/build", desktop).startBuilding("Mia", "Keys")
	b.prefer("dark")
	tabTo := func(words string) {
		t.Helper()
		for range 40 {
			if b.press(kb.Tab); b.holds("document.activeElement.textContent == " + string(jsonString(words))) {
				return
			}
		}
		b.fail("Tab does not reach " + words)
	}

	b.press(kb.ArrowUp)
	b.expect(":focus", "Kitchen")
	b.chord(chromedp.ModifierShift, kb.ArrowLeft)
	b.answer("Pantry")
	tabTo("Action")
	b.enter("")
	b.answer("open tin")
	b.press("It is empty.")
	b.expectSource("west: Pantry", "do: open tin", "say: It is empty.")
	b.awaitSaved()
	b.photograph("build-dark")

	// A burst of typing is one step to undo.
	b.press(kb.Escape)
	b.awaitFocus(".room")
	b.chord(chromedp.ModifierCtrl, "z")
	b.expectSource("say: Something happens.")
	b.chord(chromedp.ModifierCtrl, "y")
	b.expectSource("say: It is empty.")

	tabTo("A new item…")
	b.enter("")
	b.awaitFocus("dialog input")
	b.enter("Bean")
	b.expectSource("give: Bean")
	b.await(`!document.querySelector("dialog")`)
	b.press(kb.Escape)

	// A new name is written wherever the old one was.
	b.enter("")
	b.awaitFocus(`#form [name="title"]`)
	b.chord(chromedp.ModifierCtrl, "a")
	b.press("Larder" + kb.Tab)
	b.expectSource("west: Larder")

	// The map and the forms follow the text, and wait while it cannot be read.
	b.selectSource("Spray blows")
	b.press("Foam flies")
	b.await(`form.querySelector("textarea").value.startsWith("Foam flies")`)
	b.expect(".room[aria-current]", "Rocks")
	b.selectSource("north: Kitchen")
	b.press("north: [Kitchen")
	b.await(`form.inert && map.inert && document.querySelector("#lines .error")`)
	b.photograph("build-unread")
	b.press("]" + kb.Backspace + strings.Repeat(kb.ArrowLeft, len("Kitchen")) + kb.Backspace)
	b.await(`!form.inert && summary.textContent.includes("can be won")`)

	b.press(kb.Escape)
	tabTo("Ending")
	b.enter("")
	tabTo("Remove the villain")
	b.enter("")
	b.expectVerdict("not ready")
	tabTo("Add a goal")
	b.enter("")
	b.expectVerdict("takes 4 moves")
}

func TestEveryFormOnATablet(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	s.admin("publishing", "review")
	b := openTab(t, s.address("web")+"/build", tablet).startBuilding("Mia", "moon")

	b.tapOn("#form", "Stairs")
	b.choose("Which way?", "down")
	b.photograph("build-stairs")
	b.tap("dialog input[required]")
	b.answer("Cave")
	b.tapOn("#form", "Scenery")
	b.answer("wall, moss")
	b.tapOn("#form", "Creature")
	b.answer("Crab")
	b.tapOn("#form", "Something to ask")
	b.answer("gull")
	b.tapOn("#form", "Action")
	b.answer("dive")
	b.choose("And then", "They lose")
	b.expectSource("lose: That was a mistake.")
	b.choose("And then", "They are moved to a room")
	b.choose("Which room", "Kitchen")
	b.tapOn(".card.open", "More choices")
	b.tap(`[name="set"]`)
	b.press("wet")
	b.expectSource("down: Cave", "up: Rocks", "names: [wall, moss]", "about: gull", "move: Kitchen", "set: wet")
	wantNone(t, b.value(sourceBox), "That was a mistake")
	b.tapOn("#form", "Start here")
	b.expectSource("start: Cave")

	// A name that is refused stays in its field, with the reason.
	b.tap(`#form [name="title"]`)
	b.chord(chromedp.ModifierCtrl, "a")
	b.enter("Kitchen")
	b.expect("#form small.danger", "already a room")
	b.inspectBench("build-refused")
	b.enter(kb.Home + "Old ")
	b.expectSource("start: Old Kitchen")
	b.await(`document.querySelector(".room bdi").textContent == "Old Kitchen"`)

	b.tapOn("#floors", "Up 1")
	b.tapOn("#map", "Kitchen")
	b.tapOn("#form", "Sandwich")
	b.choose("It lies in", "Rocks")
	b.expect(".room[aria-current]", "Rocks")
	b.tapOn("#map", "Kitchen")
	b.tapOn("#form", "Put the villain here")
	b.tap(`[aria-label="Go up to Lamp Room"]`)
	b.tapOn("#form", "Remove the room")
	b.await(`!source.value.includes("Lamp Room")`)
	b.tapOn("#tabs", "Ending")
	b.expectVerdict("takes 3 moves")
	b.inspectBench("build-ending")

	// Each try is of the draft as it is then, and from its start.
	for _, words := range []string{"Damp.", "Dry."} {
		b.tapOn("#floors", "Ground")
		b.tap("#form textarea")
		b.chord(chromedp.ModifierCtrl, "a")
		b.press(words)
		b.tap("#try")
		b.expect("#log", words)
		b.click(button("#other-ways", "up"))
		b.awaitAnswers()
		b.click("#back-to-bench")
	}
	b.tap("#publish")
	b.expect("dialog", "Sent to an admin")
	b.expect("#saved", "Waiting for an admin")
}

func TestNothingTypedIsLost(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	r := s.startRelay("web")
	b := openTab(t, r.address()+"/build", desktop).startBuilding("Mia", "moon")
	saved := func() string { text, _ := b.asAuthor(s).draft("moon"); return text }
	describe := func(b *tab, words string) {
		t.Helper()
		b.tap("#form textarea")
		b.chord(chromedp.ModifierCtrl, "a")
		b.press(words)
	}

	// The server has the change, but its answer is lost, and more is typed meanwhile.
	b.evaluate(`{
		const real = fetch;
		window.fetch = async (...request) => {
			const response = await real(...request);
			if (request[1].method == "PUT" && !window.mended) throw new TypeError("lost");
			return response;
		};
		"";
	}`)
	describe(b, "One.")
	b.expect("#saved", "Not saved yet. Kept in this browser.")
	wantAll(t, saved(), "description: O")
	b.press(" Two.")
	b.evaluate(`window.mended = true; dispatchEvent(new Event("online")); ""`)
	b.awaitSaved()
	wantAll(t, saved(), "description: One. Two.")

	// The server is down while a form and the text are typed in, and the page is left.
	mia := b.asAuthor(s)
	s.kill()
	b.press(" Three.")
	b.selectSource("# Players start")
	b.press("# Heroes start")
	b.expect("#saved", "Not saved yet")
	b.navigate("about:blank")
	s.start()
	r.follow(s.address("web"))
	b.navigate("http://" + r.address() + "/build#moon")
	b.expectSource("description: One. Two. Three.", "# Heroes start")
	b.awaitSaved()

	// A second tab signs in and comes back to the same adventure, and each follows the other.
	other := openTab(t, s.address("web")+"/build#moon", tablet)
	other.awaitFocus("#name")
	other.enter("Mia", goodPassword)
	other.expectVerdict(winnable)
	describe(other, "From the tablet.")
	other.expectSource("From the tablet.")
	b.expectSource("From the tablet.")

	// Both change it at once, and whichever is not chosen is one Undo away.
	for _, c := range []struct{ choice, kept, undone string }{{"Keep mine", "Mine 0.", "Theirs 0."}, {"Use the other", "Theirs 1.", "Mine 1."}} {
		round := c.kept[len(c.kept)-2:]
		r.blackOut()
		describe(b, "Mine "+round)
		other.evaluate(`dispatchEvent(new Event("focus")); ""`)
		other.await("source.value == " + string(jsonString(saved())))
		describe(other, "Theirs "+round)
		other.expectSource("Theirs " + round)
		r.reopen()
		r.cut()
		b.expect("dialog .versions", "Mine "+round, "Theirs "+round)
		b.photograph("build-conflict")
		b.tapOn("dialog", c.choice)
		b.awaitSaved()
		wantAll(t, saved(), c.kept)
		b.tap("#undo")
		b.expectSource(c.undone)
	}

	other.navigate("about:blank")

	// It is deleted elsewhere, and the page is reloaded before the author has answered.
	mia.call(http.StatusOK, http.MethodDelete, "works/moon", "")
	b.evaluate(`dispatchEvent(new Event("focus")); ""`)
	b.expect("dialog", "deleted somewhere else")
	b.reload()
	b.tapOn("dialog", "Bring it back")
	b.awaitSaved()

	// The sign-in ends with a change unsaved.
	r.blackOut()
	describe(b, "Still here.")
	s.admin("ban", "Mia")
	s.admin("unban", "Mia")
	r.reopen()
	r.cut()
	b.tapOn("dialog", "Sign in")
	b.awaitFocus("#name")
	b.enter("Mia", goodPassword)
	b.await(`window.source?.value.includes("Still here.")`)
	b.awaitSaved()
	wantAll(t, saved(), "Still here.", "# Heroes start")
}

func TestFilesAndHostileTextOnATablet(t *testing.T) {
	shareChromium(t)
	s := startServer(t)
	// No name may end as a prompt does.
	const markup = markup + "!"
	b := openTab(t, s.address("web")+"/build", tabletSideways).startBuilding("O'Neil", markup)
	harmless := func() { t.Helper(); b.want(`!document.images.length && document.title != "owned"`) }
	name := b.evaluate("location.hash.slice(1)")
	b.expect("#title", markup)

	// A refusal leaves what was typed where it is.
	b.tapOn("#form", "Item")
	b.awaitFocus("dialog input")
	b.enter("sandwich")
	b.await(`document.querySelector("dialog .danger")?.textContent && document.querySelector("dialog input").value == "sandwich"`)
	b.tapOn("dialog", "Cancel")

	folder := t.TempDir()
	hostile := strings.NewReplacer("Rocks", markup, "The lamp has gone out", "</textarea><script>document.title='owned'</script> caf\xe9",
		"The Lighthouse", strings.Repeat("W", 15)+markup).Replace(edit.Example)
	act(b.inChromium(), chromedp.SetUploadFiles("#file", []string{writeFile(t, folder, "Sent.yaml", hostile)}))
	b.expect(".room[aria-current]", markup)
	b.expectSource("café")
	b.inspectBench("build-hostile", smallPhone)
	harmless()

	c := b.inChromium()
	command(c, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, BrowserContextID: chromedp.FromContext(c.ctx).BrowserContextID,
	})
	b.tap("#more")
	b.tapOn("dialog", "Download")
	if !eventually(func() bool {
		file, _ := os.ReadFile(filepath.Join(folder, name+".yaml")) // it may not be there yet
		return string(file) == strings.Replace(hostile, "\xe9", "é", 1)
	}) {
		b.fail("the download is not the file that was uploaded")
	}

	b.tap("#publish")
	b.expect("dialog", "Published!")
	link, bench := b.text("dialog .share a"), b.evaluate("location.href")
	b.turnInto(smallPhone)
	for _, page := range []string{"http://" + s.address("web") + "/adventures", link} {
		b.navigate(page)
		b.expect("main", markup, "<script>", "O'Neil")
		b.want(`document.documentElement.scrollWidth <= 320`)
		b.photograph("adventures-hostile")
		harmless()
	}
	b.click("#start")
	b.expect("#log", "café")
	harmless()
	// A link cannot smuggle in a second command.
	b.evaluate(`location.hash = "#play=a/b;say smuggled"; ""`)
	b.click(commandBox)
	b.do()
	wantNone(t, b.text("#log"), "smuggled")

	b.turnInto(tabletSideways)
	b.navigate(bench)
	b.tap("#more")
	b.tapOn("dialog", "Unpublish")
	b.expect("#saved", "Not published")
	s.fetchSite(strings.TrimPrefix(link, "http://"+s.address("web")), http.StatusNotFound)
	b.tap("#more")
	b.tapOn("dialog", "Delete")
	b.tapOn("dialog", "Delete it")
	b.expect("#works", "You have none yet")
	act(b.inChromium(), chromedp.SetUploadFiles("#file", []string{filepath.Join(folder, "Sent.yaml")}))
	b.expect("#file-name", "sent.yaml")
}
