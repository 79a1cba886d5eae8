package main

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

// This file is what a tab knows of the game's page.

const (
	commandBox  = "#command"
	sendButton  = "#entry button"
	notAnswered = "The server is not answering"
)

func button(within, command string) string {
	return fmt.Sprintf("%s button[data-command=%q]", within, command)
}

// enter types lines at whatever has the focus.
func (b *tab) enter(lines ...string) {
	b.t.Helper()
	b.press(strings.Join(lines, kb.Enter) + kb.Enter)
}

func (b *tab) awaitFocus(selector string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.activeElement?.matches(%q)", selector))
}

func (b *tab) value(selector string) string {
	b.t.Helper()
	return valueOf[string](b, element(selector)+".value")
}

func (b *tab) signUp(name string) *tab {
	b.t.Helper()
	b.awaitFocus("#name")
	b.enter(name)
	b.awaitFocus("#choose")
	b.enter(goodPassword, goodPassword)
	b.expect("#log", "Welcome, "+name)
	b.awaitFocus(commandBox)
	return b
}

// do types lines, and waits until all that was sent is answered. Like a
// client's do, it does not work at a question.
func (b *tab) do(lines ...string) {
	b.t.Helper()
	b.marks++
	mark := fmt.Sprint("zzmark", b.marks)
	b.enter(append(lines, mark)...)
	b.expect("#log", `I don't know "`+mark+`"`)
}

// awaitAnswers waits until the server has finished with every line.
func (b *tab) awaitAnswers() {
	b.t.Helper()
	b.await(`!JSON.parse(sessionStorage.barnmud).pending.length`)
}

// wantNowhere requires that text is not on the page, in the command line, or in
// what the page keeps.
func (b *tab) wantNowhere(text string) {
	b.t.Helper()
	wantNone(b.t, b.text("body")+b.value(commandBox)+b.value("#name")+b.evaluate("JSON.stringify([sessionStorage, localStorage])"), text)
}

// awaitInView waits until the last line of the log with a phrase can be read
// without scrolling.
func (b *tab) awaitInView(phrase string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`(() => {
		const line = [...log.children].findLast((p) => p.textContent.includes(%q))?.getBoundingClientRect();
		const view = log.getBoundingClientRect();
		return line && line.top >= view.top - 1 && line.bottom <= view.bottom + 1;
	})()`, phrase))
}

// layoutFaults is an expression for what is wrong with the page as it stands.
const layoutFaults = `(() => {
	const faults = [], shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
	const named = (e) => e.id || e.textContent || e.localName;
	for (const e of shown("html, header, main, #log, form, aside, #choices, .map")) {
		if (e.scrollWidth > e.clientWidth + 1) faults.push("too wide: " + named(e));
	}
	if (innerWidth > screen.width && navigator.maxTouchPoints) faults.push("zoomed out");
	if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
	if (log.clientHeight < 90 && !playing.hidden) faults.push("the log is " + log.clientHeight + " px high");
	for (const e of shown(".cell")) {
		if (parseFloat(getComputedStyle(e).fontSize) < 12) faults.push("small label: " + named(e));
		const label = new Range(), cell = e.getBoundingClientRect();
		label.selectNode(e.firstChild);
		const { left, right } = label.getBoundingClientRect();
		if (Math.min(left - cell.left, cell.right - right) < 3) faults.push("label on its border: " + named(e));
		for (const other of e.parentNode.children) {
			const beside = other.getBoundingClientRect();
			if (beside.top == cell.top && beside.left > cell.left && beside.left < cell.right + 2) faults.push("overlaps the next: " + named(e));
		}
	}
	for (const e of navigator.maxTouchPoints ? shown("a, input, button:enabled") : []) {
		const { width, height } = e.getBoundingClientRect(), halo = getComputedStyle(e, "::before");
		if (Math.max(width, parseFloat(halo.width) || 0) < 43.9 || Math.max(height, parseFloat(halo.height) || 0) < 43.9) faults.push("small target: " + named(e));
	}
	return faults.map((fault) => fault.slice(0, 60));
})()`

// inspect checks the layout of the present state on every screen, and
// photographs it there.
func (b *tab) inspect(state string) {
	b.t.Helper()
	own := b.screen
	for _, on := range []screen{smallPhone, landscape, desktop, phone} {
		b.turnInto(on)
		b.awaitDrawn()
		if faults := valueOf[[]string](b, layoutFaults); len(faults) > 0 {
			b.t.Errorf("%s, on the %s screen: %q", state, on.name, faults)
		}
		b.photograph(state)
	}
	b.turnInto(own)
	b.awaitDrawn()
}

func (b *tab) awaitDrawn() {
	b.t.Helper()
	b.evaluate(`new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => drawn(""))))`)
}
