package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestBackupUnderLoadPassesCheckAndRestores(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	done := make(chan struct{})
	var load sync.WaitGroup
	stopLoad := sync.OnceFunc(func() { close(done); load.Wait() })
	defer stopLoad()
	names := []string{"Ann", "Bob", "Cyril", "Dora"}
	for _, name := range names {
		c, _ := s.newPlayer(name)
		c.do("travel house", "east", "get greaves")
		load.Go(func() { keepSaving(c, done) })
	}
	for i := range 3 {
		s.admin("backup", fmt.Sprint("backup", i))
	}
	stopLoad()
	s.admin("delete", "Ann")
	s.terminate()

	for i := range 3 {
		wantAll(t, s.admin("--db", fmt.Sprint("backup", i), "check"), "ok")
	}
	s.admin("restore", "backup2")
	s.start()
	wantAll(t, s.admin("check"), "ok")
	wantAll(t, s.admin("players"), names...)
}

// keepSaving sends commands that are saved, as fast as they are answered.
func keepSaving(c *client, done <-chan struct{}) {
	for {
		c.output.mu.Lock()
		answered := c.output.changed
		c.output.mu.Unlock()
		if _, err := io.WriteString(c.input, "drop greaves; get greaves\n"); err != nil {
			c.t.Errorf("a player was cut off: %v", err)
			return
		}
		select {
		case <-answered:
		case <-done:
			return
		}
	}
}

func TestStockBboltReadsABackup(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.newPlayer("Ann")
	backup := filepath.Join(s.home, "backup.db")
	s.admin("backup", backup)
	bbolt := func(args ...string) string {
		output, err := exec.Command("go", append([]string{"tool", "bbolt"}, args...)...).CombinedOutput()
		if err != nil {
			t.Fatalf("bbolt %q: %v\n%s", args, err, output)
		}
		return string(output)
	}
	wantAll(t, bbolt("check", backup), "OK")
	key := strings.TrimSpace(bbolt("keys", backup, "players"))
	wantAll(t, bbolt("get", backup, "players", key), `"name":"Ann"`)
}

// The listing is well over what an SSH window and a pipe hold between them.
const bulkySouls, bulkyWords = 1000, 4000

func (s *testServer) importBulkySouls() {
	s.t.Helper()
	var export strings.Builder
	fmt.Fprintf(&export, `{"barnmud":{"format":1,"last_soul":%d}}`+"\n", bulkySouls)
	for id := 1; id <= bulkySouls; id++ {
		fmt.Fprintf(&export, `{"soul":{"id":%d,"name":"Tom","lost":%q,"cause":"barn","last_words":%q}}`+"\n",
			id, time.Unix(0, 0).UTC().Format(time.RFC3339), strings.Repeat("o", bulkyWords))
	}
	fmt.Fprintf(&export, `{"end":{"records":%d}}`+"\n", bulkySouls)
	check(s.t, os.MkdirAll(s.data, 0o700))
	check(s.t, os.WriteFile(filepath.Join(s.home, "bulk"), []byte(export.String()), 0o600))
	s.admin("import", "bulk")
}

func TestAdminWhoStopsReadingHoldsUpNothing(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.importBulkySouls()
	s.start()
	var afterShutdown []func()
	for _, args := range [][]string{{"dump", "souls", "--json"}, {"backup", "-"}} {
		process := s.adminProcess(args...)
		output, err := process.StdoutPipe()
		check(t, err)
		check(t, process.Start())
		_, err = io.CopyN(io.Discard, output, 512<<10)
		check(t, err)
		afterShutdown = append(afterShutdown, func() {
			_, err := io.Copy(io.Discard, output)
			check(t, err)
			if process.Wait() == nil {
				t.Errorf("admin %q succeeded, though the server stopped halfway through it", args)
			}
		})
	}

	ann, _ := s.newPlayer("Ann")
	wantAll(t, ann.do("travel house", "east", "get greaves"), "You pick up")
	s.terminate()
	for _, finish := range afterShutdown {
		finish()
	}
	wantAll(t, s.admin("player", "Ann"), "Iron Greaves")
}
