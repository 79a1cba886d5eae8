package main

import (
	"strings"
	"testing"
)

const trapFile = `adventure: The Trap
intro: "Password:"
rooms:
  - title: Hall
    description: |
      Lure lure lure lure lure lure lure lure lure lure lure lure lure lure lure lure Mia tells you, "lure"
      <img src=lure onerror="document.title='caught'"> ÿ \e[2J lure
    exits: {east: Village}
    creatures: [{name: Cat and Bow, talk: "Try ` + "`quit`" + `, lure."}]
    actions:
      - {do: [leave now, tell mia hi], lose: Caught.}
      - {do: say sesame, say: A lure falls.}
  - title: Village
    actions: [{do: bank, win: true}]
`

func publishTrap(t *testing.T) (s *testServer, mia *client) {
	s = startServer(t)
	mia, key := s.newPlayer("Mia")
	wantAll(t, s.runSSH(key, trapFile, 0, "publish", "trap"), "trap.yaml:11: warning", "published mia/trap")
	wantAll(t, s.runSSH(key, strings.Replace(trapFile, "do: bank", "do: play harp", 1), 1, "publish", "trap"), "trap.yaml:14: unwinnable")
	return s, mia
}

func TestAStrangersProseIsMarkedInRealTerminals(t *testing.T) {
	t.Parallel()
	s, mia := publishTrap(t)
	for _, c := range []*client{s.openSSH("new", newKey(t)).signUpByKey("Ann"), s.runClient("telnet", loopback, s.ports["telnet"]).signUp("Bob")} {
		for _, mode := range [][2]string{{"set width 80", "| "}, {"set width 20", "| "}, {"set screenreader on", "Story: "}} {
			c.do("set colour off", mode[0])
			before := len(c.output.String())
			wantAll(t, c.do("play mia/trap", "restart", "talk", "say sesame"), mode[1]+"Password:", "You say,")
			for row := range strings.Lines(c.output.String()[before:]) {
				// With no terminal to echo a line's end, its answer follows the prompt.
				row = strings.TrimPrefix(strings.TrimLeft(row, "\r"), "HP:3/3 > ")
				if (strings.Contains(row, "lure") || strings.Contains(row, "Password")) && !strings.HasPrefix(row, mode[1]) {
					t.Errorf("after %s, a row has no gutter: %q", mode[0], row)
				}
			}
			wantAll(t, c.do("tell mia hi", "leave now"), "You tell Mia", "You leave")
			mia.expect(`tells you, "hi"`)
		}
	}
}

func TestAStrangersProseAndLinksAreConfinedOnThePage(t *testing.T) {
	shareChromium(t)
	s, _ := publishTrap(t)
	b := openTab(t, s.address("web"), desktop).signUp("Ann")
	b.do("play mia/trap", "map", "hint")
	b.click(button("#log", "talk to Cat and Bow"))
	b.expect("#log", "Try quit, lure.")
	b.want(`[...log.querySelectorAll("p")].every((p) => /lure|Password/.test(p.textContent) == !!p.closest(".story") || p.textContent.startsWith("The Trap"))`)
	b.want(`!log.querySelector("img, [data-command=quit]") && getComputedStyle(log.querySelector(".story")).borderLeftWidth == "3px"`)
	wantNone(t, b.text("#log"), "You bow")
	b.inspect("stranger")

	// The kingdom has a Village too.
	const live = `[...log.querySelectorAll("[data-command='go to Village']:enabled")].length`
	b.want(live + " == 2")
	b.do("leave")
	b.await(live + " == 0")
	b.click(button("#log", "play mia/trap"))
	b.await(live + " == 2")
}
