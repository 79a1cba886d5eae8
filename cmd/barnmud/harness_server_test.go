package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"barnmud/store"
)

// transportFlags names every transport that a test server opens.
var transportFlags = []string{"ssh", "telnet", "web", "admin"}

const (
	loopback     = "127.0.0.1"
	anyLocalPort = loopback + ":0"
)

// testServer is the binary, running on a data folder that outlives restarts.
type testServer struct {
	t    *testing.T
	data string
	// home is the home folder of the real clients that connect to it.
	home        string
	flags       []string
	environment []string
	// ulimit, such as "-n 100", is set for the server by a shell.
	ulimit string
	// wrapper, such as nohup, is a command that runs the server.
	wrapper []string
	binary  string
	// stderr, if it is set, takes the server's own log away from log.
	stderr *os.File

	process *exec.Cmd
	// log is the standard output and error of the latest start.
	log   *transcript
	ports map[string]string
}

// startServer starts a server with a new store, the quick world, every transport on a
// free port and no limit on commands. The flags given override those.
func startServer(t *testing.T, flags ...string) *testServer {
	t.Helper()
	s := newServer(t, flags...)
	s.start()
	return s
}

// newServer is startServer without the start.
func newServer(t *testing.T, flags ...string) *testServer {
	s := &testServer{t: t, binary: binaryPath, data: filepath.Join(t.TempDir(), "data"), home: t.TempDir()}
	folder, _ := quickWorld(t)
	s.flags = []string{"--data", s.data, "--assets", folder, "--command-rate", "0"}
	for _, name := range transportFlags {
		s.flags = append(s.flags, "--"+name, anyLocalPort)
	}
	s.flags = append(s.flags, flags...)
	return s
}

// launch runs the binary, which is ended with the test at the latest.
func (s *testServer) launch() {
	s.t.Helper()
	args := slices.Concat(s.wrapper, []string{s.binary}, s.flags)
	process, log := exec.Command(args[0], args[1:]...), newTranscript()
	if s.ulimit != "" {
		process = exec.Command("sh", append([]string{"-c", "ulimit " + s.ulimit + ` && exec "$0" "$@"`}, process.Args...)...)
	}
	process.Dir, process.Stdout, process.Stderr = s.home, log, log
	if s.stderr != nil {
		process.Stderr = s.stderr
	}
	process.Env = append([]string{quickExit}, s.environment...)
	check(s.t, process.Start())
	s.process, s.log = process, log
	go func() {
		_ = process.Wait() // the status is read from ProcessState
		log.end()
	}()
	s.t.Cleanup(func() {
		_ = process.Process.Kill() // it may have ended already
		log.awaitEnd(s.t)
		if text := log.String(); strings.Contains(text, "DATA RACE") || strings.Contains(text, "panic") ||
			strings.Contains(text, "fatal error") {
			s.t.Errorf("the server raced or panicked:\n%s", text)
		} else if s.t.Failed() {
			s.t.Logf("the server's log:\n%s", log.tail())
		}
	})
}

// start launches the server, and waits until it has named each transport's port.
func (s *testServer) start() {
	s.t.Helper()
	s.launch()
	s.ports = map[string]string{}
	for _, name := range transportFlags {
		s.awaitPort(name)
	}
}

func (s *testServer) awaitPort(transportFlag string) {
	s.t.Helper()
	invitation := regexp.MustCompile(`(?m)^ +` + transportFlag + `: .*?(?:-p |localhost[ :])(\d+).*\n`)
	s.log.await(s.t, "the start-up line for "+transportFlag, func() bool {
		found := invitation.FindSubmatch(s.log.raw)
		if found != nil {
			s.ports[transportFlag] = string(found[1])
		}
		return found != nil
	})
}

func (s *testServer) address(transportFlag string) string {
	return loopback + ":" + s.ports[transportFlag]
}

// exitStatus waits for the server to end.
func (s *testServer) exitStatus() int {
	s.t.Helper()
	s.log.awaitEnd(s.t)
	return s.process.ProcessState.ExitCode()
}

// terminate sends SIGTERM, and requires a clean exit.
func (s *testServer) terminate() {
	s.t.Helper()
	s.stopWith(syscall.SIGTERM)
}

func (s *testServer) stopWith(signal os.Signal) {
	s.t.Helper()
	check(s.t, s.process.Process.Signal(signal))
	if status := s.exitStatus(); status != 0 {
		s.t.Fatalf("the server exited with %d on %v, want 0", status, signal)
	}
}

// kill is kill -9.
func (s *testServer) kill() {
	s.t.Helper()
	check(s.t, s.process.Process.Kill())
	s.log.awaitEnd(s.t)
}

// restart keeps the data, but not the ports.
func (s *testServer) restart() {
	s.t.Helper()
	s.terminate()
	s.start()
}

func (s *testServer) expectLog(phrase string) {
	s.t.Helper()
	s.log.awaitPhrase(s.t, 0, phrase)
}

func (s *testServer) storePath() string { return filepath.Join(s.data, store.FileName) }

// withoutAssets leaves the server to the world that it last ran, or else the whole of the embedded one.
func (s *testServer) withoutAssets() *testServer {
	for at := slices.Index(s.flags, "--assets"); at >= 0; at = slices.Index(s.flags, "--assets") {
		s.flags = slices.Delete(s.flags, at, at+2)
	}
	return s
}

// wantNoStart requires a server to fail, and to say each of the phrases.
func wantNoStart(t *testing.T, flags []string, phrases ...string) {
	t.Helper()
	s := newServer(t, flags...)
	s.launch()
	if s.exitStatus() == 0 {
		t.Error("the server exited with 0")
	}
	wantAll(t, s.log.String(), phrases...)
	wantNone(t, s.log.String(), "barnmud is open")
}
