package main

import (
	"encoding/json"
	"os/exec"
	"strings"
)

// adminProcess is "barnmud admin" on the server's folder, not yet started.
func (s *testServer) adminProcess(args ...string) *exec.Cmd {
	return barnmudIn(s.t, s.home, append([]string{"admin", "--data", s.data}, args...)...)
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

// adminRefusal requires a command to fail, and returns all that it printed.
func (s *testServer) adminRefusal(args ...string) string {
	s.t.Helper()
	output, err := s.adminProcess(args...).CombinedOutput()
	if err == nil {
		s.t.Errorf("admin %q succeeded:\n%s", args, output)
	}
	return string(output)
}

// wantAudit requires exactly these actions in the log, oldest first.
func (s *testServer) wantAudit(want string) {
	s.t.Helper()
	var got string
	for line := range strings.Lines(s.admin("audit", "--json")) {
		var entry struct{ Action string }
		check(s.t, json.Unmarshal([]byte(line), &entry))
		got = strings.TrimSpace(entry.Action + " " + got)
	}
	if got != want {
		s.t.Errorf("the audit log has %q, want %q", got, want)
	}
}
