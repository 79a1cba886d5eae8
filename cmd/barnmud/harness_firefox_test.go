package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// firefoxSettings keep Firefox off the network: it looks up no name, and has
// no reason to.
const firefoxSettings = `
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.startup.page", 0);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
`

// firefoxTab is a browser, driven by WebDriver BiDi.
type firefoxTab struct {
	t       *testing.T
	socket  *websocket.Conn
	context string
	calls   int
}

// openFirefox shows the page at an address, on a desktop.
func openFirefox(t *testing.T, address string) *tab {
	t.Helper()
	program, home := need(t, "firefox-esr"), t.TempDir()
	writeFile(t, home, "user.js", firefoxSettings)
	process, log := exec.Command(program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"), newTranscript()
	process.Env = []string{"HOME=" + home, "TMPDIR=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
		"MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1"}
	process.Stdout, process.Stderr, process.WaitDelay = log, log, patience
	check(t, process.Start())
	go func() {
		_ = process.Wait() // also waits for its helpers, which share its output
		log.end()
	}()
	t.Cleanup(func() {
		_ = process.Process.Kill() // it may have ended already
		log.awaitEnd(t)
	})
	var found [][]byte
	listening := regexp.MustCompile(`WebDriver BiDi listening on (ws://\S+)\n`)
	log.await(t, "Firefox to listen", func() bool {
		found = listening.FindSubmatch(log.raw)
		return found != nil
	})
	socket, _, err := websocket.Dial(t.Context(), string(found[1])+"/session", nil) //nolint:bodyclose // Dial closes it
	check(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(16 << 20)

	f := &firefoxTab{t: t, socket: socket}
	bidi[struct{}](f, "session.new", `{"capabilities":{}}`)
	f.context = bidi[struct{ Context string }](f, "browsingContext.create", `{"type":"tab"}`).Context
	bidi[struct{}](f, "browsingContext.setViewport",
		fmt.Sprintf(`{"context":%q,"viewport":{"width":%d,"height":%d}}`, f.context, desktop.width, desktop.height))
	f.navigate("http://" + address)
	return &tab{browser: f, t: t, screen: screen{"firefox", desktop.width, desktop.height, false}}
}

// bidi makes one call. No events are asked for, so the next message answers it.
func bidi[Result any](f *firefoxTab, method, params string) Result {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	defer cancel()
	f.calls++
	check(f.t, f.socket.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"id":%d,"method":%q,"params":%s}`, f.calls, method, params)))
	var answer struct {
		Error, Message string
		Result         Result
	}
	check(f.t, wsjson.Read(ctx, f.socket, &answer))
	if answer.Error != "" {
		f.t.Fatalf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return answer.Result
}

func jsonString(text string) []byte {
	quoted, _ := json.Marshal(text) // never fails
	return quoted
}

func (f *firefoxTab) navigate(url string) {
	bidi[struct{}](f, "browsingContext.navigate", fmt.Sprintf(`{"context":%q,"url":%q,"wait":"complete"}`, f.context, url))
}

func (f *firefoxTab) reload() {
	bidi[struct{}](f, "browsingContext.reload", fmt.Sprintf(`{"context":%q,"wait":"complete"}`, f.context))
}

func (f *firefoxTab) capture() []byte {
	return bidi[struct{ Data []byte }](f, "browsingContext.captureScreenshot", fmt.Sprintf(`{"context":%q}`, f.context)).Data
}

func (f *firefoxTab) evaluate(expression string) string {
	f.t.Helper()
	outcome := bidi[struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}](f, "script.evaluate", fmt.Sprintf(`{"target":{"context":%q},"awaitPromise":true,"expression":%s}`, f.context, jsonString(expression)))
	if outcome.ExceptionDetails != nil {
		f.t.Fatalf("%s: %s", expression, outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value
}

var webDriverStrokes = strings.NewReplacer(kb.Backspace, "\ue003", kb.Tab, "\ue004", kb.Enter, "\ue006", kb.ArrowUp, "\ue013", kb.ArrowDown, "\ue015")

func (f *firefoxTab) press(strokes string) {
	var actions []string
	for _, key := range webDriverStrokes.Replace(strokes) {
		actions = append(actions, fmt.Sprintf(`{"type":"keyDown","value":%s},{"type":"keyUp","value":%[1]s}`, jsonString(string(key))))
	}
	f.perform("key", strings.Join(actions, ","))
}

func (f *firefoxTab) clickAt(at point) {
	f.perform("pointer", fmt.Sprintf(`{"type":"pointerMove","x":%.0f,"y":%.0f},{"type":"pointerDown","button":0},{"type":"pointerUp","button":0}`, at.X, at.Y))
}

func (f *firefoxTab) perform(device, actions string) {
	bidi[struct{}](f, "input.performActions", fmt.Sprintf(`{"context":%q,"actions":[{"type":%q,"id":%[2]q,"actions":[%s]}]}`, f.context, device, actions))
}
