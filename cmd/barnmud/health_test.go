package main

import (
	"net/http"
	"regexp"
	"syscall"
	"testing"
)

// wantHealth requires "barnmud health" to end with a status, and to say a phrase.
func (s *testServer) wantHealth(status int, phrase string, flags ...string) {
	s.t.Helper()
	process := barnmudIn(s.t, s.home, append([]string{"health", "--timeout", patience.String()}, flags...)...)
	process.Env = append(process.Env, "BARNMUD_DATA="+s.data)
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

func TestMetricsHealthAndProfiles(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--metrics", anyLocalPort)
	s.awaitPort("metrics")
	ann, _ := s.newPlayer("Ann")
	ann.do("travel house", "east", "get greaves")
	get := func(path string) string { return s.fetchFrom("metrics", path, http.StatusOK) }
	wantAll(t, get("/healthz"), "ok")
	wantAll(t, get("/debug/pprof/goroutine?debug=1"), "goroutine profile")
	figures := get("/metrics")
	for _, want := range []string{"players 1$", "drops_total 0$", "store_bytes [1-9]", "command_seconds_count [1-9]", "commit_seconds_count [1-9]"} {
		if !regexp.MustCompile("(?m)^barnmud_" + want).MatchString(figures) {
			t.Errorf("no figure matches %q in:\n%s", want, figures)
		}
	}
}
