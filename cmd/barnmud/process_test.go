package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"barnmud/cmd/barnmud/servertest"
)

func TestNohupIsHonoured(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.wrapper = []string{need(t, "nohup")}
	s.start()
	check(t, s.process.Process.Signal(syscall.SIGHUP))
	s.newPlayer("Ann")
	s.terminate()
}

func TestPlayGoesOnWhateverBecomesOfTheLogsReader(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(reader, writer *os.File){
		"closed": func(reader, _ *os.File) { _ = reader.Close() },
		"stalled": func(_, writer *os.File) {
			// It fills the pipe, and waits there until the test closes it.
			go func() { _, _ = writer.Write(make([]byte, 4<<20)) }()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			reader, writer, err := os.Pipe()
			check(t, err)
			t.Cleanup(func() { _, _ = reader.Close(), writer.Close() })
			spoil(reader, writer)
			s := newServer(t)
			s.stderr = writer
			s.start()
			ann, _ := s.newPlayer("Ann")
			wantAll(t, ann.do("travel house", "east", "get greaves"), "You pick up")
			s.terminate()
			wantAll(t, s.admin("player", "Ann"), "Iron Greaves")
		})
	}
}

func TestTheServerRunsWithinFourGiBOfAddresses(t *testing.T) {
	t.Parallel()
	need(t, "sh")
	s := newServer(t)
	if servertest.Race {
		// The race detector wants terabytes.
		s.binary = filepath.Join(t.TempDir(), "barnmud")
		check(t, servertest.Build(s.binary, false))
	}
	s.ulimit = fmt.Sprint("-v ", 4<<20)
	s.start()
	s.newPlayer("Ann")
	s.terminate()
}

// stall starts an admin command, and leaves it waiting on a pipe.
func (s *testServer) stall(args ...string) (process *exec.Cmd, output io.Reader) {
	s.t.Helper()
	process = s.adminProcess(args...)
	output, err := process.StdoutPipe()
	check(s.t, err)
	_, err = process.StdinPipe()
	check(s.t, err)
	check(s.t, process.Start())
	return process, output
}

func TestAServerWaitsForAnOfflineBackup(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.importBulkySouls()
	backup, output := s.stall("backup", "-")
	_, err := io.CopyN(io.Discard, output, 1)
	check(t, err)

	for _, args := range [][]string{{"compact"}, {"signups", "off"}} {
		complaint := s.adminRefusal(args...)
		wantAll(t, complaint, "such as a backup")
		wantNone(t, complaint, "server")
	}
	s.launch()
	s.expectLog("waiting for another barnmud command")
	s.terminate()

	s.launch()
	s.expectLog("waiting for another barnmud command")
	wantNoStart(t, []string{"--data", s.data}, "another barnmud has it open")
	_, err = io.Copy(io.Discard, output)
	check(t, err)
	check(t, backup.Wait())
	s.expectLog("barnmud is open")
}

func TestTemporaryFilesOutliveNoCrash(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.terminate()
	temporaries := func() []string {
		found, err := filepath.Glob(filepath.Join(s.data, "*draft*"))
		check(t, err)
		return found
	}
	restore, _ := s.stall("restore", "-")
	const draftAndLock = 2
	if !eventually(func() bool { return len(temporaries()) >= draftAndLock }) {
		t.Fatal("the restore made no draft")
	}
	// Writing in a folder sweeps it, even if the command then fails.
	_ = s.adminProcess("--db", "/dev/null", "export", filepath.Join(s.data, "export")).Run()
	if len(temporaries()) != draftAndLock {
		t.Fatalf("a live draft was swept: %q", temporaries())
	}
	check(t, restore.Process.Kill())
	_ = restore.Wait() // it reports the kill
	check(t, os.WriteFile(s.storePath()+".draft-12345", []byte("from an earlier release"), 0o600))
	s.start()
	if left := temporaries(); left != nil {
		t.Errorf("the start left %q", left)
	}
}

func TestABackupsNameIsSynced(t *testing.T) {
	t.Parallel()
	strace := need(t, "strace")
	if output, err := exec.Command(strace, "true").CombinedOutput(); err != nil {
		t.Skipf("tracing is not allowed here: %s", output)
	}
	s := startServer(t)
	folder, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	backup := s.adminProcess("backup", filepath.Join(folder, "backup"))
	backup.Path, backup.Args = strace, append([]string{strace, "-fy", "-e", "trace=/rename|fsync"}, backup.Args...)
	calls, err := backup.CombinedOutput()
	check(t, err)
	if !regexp.MustCompile(`(?s)fsync\(.*rename.*fsync\(\d+<` + regexp.QuoteMeta(folder) + `>`).Match(calls) {
		t.Errorf("the folder is not synced after the rename:\n%s", calls)
	}
}

func TestVersionNamesTheStoreFormat(t *testing.T) {
	t.Parallel()
	said, _ := runIn(t, t.TempDir(), "", 0, "--version")
	if !regexp.MustCompile(`^barnmud \S+ \(store format \d+, go.+\)\n$`).MatchString(said) {
		t.Errorf("--version printed %q", said)
	}
}
