package main

import (
	"context"
	"os/exec"
	"strings"
)

// adminProcess is "barnmud admin" on the server's folder, not yet started.
func (s *testServer) adminProcess(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	s.t.Cleanup(cancel)
	process := exec.CommandContext(ctx, binaryPath, append([]string{"admin", "--data", s.data}, args...)...)
	process.Dir, process.Env = s.home, []string{"GORACE=atexit_sleep_ms=0"}
	return process
}

// admin requires a command to succeed, and returns its standard output.
func (s *testServer) admin(args ...string) string {
	s.t.Helper()
	var complaint strings.Builder
	process := s.adminProcess(args...)
	process.Stderr = &complaint
	output, err := process.Output()
	if err != nil {
		s.t.Fatalf("admin %q: %v\n%s%s", args, err, output, &complaint)
	}
	return string(output)
}

// trap loses the first character of a server whose seed rolls a 6.
func (s *testServer) trap(name, lastWords string) *client {
	s.t.Helper()
	c, _ := s.newPlayer(name)
	c.send("travel barn", "enter")
	c.expect("Any last words?")
	c.send(lastWords)
	c.expect("a new life")
	return c
}
