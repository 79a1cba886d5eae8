package main

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"barnmud/store"
)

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

func TestAPortInUseStopsTheStart(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", anyLocalPort)
	check(t, err)
	defer func() { check(t, taken.Close()) }()
	for _, name := range doorFlags {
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
	first.newPlayer("Ann")
}

func TestANegativeCommandRateStopsTheStart(t *testing.T) {
	t.Parallel()
	wantNoStart(t, []string{"--command-rate=-1"}, "--command-rate must be 0 or more")
}

func TestASignalTellsPlayersSavesAndExitsZero(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Interrupt} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			s, key := startServer(t), newKey(t)
			ann := s.openSSH(anyUser, key).signUpByKey("Ann")
			ann.do("travel house", "east", "east")
			undecided := s.dialSSH(sshVisit{})
			undecided.expect(nameQuestion)
			silent, err := net.Dial("tcp", s.address("ssh"))
			check(t, err)
			defer func() { check(t, silent.Close()) }()

			s.stopWith(signal)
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
	for _, name := range doorFlags {
		s.environment = append(s.environment, "BARNMUD_"+strings.ToUpper(name)+"="+anyLocalPort)
	}
	s.start()
	wantAll(t, s.log.String(), "--seed 42")
	wantNone(t, s.log.String(), "-p 2222 ")
	_, err := os.Stat(filepath.Join(s.data, store.FileName))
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
