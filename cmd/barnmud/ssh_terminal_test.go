package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/crypto/ssh"
)

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// widestRow measures output in columns.
func widestRow(output string) (widest int) {
	for row := range strings.FieldsFuncSeq(output, func(r rune) bool { return r == '\r' || r == '\n' }) {
		widest = max(widest, ansi.StringWidth(row))
	}
	return widest
}

// terminalPlayer signs Ann up by key, on a terminal that gives no size.
func terminalPlayer(s *testServer, terminal string, environment map[string]string) sshClient {
	s.t.Helper()
	c := s.dialSSH(sshVisit{keys: []ssh.Signer{newKey(s.t)}, terminal: terminal, environment: environment})
	c.signUpByKey("Ann")
	return c
}

func TestColourFollowsTheTerminal(t *testing.T) {
	t.Parallel()
	played := func(terminal string, environment map[string]string) string {
		c := terminalPlayer(startServer(t), terminal, environment)
		c.do("lx\book")
		return c.output.String()
	}
	if !colourCode.MatchString(played("xterm-256color", nil)) {
		t.Error("xterm-256color got no colour")
	}
	if code := colourCode.FindString(played("xterm-256color", map[string]string{"NO_COLOR": "1"})); code != "" {
		t.Errorf("NO_COLOR got %q", code)
	}
	wantNone(t, played("dumb", nil), "\x1b")
}

func TestOutputIsWrappedToTheWindow(t *testing.T) {
	t.Parallel()
	c := terminalPlayer(startServer(t), "xterm", nil)
	wantWrappedAt := func(columns int) {
		t.Helper()
		before := len(c.output.String())
		c.do("say " + strings.Repeat("ab ", 100))
		_, answer, _ := strings.Cut(c.output.String()[before:], "You say")
		if got := widestRow(answer); got > columns || got < columns-4 {
			t.Errorf("the widest row has %d columns, want nearly %d: %q", got, columns, answer)
		}
	}
	resize := func(columns, rows int) {
		check(t, c.session.WindowChange(rows, columns))
		// Requests are served in order, so this one's answer follows the resize.
		_, err := c.session.SendRequest("keepalive@openssh.com", true, nil)
		check(t, err)
	}
	wantWrappedAt(80)
	resize(40, 20)
	wantWrappedAt(40)
	resize(120, 50)
	wantWrappedAt(120)
	resize(0, 0)
	wantWrappedAt(80)
}

func TestPasswordsStayOutOfEchoHistoryAndLog(t *testing.T) {
	t.Parallel()
	const cursorUp = "\x1b[A"
	s := startServer(t)
	first := s.dialSSH(sshVisit{terminal: "xterm"}).signUp("Ann")
	first.do(cursorUp)
	second := s.dialSSH(sshVisit{terminal: "xterm"})
	second.send("Ann", goodPassword) // typed ahead of the question
	second.expectWelcomeBack("Ann").do(cursorUp)
	s.terminate()
	wantNone(t, first.output.String()+second.output.String()+s.log.String(), goodPassword)
}

func TestTabCompletesVerbsItemsAndNames(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := terminalPlayer(s, "xterm", nil)
	bartholomew, _ := s.newPlayer("Bartholomew")
	gather(ann.client, bartholomew)
	wantAll(t, ann.do("say Bart\t"), `You say, "Bartholomew"`)
	wantAll(t, ann.do("trav\tho\t"), "Entrance Room")
	wantAll(t, ann.do("go ea\t", "get Iron G\t"), "get Iron Greaves", "You pick up")
}

func TestAHalfTypedLineOutlivesOutput(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := terminalPlayer(s, "xterm", nil)
	bob, _ := s.newPlayer("Bob")
	gather(ann.client, bob)
	ann.write("say hal")
	ann.expect("say hal")
	bob.send("say boo")
	ann.expect(`Bob says, "boo"`, healthPrompt+" say hal")
	ann.send("f")
	bob.expect(`Ann says, "half"`)
}

func TestCtrlCClearsTheLineAndCtrlDQuits(t *testing.T) {
	t.Parallel()
	c := terminalPlayer(startServer(t), "xterm", nil)
	wantAll(t, c.do("quit\x03say still here"), `You say, "still here"`)
	c.write("\x04")
	c.expectExit(0)
}
