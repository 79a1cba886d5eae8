package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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
	for i, room := range []string{"Village", "Castle", "Crossroads", "Mill Pond"} {
		c, _ := s.newPlayer(names[i])
		s.admin("move", names[i], room)
		s.admin("grant", names[i], "silver chalice")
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

// keepSaving drops a chalice and picks it up again, as fast as that is answered.
func keepSaving(c *client, done <-chan struct{}) {
	for pickedUp := regexp.MustCompile(`You pick up`); c.tryAsk("drop chalice; get chalice", pickedUp) != nil; {
		select {
		case <-done:
			return
		default:
		}
	}
	c.t.Error("a player's saves were not answered")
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
	writeFile(s.t, s.home, "bulk", export.String())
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
