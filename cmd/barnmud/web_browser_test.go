package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var screenshots = flag.String("screenshots", "", "a folder for pictures of the page")

// tab is the page in real, headless Chromium.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func (s *testServer) openTab() *tab {
	t := s.t
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(need(t, "chromium")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 4*patience)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	b := &tab{t, ctx}
	b.run(chromedp.EmulateViewport(1200, 760), chromedp.Navigate("http://"+s.address("web")))
	return b
}

func (b *tab) run(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, actions...))
}

func ask[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	answer, err := chromedp.Run(b.ctx, action)
	check(b.t, err)
	return answer
}

// await waits until a JavaScript expression is true.
func (b *tab) await(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		if ask(b, chromedp.Evaluate[bool]("Boolean("+condition+")")) {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("waited for %s, on this page:\n%s", condition, b.text("body"))
		}
	}
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return ask(b, chromedp.Evaluate[string](fmt.Sprintf("document.querySelector(%q).textContent", selector)))
}

func (b *tab) expect(selector, phrase string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, phrase))
}

// press types at whatever has the focus.
func (b *tab) press(keys string) {
	b.t.Helper()
	b.run(chromedp.KeyEvent(keys))
}

func (b *tab) click(within, command string) {
	b.t.Helper()
	b.run(chromedp.Click(chromedp.CSS(fmt.Sprintf("%s button[data-command=%q]", within, command))))
}

func (b *tab) signUp(name string) {
	b.t.Helper()
	b.expect("#prompt", nameQuestion)
	b.press(name + kb.Enter)
	for _, question := range []string{"Choose a password:", "Repeat the password:"} {
		b.expect("#prompt", question)
		b.await(`document.activeElement.type == "password"`)
		b.press(goodPassword + kb.Enter)
	}
	b.expect("#prompt", healthPrompt)
}

func (b *tab) photograph(name string) {
	b.t.Helper()
	if *screenshots != "" {
		picture := ask(b, chromedp.CaptureScreenshot())
		check(b.t, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o600))
	}
}

const markup = `<img src=x onerror=document.title='owned'>`

func TestPlayingInABrowser(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--seed", seedThatRolls(t, 6))
	bob := s.trap("Bob", markup)
	b := s.openTab()
	b.await(`document.querySelector("pre[role=img]")?.ariaLabel.includes("barn")`)
	b.photograph("opening")
	b.signUp("Ann")

	b.press("trav" + kb.Tab)
	b.await(`command.value == "travel "`)
	b.press("house" + kb.Enter)
	b.expect("#area", "The Haunted House")
	b.click("#choices", "east")
	b.click("#room", "get Iron Greaves")
	b.expect("#inv", "Iron Greaves")
	b.press(kb.ArrowUp + kb.ArrowUp)
	b.await(`command.value == "east"`)
	b.press(kb.ArrowDown + kb.ArrowDown + "say Is anybody there?" + kb.Enter)

	bob.do("travel house", "east", "say Only me, and what is left of me.")
	b.expect("#players", "Bob")
	b.expect("#log", "what is left of me")
	b.photograph("desktop")
	b.press("say hello" + kb.Enter)
	bob.expect(`Ann says, "hello"`)
	bob.send("say " + markup)
	b.expect("#log", `Bob says, "`+markup+`"`)
	b.press("souls" + kb.Enter)
	b.expect("#log", `. "`+markup+`"`)
	b.await(`!document.images.length && document.title != "owned"`)
	wantNone(t, b.text("body"), goodPassword)

	b.run(chromedp.Reload())
	b.expect("#log", "Welcome back, Ann")
	b.expect("#inv", "Iron Greaves")
	b.press(kb.Enter)
	for range 11 {
		bob.do(strings.Split(strings.Repeat("say more,", 100), ",")...)
	}
	bob.send("say the end")
	b.expect("#log", "the end")
	b.await(`log.childElementCount == 1000`)

	b.run(chromedp.Navigate("http://" + s.address("web") + "/souls"))
	b.expect("#souls", markup)
	b.await(`!document.images.length && document.title != "owned"`)
	b.photograph("souls")
}

func TestTheBarnOnAPhone(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--seed", seedThatRolls(t, 5))
	b := s.openTab()
	b.run(chromedp.EmulateViewport(360, 700))
	b.signUp("Ann")
	const nothingSpills = `document.documentElement.scrollWidth <= 360 && log.scrollWidth <= log.clientWidth`
	b.await(nothingSpills)
	b.press("travel barn" + kb.Enter)
	b.click("#choices", "enter")
	b.await(`document.getElementById("scroll").childElementCount >= 3`)
	treasure := strings.TrimPrefix(b.text("#scroll p"), "  * ")
	b.photograph("phone-scroll")
	b.expect("#log", "What do you remember?")
	wantNone(t, b.text("body"), treasure)
	b.press(treasure + kb.Enter + kb.Enter)
	b.expect("#choices", "again")
	b.expect("#inv", treasure)
	b.photograph("phone")
	b.run(chromedp.Click(chromedp.CSS("#toggle")), chromedp.WaitVisible(chromedp.CSS("#chart .you")))
	b.await(nothingSpills)
	b.photograph("phone-map")

	// The page finds its own way back to a server that has crashed.
	s.kill()
	s.flags = append(s.flags, "--web", s.address("web"))
	s.start()
	b.expect("#log", "Welcome back, Ann")
}
