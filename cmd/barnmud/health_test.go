package main

import (
	"context"
	"os/exec"
	"syscall"
	"testing"
)

// wantHealth requires "barnmud health" to end with a status, and to say a phrase.
func (s *testServer) wantHealth(status int, phrase string, flags ...string) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	process := exec.CommandContext(ctx, binaryPath, append([]string{"health", "--timeout", patience.String()}, flags...)...)
	process.Env = []string{"GORACE=atexit_sleep_ms=0", "BARNMUD_DATA=" + s.data}
	output, err := process.CombinedOutput()
	if process.ProcessState.ExitCode() != status {
		s.t.Fatalf("health ended with %v, want status %d:\n%s", err, status, output)
	}
	wantAll(s.t, string(output), phrase)
}

func TestHealthPassesOnlyWhileTheServerAnswers(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.wantHealth(1, "there is no store at")
	s.start()
	s.wantHealth(0, "ok")

	check(t, s.process.Process.Signal(syscall.SIGSTOP))
	var state syscall.WaitStatus
	_, err := syscall.Wait4(s.process.Process.Pid, &state, syscall.WUNTRACED, nil)
	check(t, err)
	s.wantHealth(1, "did not answer within 100ms", "--timeout", "100ms")
	check(t, s.process.Process.Signal(syscall.SIGCONT))
	s.wantHealth(0, "ok")

	s.kill()
	s.wantHealth(1, "no server is running")
	wantNone(t, s.log.String(), "admin command")
}

func TestHealthSaysThatItNeedsTheAdminPort(t *testing.T) {
	t.Parallel()
	s := newServer(t, "--admin", "off")
	s.launch()
	s.expectLog("barnmud is open")
	s.wantHealth(1, "start it with --admin")
}
