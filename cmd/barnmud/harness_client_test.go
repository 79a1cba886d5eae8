package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"sync/atomic"
	"testing"
	"time"
)

const (
	nameQuestion = "What is your name?"
	healthPrompt = "HP:3/3 >"
	goodPassword = "straw-and-rafters"
)

// client is one player's end of a connection, on any transport.
type client struct {
	t      *testing.T
	input  io.WriteCloser
	output *transcript
	// hangUp cuts the connection with no farewell.
	hangUp func()
	// wait returns the exit status, on a transport that has one.
	wait func() int

	expected int
	marks    int
	// afterMark is typed after each of do's unknown commands.
	afterMark string
	stalled   atomic.Bool
}

// newClient plays over any reader and writer, and hangs up when the test ends.
func newClient(t *testing.T, from io.Reader, to io.WriteCloser, hangUp func()) *client {
	c := &client{t: t, input: to, output: newTranscript(), hangUp: hangUp}
	t.Cleanup(hangUp)
	go func() {
		defer c.output.end()
		for buffer := make([]byte, 32<<10); !c.stalled.Load(); {
			n, err := from.Read(buffer)
			_, _ = c.output.Write(buffer[:n]) // never fails
			if err != nil {
				return
			}
		}
	}()
	return c
}

// runClient plays through a real program, which sees none of the user's
// environment. Its standard error is part of its output.
func (s *testServer) runClient(program string, args ...string) *client {
	t := s.t
	t.Helper()
	process := exec.Command(need(t, program), args...)
	process.Dir = s.home
	process.Env = []string{"HOME=" + s.home, "PUTTYDIR=" + s.home, "PATH=" + os.Getenv("PATH"), "TERM=xterm-256color", "LANG=C.UTF-8"}
	input, err := process.StdinPipe()
	check(t, err)
	output, err := process.StdoutPipe()
	check(t, err)
	process.Stderr = process.Stdout
	check(t, process.Start())
	wait := func() int {
		_ = process.Wait() // fails for a status other than 0, and when called again
		return process.ProcessState.ExitCode()
	}
	c := newClient(t, output, input, func() {
		_ = process.Process.Kill() // it may have ended already
		wait()
	})
	c.wait = wait
	return c
}

// write sends bytes as they are, in one write.
func (c *client) write(typed string) {
	c.t.Helper()
	if _, err := io.WriteString(c.input, typed); err != nil {
		c.t.Fatalf("cannot send: %v\n%s", err, c.output.tail())
	}
}

// send types whole lines, in one write.
func (c *client) send(lines ...string) {
	c.t.Helper()
	var typed []byte
	for _, line := range lines {
		typed = append(append(typed, line...), '\n')
	}
	c.write(string(typed))
}

// expect waits for each phrase in turn, after all that was expected before. It
// returns the words that it passed, on one line and without escape codes.
func (c *client) expect(phrases ...string) (passed string) {
	c.t.Helper()
	for _, phrase := range phrases {
		words := c.output.awaitPhrase(c.t, c.expected, phrase)
		c.expected += len(words)
		passed += words
	}
	return passed
}

// do sends lines, and returns all the output up to the end of their answers,
// which it finds by a command that the game does not know. It is for showing
// what did not happen, and does not work at a question.
func (c *client) do(lines ...string) string {
	c.t.Helper()
	c.marks++
	mark := fmt.Sprint("zzmark", c.marks)
	c.send(append(lines, mark+c.afterMark)...)
	return c.expect(`I don't know "`+mark+`"`, "HP:", ">")
}

func (c *client) endInput() {
	c.t.Helper()
	check(c.t, c.input.Close())
}

// stall stops reading, after the read that is under way.
func (c *client) stall() { c.stalled.Store(true) }

func (c *client) expectClosed() {
	c.t.Helper()
	c.output.awaitEnd(c.t)
}

func (c *client) expectExit(want int) {
	c.t.Helper()
	c.expectClosed()
	if got := c.wait(); got != want {
		c.t.Fatalf("exit status %d, want %d:\n%s", got, want, c.output.tail())
	}
}

// signUpByKey makes a character for a client that came with a key.
func (c *client) signUpByKey(name string) *client {
	c.t.Helper()
	c.expect(nameQuestion)
	c.send(name)
	wantNone(c.t, c.expect("Welcome, "+name, healthPrompt), "Choose a password")
	return c
}

// signUp makes a character with goodPassword.
func (c *client) signUp(name string) *client {
	c.t.Helper()
	c.expect(nameQuestion)
	c.send(name)
	c.choosePassword(goodPassword)
	c.expect("Welcome, "+name, healthPrompt)
	return c
}

func (c *client) choosePassword(password string) {
	c.t.Helper()
	c.expect("Choose a password:")
	c.send(password)
	c.expect("Repeat the password:")
	c.send(password)
}

func (c *client) logIn(name, password string) *client {
	c.t.Helper()
	c.expect(nameQuestion)
	c.send(name)
	c.expect("is taken", "Password:")
	c.send(password)
	return c.expectWelcomeBack(name)
}

func (c *client) expectWelcomeBack(name string) *client {
	c.t.Helper()
	c.expect("Welcome back, " + name + ".")
	return c
}

func (c *client) quit() {
	c.t.Helper()
	c.send("quit")
	c.expect("Farewell.")
	c.expectClosed()
}

// gather brings players, who start on random squares, to one place.
func gather(players ...*client) {
	for _, c := range players {
		c.t.Helper()
		wantAll(c.t, c.do("travel church"), "Village Church")
	}
}

func (c *client) expectDismissal(notice string) {
	c.t.Helper()
	c.expect(notice)
	c.expectClosed()
}

// dialTransport connects with nothing to say who it is.
func (s *testServer) dialTransport(transportFlag string) *client {
	s.t.Helper()
	switch transportFlag {
	case "ssh":
		return s.dialSSH(sshVisit{}).client
	case "telnet":
		return s.dialTelnet(introducing(0)).client
	}
	return s.dialWeb("").client
}

// tryAsk sends a line and waits for its answer, as tryHear does.
func (c *client) tryAsk(line string, answer *regexp.Regexp) []string {
	// If this fails the output ends too, perhaps after the answer.
	_, _ = io.WriteString(c.input, line+"\n")
	return c.tryHear(answer)
}

// tryHear is expect for a server that may die, and for any goroutine. It
// returns the match and its groups, or nil if the output ends first.
func (c *client) tryHear(pattern *regexp.Regexp) []string {
	for timeout := time.After(patience); ; {
		c.output.mu.Lock()
		unread, ended, changed := string(c.output.words[c.expected:]), c.output.ended, c.output.changed
		c.output.mu.Unlock()
		if at := pattern.FindStringIndex(unread); at != nil {
			c.expected += at[1]
			return pattern.FindStringSubmatch(unread[at[0]:])
		}
		if ended {
			return nil
		}
		select {
		case <-changed:
		case <-timeout:
			c.t.Errorf("waited %v for %q:\n%s", patience, pattern, c.output.tail())
			return nil
		}
	}
}
