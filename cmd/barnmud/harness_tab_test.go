package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the page")

// screen is a device's size in CSS pixels, and whether it is touched or has a mouse.
type screen struct {
	name          string
	width, height int64
	touch         bool
}

var (
	desktop    = screen{"desktop", 1200, 760, false}
	phone      = screen{"phone", 390, 720, true}
	smallPhone = screen{"small", 320, 568, true}
	landscape  = screen{"landscape", 720, 390, true}
)

type point struct{ X, Y float64 }

// browser is one tab of a real, headless browser. Its input is the device's, and
// not events that a script made.
type browser interface {
	navigate(url string)
	reload()
	// evaluate takes a JavaScript expression whose value is a string.
	evaluate(expression string) string
	// press types at whatever has the focus. Keystrokes are spelt as in chromedp/kb.
	press(strokes string)
	// clickAt taps or clicks once.
	clickAt(at point)
	capture() []byte
}

// tab is the page, in any browser.
type tab struct {
	browser
	t      *testing.T
	screen screen
	// clicked is when the last click was over.
	clicked time.Time
	marks   int
}

// valueOf returns the value of a JavaScript expression.
func valueOf[T any](b *tab, expression string) (value T) {
	b.t.Helper()
	check(b.t, json.Unmarshal([]byte(b.evaluate("JSON.stringify(("+expression+") ?? null)")), &value))
	return value
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func (b *tab) holds(condition string) bool {
	b.t.Helper()
	return valueOf[bool](b, "Boolean("+condition+")")
}

// await waits until a JavaScript expression is true.
func (b *tab) await(condition string) {
	b.t.Helper()
	if !eventually(func() bool { return b.holds(condition) }) {
		b.fail("waited for " + condition)
	}
}

// want requires that a JavaScript expression is true already.
func (b *tab) want(condition string) {
	b.t.Helper()
	if !b.holds(condition) {
		b.fail("wanted " + condition)
	}
}

func (b *tab) fail(what string) {
	b.t.Helper()
	b.photograph("failed")
	b.t.Fatalf("%s, on this page:\n%s", what, valueOf[string](b, "document.body.innerText.slice(-3000)"))
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return valueOf[string](b, element(selector)+".textContent")
}

func (b *tab) expect(selector string, phrases ...string) {
	b.t.Helper()
	for _, phrase := range phrases {
		b.await(fmt.Sprintf("%s?.textContent.includes(%q)", element(selector), phrase))
	}
}

// find scrolls to the last match, and waits until nothing covers its middle.
func (b *tab) find(selector string) point {
	b.t.Helper()
	var at *point
	if !eventually(func() bool {
		at = valueOf[*point](b, fmt.Sprintf(`(() => {
			const found = [...document.querySelectorAll(%q)].at(-1);
			if (!found || found.disabled) return null;
			found.scrollIntoView({ block: "nearest" });
			const { left, top, width, height } = found.getBoundingClientRect();
			const x = left + width / 2, y = top + height / 2;
			return found.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
		})()`, selector))
		return at != nil
	}) {
		b.fail("cannot reach " + selector)
	}
	return *at
}

// click is slow enough never to be half of a double click.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.awaitClickGap()
	b.clickAt(b.find(selector))
	b.clicked = time.Now()
}

func (b *tab) awaitClickGap() { time.Sleep(time.Until(b.clicked.Add(410 * time.Millisecond))) }

func (b *tab) photograph(name string) {
	b.t.Helper()
	if *screenshots != "" {
		check(b.t, os.WriteFile(filepath.Join(*screenshots, name+"-"+b.screen.name+".png"), b.capture(), 0o600))
	}
}
