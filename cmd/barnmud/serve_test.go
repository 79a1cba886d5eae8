package main

import (
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAPortInUseStopsTheStart(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", anyLocalPort)
	check(t, err)
	defer func() { check(t, taken.Close()) }()
	for _, name := range transportFlags {
		wantNoStart(t, []string{"--" + name, taken.Addr().String()}, taken.Addr().String(), "already in use", "--"+name)
	}
}

func TestAnUnusableDataFolderStopsTheStart(t *testing.T) {
	t.Parallel()
	// Permissions would not stop root.
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	wantNoStart(t, []string{"--data", filepath.Join(file, "data")}, file, "not a directory", "--data")
}

func TestASecondServerOnOneStoreDoesNotStart(t *testing.T) {
	t.Parallel()
	first := startServer(t)
	wantNoStart(t, []string{"--data", first.data}, "another barnmud", "--data")
	// An earlier release's server holds no such lock.
	check(t, os.Remove(filepath.Join(first.data, "server.lock")))
	wantNoStart(t, []string{"--data", first.data}, "another barnmud", "--data")
	first.newPlayer("Ann")
}

func TestANegativeCommandRateStopsTheStart(t *testing.T) {
	t.Parallel()
	wantNoStart(t, []string{"--command-rate=-1"}, "--command-rate must be 0 or more")
}

func TestASignalTellsPlayersSavesAndExitsZero(t *testing.T) {
	t.Parallel()
	for _, sent := range []os.Signal{syscall.SIGTERM, os.Interrupt, syscall.SIGHUP} {
		t.Run(sent.String(), func(t *testing.T) {
			t.Parallel()
			if sent == syscall.SIGHUP && signal.Ignored(sent) {
				t.Skip("the tests were started with this signal ignored, which the server inherits")
			}
			s, key := startServer(t), newKey(t)
			ann := s.openSSH(anyUser, key).signUpByKey("Ann")
			ann.do("travel house", "east", "east")
			undecided := s.dialSSH(sshVisit{})
			undecided.expect(nameQuestion)
			silent, err := net.Dial("tcp", s.address("ssh"))
			check(t, err)
			defer func() { check(t, silent.Close()) }()

			s.stopWith(sent)
			for _, c := range []*client{ann, undecided.client} {
				c.expect("shutting down")
				c.expectClosed()
			}
			s.start()
			s.dialByKey(key).expectWelcomeBack("Ann").expect("Conservatory")
		})
	}
}

func TestEnvironmentVariablesStandInForFlags(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.flags, s.environment = nil, []string{"BARNMUD_DATA=" + s.data, "BARNMUD_SEED=42"}
	for _, name := range transportFlags {
		s.environment = append(s.environment, "BARNMUD_"+strings.ToUpper(name)+"="+anyLocalPort)
	}
	s.start()
	wantAll(t, s.log.String(), "--seed 42")
	wantNone(t, s.log.String(), "-p 2222 ")
	_, err := os.Stat(s.storePath())
	check(t, err)
	s.terminate()

	s.flags = []string{"--seed", "7"}
	s.start()
	wantAll(t, s.log.String(), "--seed 7")
	s.terminate()

	s.environment = append(s.environment, "BARNMUD_COMMAND_RATE=-1")
	s.launch()
	s.expectLog("--command-rate must be 0 or more")
}

func TestEmptyEnvironmentVariablesAreUnset(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	for _, name := range strings.Fields("ASSETS PUBLIC SEED ADMIN DATA DB LOG_FORMAT COMMAND_RATE TRUSTED_PROXY METRICS") {
		s.environment = append(s.environment, "BARNMUD_"+name+"=")
	}
	s.start()
	wantNone(t, s.log.String(), "--seed")

	status := barnmudIn(t, s.home, "admin", "status")
	status.Env = append(status.Env, s.environment...)
	complaint, _ := status.CombinedOutput() // its failing shows in what it says
	wantAll(t, string(complaint), "there is no store at barnmud-data")
}

func TestTrustedProxiesMayHaveSpacesBetweenThem(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.environment = []string{"BARNMUD_TRUSTED_PROXY=192.0.2.1, 198.51.100.0/24 ,"}
	s.start()
	wantNoStart(t, []string{"--trusted-proxy", "192.0.2.1, proxy"}, `"proxy" is not an address`)
}

func TestABrokenWorldStopsTheStart(t *testing.T) {
	t.Parallel()
	wantNoStart(t, []string{"--assets", t.TempDir()}, "world.yaml: is missing")
}
