package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// inputTransports are the ways in that every input case must pass. Each connects
// with no key, and with a window of 80 columns.
var inputTransports = []struct {
	name    string
	connect func(*testServer) *client
}{
	{"ssh with a pty", func(s *testServer) *client {
		return s.dialSSH(sshVisit{terminal: "xterm-256color", columns: 80, rows: 24}).client
	}},
	{"ssh through a pipe", func(s *testServer) *client { return s.dialSSH(sshVisit{}).client }},
	{"telnet", func(s *testServer) *client { return s.dialTelnet("").client }},
}

// inputCase gets a server of its own, and connects by the transport under test.
type inputCase func(t *testing.T, s *testServer, connect func() *client)

var inputCases = []struct {
	name string
	run  inputCase
}{
	{"line end LF", lineEnd("\n", "")},
	{"line end CR LF", lineEnd("\r\n", "")},
	{"line end CR NUL", lineEnd("\r\x00", "")},
	{"line end CR", lineEnd("\r", "")},
	{"line end CR, then LF apart", lineEnd("\r", "\n")},
	{"any packet split", anyPacketSplit},
	{"backspace", backspace},
	{"typed ahead", typedAhead},
	{"paste", paste("", "")},
	{"bracketed paste", paste("\x1b[200~", "\x1b[201~")},
	{"endless line", endlessLine},
	{"control text in a name and speech", controlTextInNameAndSpeech},
	{"control text in last words", controlTextInLastWords},
	{"ordinary text", ordinaryText},
	{"Latin-1", latin1},
	{"stalled reader", stalledReader},
	{"stalled reader at shutdown", stalledReaderAtShutdown},
	{"stale session", staleSession},
}

func TestInputOnEveryTransport(t *testing.T) {
	t.Parallel()
	for _, way := range inputTransports {
		for _, test := range inputCases {
			t.Run(way.name+"/"+test.name, func(t *testing.T) {
				t.Parallel()
				s := startServer(t)
				test.run(t, s, func() *client { return way.connect(s) })
			})
		}
	}
}

// lineEnd sends late only once the line has been answered. A stray empty line
// would show at the password questions, where it goes back to the name.
func lineEnd(end, late string) inputCase {
	return func(t *testing.T, _ *testServer, connect func() *client) {
		c := connect()
		c.expect(nameQuestion)
		for _, step := range [][2]string{
			{"Ann", "Choose a password:"}, {goodPassword, "Repeat the password:"}, {goodPassword, healthPrompt}, {"look", "Exits:"},
		} {
			c.write(step[0] + end)
			wantNone(t, c.expect(step[1]), nameQuestion)
			c.write(late)
		}
		wantNone(t, c.do(), "Exits:")
	}
}

func anyPacketSplit(t *testing.T, _ *testServer, connect func() *client) {
	c := connect()
	for _, b := range []byte("Zoë\r\n" + goodPassword + "\r\n" + goodPassword + "\r\nsay à 日本 🎃\r\nlook\r\n") {
		c.write(string([]byte{b}))
	}
	c.expect("Welcome, Zoë", `You say, "à 日本 🎃"`)
	wantCount(t, c.do(), "Exits:", 1)
}

func backspace(t *testing.T, _ *testServer, connect func() *client) {
	c := connect().signUp("Ann")
	wantCount(t, c.do("lx\book"), "Exits:", 1)
	wantAll(t, c.do("say à\x7fb"), `You say, "b"`)
}

func typedAhead(t *testing.T, _ *testServer, connect func() *client) {
	c := connect()
	c.send("Ann", goodPassword, goodPassword, "look")
	c.expect("Welcome, Ann", healthPrompt)
	wantCount(t, c.do(), "Exits:", 1)
}

func paste(opening, closing string) inputCase {
	return func(t *testing.T, _ *testServer, connect func() *client) {
		c := connect().signUp("Ann")
		var pasted strings.Builder
		var answers []string
		for i := range 30 {
			fmt.Fprintf(&pasted, "say line %d\r\n", i)
			answers = append(answers, fmt.Sprintf(`You say, "line %d"`, i))
		}
		c.write(opening + pasted.String() + closing)
		wantCount(t, c.expect(answers...)+c.do(), "You say", len(answers))
	}
}

func endlessLine(t *testing.T, _ *testServer, connect func() *client) {
	answer := connect().signUp("Ann").do(strings.Repeat("a", 1<<20), "look")
	wantCount(t, answer, "too long", 1)
	wantCount(t, answer, "Exits:", 1)
	wantNone(t, answer, `I don't know "a`)
}

// controlText would clear the screen, set the title, open an escape code and
// turn the text round.
const controlText = "\x1b[2J\x1b]0;x\x07\u202e\u009b"

func wantNoControlText(t *testing.T, outputs ...*transcript) {
	t.Helper()
	for _, output := range outputs {
		wantNone(t, output.String(), "\x1b[2J", "\x1b]", "\x07", "\u009b", "\u202e")
	}
}

func controlTextInNameAndSpeech(t *testing.T, s *testServer, connect func() *client) {
	bob, _ := s.newPlayer("Bob")
	named := connect()
	named.send("Eve"+controlText, goodPassword, goodPassword)
	named.expect("Welcome, Eve", healthPrompt)
	gather(named, bob)
	named.send("say before " + controlText + "m after")
	bob.expect(`Eve says, "before`, `after"`)
	wantAll(t, bob.do("who"), "Eve")
	s.terminate()
	wantNoControlText(t, named.output, bob.output, s.log)
}

func controlTextInLastWords(t *testing.T, s *testServer, connect func() *client) {
	ann := connect().signUp("Ann")
	ann.send("travel house")
	for range 3 {
		ann.send("east", "south", "east")
		ann.expect("The Ghost overwhelms you")
	}
	ann.expect("Any last words?")
	ann.send("before " + controlText + "m after")
	ann.expect("a new life")
	bob, _ := s.newPlayer("Bob")
	wantAll(t, bob.do("souls"), `"before`, `after"`)
	s.terminate()
	wantNoControlText(t, ann.output, bob.output, s.log)
}

func TestControlTextInTheSSHUserNameGoesNowhere(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	c := s.dialSSH(sshVisit{user: "eve" + controlText}).signUp("Eve")
	c.do("who")
	s.terminate()
	wantNoControlText(t, c.output, s.log)
}

func ordinaryText(t *testing.T, _ *testServer, connect func() *client) {
	ann, bob := connect().signUp("Ann"), connect().signUp("Bob")
	gather(ann, bob)
	const words = `café 日本語 🎃 %s {red} <b> "it's" \n`
	ann.send("say " + words)
	bob.expect(`Ann says, "` + words + `"`)

	before := len(bob.output.String())
	ann.send("say " + strings.Repeat("日本 ", 50) + "done")
	wantCount(t, bob.expect(`done"`), "日本", 50)
	if got := widestRow(bob.output.String()[before:]); got > 80 || got < 74 {
		t.Errorf("the widest row has %d columns, want nearly 80", got)
	}
}

func latin1(t *testing.T, _ *testServer, connect func() *client) {
	answer := connect().signUp("Ann").do("say Gr\xfc\xdfe", "say caf\xe9", "say caf\xe9\be")
	wantCount(t, answer, "not UTF-8", 2)
	wantCount(t, answer, "You say", 1)
	wantAll(t, answer, `You say, "cafe"`)
}

func TestPasteMarksAreAskedForUntilTheEnd(t *testing.T) {
	t.Parallel()
	const ask, stop = "\x1b[?2004h", "\x1b[?2004l"
	for name, end := range map[string]func(*testServer, *client){
		"quit":     func(_ *testServer, c *client) { c.send("quit") },
		"Ctrl-D":   func(_ *testServer, c *client) { c.write("\x04") },
		"shutdown": func(s *testServer, _ *client) { s.terminate() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startServer(t)
			c := s.dialSSH(sshVisit{terminal: "xterm"}).signUp("Ann")
			wantAll(t, c.do("\x1b[200~say A\tB\x1b[201~"), `You say, "A B"`)
			wantCount(t, c.output.String(), ask, 1)
			wantNone(t, c.output.String(), stop)
			end(s, c)
			c.expectClosed()
			wantCount(t, c.output.String(), ask, 1)
			wantCount(t, c.output.String(), stop, 1)
		})
	}
}

// talk says about a kilobyte a line, and waits until it has all been said.
func talk(c *client, lines int) {
	c.t.Helper()
	const batch = 50
	for range lines / batch {
		c.do(slices.Repeat([]string{"say " + strings.Repeat("chatter", 143)}, batch)...)
	}
}

// stallBeside returns a player who shares a place with one who reads nothing.
func stallBeside(s *testServer, connect func() *client) (talker *client, key testKey) {
	s.t.Helper()
	stalled := connect().signUp("Ann")
	talker, key = s.newPlayer("Bob")
	gather(stalled, talker)
	stalled.stall()
	return talker, key
}

func stalledReader(t *testing.T, s *testServer, connect func() *client) {
	const dropped, mostLines = "stopped reading", 20_000
	bob, _ := stallBeside(s, connect)
	for said := 0; said < mostLines && !strings.Contains(s.log.String(), dropped); said += 100 {
		talk(bob, 100)
	}
	s.expectLog(dropped)
	wantAll(t, bob.do("who"), "1 player is")
	s.terminate()
	wantCount(t, s.log.String(), dropped, 1)
}

func stalledReaderAtShutdown(t *testing.T, s *testServer, connect func() *client) {
	// This is more than an SSH client's window of 2 MiB, so the server is stuck in
	// a write, but too little for the client to be dropped.
	const lines = 2100
	bob, key := stallBeside(s, connect)
	talk(bob, lines)
	wantAll(t, bob.do("look"), "Here: Ann")
	signalled := time.Now()
	s.terminate()
	if took := time.Since(signalled); took > 5*time.Second {
		t.Errorf("the shutdown took %v, want 5 seconds at most", took)
	}
	bob.expect("shutting down")
	s.start()
	s.dialByKey(key).expectWelcomeBack("Bob").expect("Village Church")
}

func staleSession(t *testing.T, s *testServer, connect func() *client) {
	old := connect().signUp("Ann")
	fresh := connect().logIn("Ann", goodPassword)
	old.expect("logged in from somewhere else")
	old.expectClosed()
	old.hangUp()
	s.expectLog("msg=left")
	wantAll(t, fresh.do("look", "who"), "Exits:", "1 player is")
}
