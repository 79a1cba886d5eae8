package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// This file is what a tab knows of the page for building, and an author with no browser.

var (
	tablet         = screen{"tablet", 820, 1100, true}
	tabletSideways = screen{"sideways", 1080, 740, true}
)

const (
	sourceBox = "#source"
	winnable  = "It can be won"
)

// startBuilding follows a newcomer from /build to their first adventure.
func (b *tab) startBuilding(author, title string) *tab {
	b.t.Helper()
	b.awaitFocus("#name")
	b.expect("#purpose", "To build")
	b.enter(author)
	b.awaitFocus("#choose")
	b.enter(goodPassword, goodPassword)
	b.awaitFocus("dialog input")
	b.photograph("build-first")
	b.enter(title)
	b.expectVerdict(winnable)
	b.awaitFocus(".room")
	return b
}

// tap does not wait as click does, since a double click means nothing here.
func (b *tab) tap(selector string) {
	b.t.Helper()
	b.tapAt(b.find(selector))
}

// tapAt waits for the click, which follows a touch only after a while.
func (b *tab) tapAt(at point) {
	b.t.Helper()
	b.evaluate(`window.tapping = true; addEventListener("click", () => { tapping = false; }, { once: true, capture: true }); ""`)
	b.clickAt(at)
	b.await(`!window.tapping`)
}

// tapOn taps the first button in a part of the page whose text starts with some words.
func (b *tab) tapOn(within, words string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`(() => {
		const found = [...document.querySelectorAll(%q)].find((e) => e.getClientRects().length && e.textContent.startsWith(%q));
		if (!found) return false;
		found.scrollIntoView({ block: "nearest", inline: "nearest" });
		const { left, top, width, height } = found.getBoundingClientRect();
		window.middle = { x: left + width / 2, y: top + height / 2 };
		return found.contains(document.elementFromPoint(middle.x, middle.y));
	})()`, within+" :is(button, a)", words))
	b.tapAt(valueOf[point](b, "middle"))
}

func (b *tab) chord(modifier chromedp.Modifier, key string) {
	act(b.inChromium(), chromedp.KeyEvent(key, chromedp.KeyModifiers(modifier)))
}

// answer gives a dialog the one name that it asks for, and waits for the field that comes next.
func (b *tab) answer(name string) {
	b.t.Helper()
	b.awaitFocus("dialog input")
	b.enter(name)
	b.awaitFocus("#form textarea")
}

// choose picks an option by its label. A headless browser has no list to drop down.
func (b *tab) choose(label, option string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`(() => {
		const list = [...document.querySelectorAll("label")].findLast((e) => e.firstChild.textContent == %q)?.control;
		const wanted = [...(list?.options ?? [])].find((e) => e.text == %q);
		if (!wanted) return false;
		list.value = wanted.value;
		return list.dispatchEvent(new Event("change"));
	})()`, label, option))
}

// expectVerdict waits for the verdict on the draft as it is now.
func (b *tab) expectVerdict(phrase string) {
	b.t.Helper()
	b.expect(`#verdict[aria-busy="false"]`, phrase)
}

func (b *tab) awaitSaved() {
	b.t.Helper()
	b.await(`saved.textContent.startsWith("Saved") && !localStorage.length`)
}

func (b *tab) expectSource(phrases ...string) {
	b.t.Helper()
	for _, phrase := range phrases {
		b.await(fmt.Sprintf("source.value.includes(%s)", jsonString(phrase)))
	}
}

// selectSource puts the text's selection on a phrase, for typing over it.
func (b *tab) selectSource(phrase string) {
	b.t.Helper()
	b.expectSource(phrase)
	b.evaluate(fmt.Sprintf(`{
		const at = source.value.indexOf(%[1]s);
		source.focus();
		source.setSelectionRange(at, at + %[1]s.length);
		"";
	}`, jsonString(phrase)))
}

func (b *tab) prefer(scheme string) {
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	command(b.inChromium(), emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// benchFaults is an expression for what is wrong with the layout of the page for building.
const benchFaults = `(() => {
	const faults = [], shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
	for (const e of shown("html, header, main, dialog, #form, #verdict, #sheet")) {
		if (e.scrollWidth > e.clientWidth + 1) faults.push("too wide: " + (e.id || e.localName));
	}
	if (!bench.hidden && source.scrollHeight > lines.offsetHeight && source.scrollHeight > sheet.clientHeight) faults.push("the text's layers wrap differently");
	for (const e of navigator.maxTouchPoints ? shown("button:not(.handle), .button, select, input:not([type=checkbox])") : []) {
		if (Math.min(e.offsetWidth, e.offsetHeight) < 44) faults.push("small target: " + e.textContent);
	}
	if (document.querySelector(".ways ~ .ways, .handle > svg + svg, .head > svg + svg")) faults.push("an earlier drawing is left");
	return faults;
})()`

// inspectBench checks the layout on some screens, and photographs it there.
func (b *tab) inspectBench(state string, screens ...screen) {
	b.t.Helper()
	for _, on := range append(screens, b.screen) {
		b.turnInto(on)
		b.awaitDrawn()
		if faults := valueOf[[]string](b, benchFaults); len(faults) > 0 {
			b.t.Errorf("%s, on the %s screen: %q", state, on.name, faults)
		}
		b.photograph(state)
	}
}

// webAuthor calls the page's routes itself.
type webAuthor struct {
	server *testServer
	header http.Header
}

func (s *testServer) newWebAuthor(name string) webAuthor {
	s.t.Helper()
	c := s.dialWeb("")
	c.signUp(name)
	return webAuthor{s, http.Header{"X-Barnmud-Token": {c.token()}}}
}

func (a webAuthor) with(name, value string) webAuthor {
	a.header = a.header.Clone()
	a.header.Set(name, value)
	return a
}

func (a webAuthor) call(wantStatus int, method, route, body string) string {
	t := a.server.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, "http://"+a.server.address("web")+"/build/"+route, strings.NewReader(body))
	check(t, err)
	request.Header, request.Close = a.header, true
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	answer, err := io.ReadAll(response.Body)
	check(t, err)
	check(t, response.Body.Close())
	if response.StatusCode != wantStatus {
		t.Fatalf("%s %s: status %d, want %d: %s", method, route, response.StatusCode, wantStatus, answer)
	}
	return string(bytes.TrimSpace(answer))
}

func (a webAuthor) save(wantStatus int, name, text string, base int) string {
	a.server.t.Helper()
	return a.call(wantStatus, http.MethodPut, "works/"+name, fmt.Sprintf(`{"text":%s,"base":%d}`, jsonString(text), base))
}

func (a webAuthor) publish(name, text string) {
	a.server.t.Helper()
	a.save(http.StatusOK, name, text, 0)
	wantAll(a.server.t, a.call(http.StatusOK, http.MethodPost, "works/"+name+"/publish", ""), `"published":true`)
}

// draft returns an adventure's saved text, and its revision.
func (a webAuthor) draft(name string) (text string, revision int) {
	a.server.t.Helper()
	var d struct {
		Text string
		Work struct{ Revision int }
	}
	check(a.server.t, json.Unmarshal([]byte(a.call(http.StatusOK, http.MethodGet, "works/"+name, "")), &d))
	return d.Text, d.Work.Revision
}

// asAuthor acts in the name of whoever is signed in to a tab.
func (b *tab) asAuthor(s *testServer) webAuthor {
	return webAuthor{s, http.Header{"X-Barnmud-Token": {b.evaluate("JSON.parse(sessionStorage.barnmud).token")}}}
}
