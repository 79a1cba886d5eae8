package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// chromium is one process for all the tests, as it is slow to start.
var chromium struct {
	sync.Mutex
	users int
	ctx   context.Context
	stop  func() error
}

// shareChromium stands in for t.Parallel in a test that opens tabs. All such
// tests are counted before any goes on, so the last to end stops the browser.
func shareChromium(t *testing.T) {
	t.Helper()
	need(t, "chromium")
	chromium.Lock()
	chromium.users++
	chromium.Unlock()
	t.Cleanup(func() {
		chromium.Lock()
		defer chromium.Unlock()
		if chromium.users--; chromium.users == 0 && chromium.ctx != nil {
			chromium.ctx = nil
			check(t, chromium.stop())
		}
	})
	t.Parallel()
}

// chromiumSettings block site storage for pages that are opened as localhost.
const chromiumSettings = `{"profile":{"content_settings":{"exceptions":{"cookies":{"localhost,*":{"setting":2}}}}}}`

func withStorageBlocked(address string) string {
	return strings.Replace(address, loopback, "localhost", 1)
}

func runningChromium(t *testing.T) context.Context {
	t.Helper()
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.users == 0 {
		t.Fatal("call shareChromium first")
	}
	if chromium.ctx != nil {
		return chromium.ctx
	}
	profile, err := os.MkdirTemp("", "barnmud-chromium-")
	check(t, err)
	check(t, os.Mkdir(filepath.Join(profile, "Default"), 0o700))
	check(t, os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(chromiumSettings), 0o600))
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(need(t, "chromium")), chromedp.UserDataDir(profile),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE "+loopback),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(patience))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	chromium.stop = func() error {
		err := chromedp.Cancel(ctx)
		release()
		// Chromium's helpers may still be writing there.
		if !eventually(func() bool { return os.RemoveAll(profile) == nil }) {
			err = errors.Join(err, errors.New("cannot remove "+profile))
		}
		return err
	}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(errors.Join(err, chromium.stop()))
	}
	chromium.ctx = ctx
	return ctx
}

// chromiumTab is a browser.
type chromiumTab struct {
	t     *testing.T
	ctx   context.Context
	touch bool
}

// openTab shows the page at an address. An exception that the page does not
// catch fails the test.
func openTab(t *testing.T, address string, on screen) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(runningChromium(t), chromedp.WithNewBrowserContext())
	check(t, chromedp.Do(ctx))
	console, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range console {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page's console says: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		cancel()
		<-watched
	})
	c := &chromiumTab{t: t, ctx: ctx}
	// Only one window has the real focus.
	command(c, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	command(c, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: pageClock})
	b := &tab{browser: c, t: t}
	b.turnInto(on)
	b.navigate("http://" + address)
	return b
}

// inChromium is for what only Chromium is asked to do.
func (b *tab) inChromium() *chromiumTab { return b.browser.(*chromiumTab) }

func (b *tab) turnInto(on screen) {
	b.t.Helper()
	var options []chromedp.EmulateViewportOption
	if on.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.screen, b.inChromium().touch = on, on.touch
	act(b.inChromium(), chromedp.EmulateViewport(on.width, on.height, options...))
}

func act[T any](c *chromiumTab, action chromedp.Action[T]) T {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	answer, err := chromedp.Run(ctx, action)
	check(c.t, err)
	return answer
}

func command[P, R any](c *chromiumTab, name cdp.Command[P, R], params P) {
	c.t.Helper()
	act(c, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, name, params)
	})
}

func (c *chromiumTab) navigate(url string)  { act(c, chromedp.Navigate(url)) }
func (c *chromiumTab) reload()              { act(c, chromedp.Reload()) }
func (c *chromiumTab) press(strokes string) { act(c, chromedp.KeyEvent(strokes)) }
func (c *chromiumTab) capture() []byte      { return act(c, chromedp.CaptureScreenshot()) }

func (c *chromiumTab) evaluate(expression string) string {
	c.t.Helper()
	return act(c, func(ctx context.Context, target *chromedp.Target) (string, error) {
		for {
			// A page that sends itself elsewhere is asked again there.
			value, err := chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise)(ctx, target)
			if err == nil || !strings.Contains(err.Error(), "target navigated") {
				return value, err
			}
		}
	})
}

func (c *chromiumTab) clickAt(at point) { c.clickAs(at, 1, time.Now()) }

// clickAs makes the nth click of a series, and tells the page when it was made.
func (c *chromiumTab) clickAs(at point, nth int64, when time.Time) {
	stamp := input.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6)
	if c.touch {
		command(c, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}, Timestamp: stamp,
		})
		command(c, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}, Timestamp: stamp,
		})
		return
	}
	for _, half := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
		command(c, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: half, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: nth, Timestamp: stamp,
		})
	}
}

// doubleClick clicks twice on one spot. The page is told that the second came a
// moment after the first, however long the test takes in between.
func (b *tab) doubleClick(selector string, between func()) {
	b.t.Helper()
	b.awaitClickGap()
	at, when := b.find(selector), time.Now()
	b.inChromium().clickAs(at, 1, when.Add(-time.Millisecond))
	between()
	b.inChromium().clickAs(at, 2, when)
	b.clicked = time.Now()
}

// paste goes by a made-up event, as all tabs share the real clipboard.
func (b *tab) paste(text string) {
	b.t.Helper()
	b.evaluate(fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", %s);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
		"";
	}`, jsonString(text)))
}

// pageClock lets a test bring the page's timers forward. They also run as usual.
const pageClock = `{
	const { setTimeout: set, clearTimeout: clear } = window;
	const timers = new Map();
	let skipped = 0;
	const now = () => performance.now() + skipped;
	window.clearTimeout = (id) => { clear(id); timers.delete(id); };
	window.setTimeout = (run, delay) => {
		const fire = () => { clearTimeout(id); run(); };
		const id = set(fire, delay);
		timers.set(id, { fire, due: now() + delay });
		return id;
	};
	window.skipToTimer = (within) => {
		const [next] = [...timers.values()].sort((a, b) => a.due - b.due);
		if (!next || next.due - now() > within) return false;
		skipped += Math.max(0, next.due - now());
		next.fire();
		return true;
	};
}`

// skipToTimer fires the page's next timer, which must be due within a given time.
func (b *tab) skipToTimer(within time.Duration) {
	b.t.Helper()
	b.want(fmt.Sprintf("skipToTimer(%d)", within.Milliseconds()))
}
