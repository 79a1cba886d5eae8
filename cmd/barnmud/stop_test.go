package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"barnmud/mud/passhash"
	"barnmud/store"
	"barnmud/world/record"
)

func TestAStopCountsDownAndPartiesOutlastIt(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, annKey := s.newPlayer("Ann")
	bob := s.dialTelnet("").signUp("Bob")
	gather(ann, bob)
	ann.do("invite Bob")
	bob.do("join", "follow Ann")

	for refusal, args := range map[string][]string{
		"no stop has been ordered": {"--cancel"}, "--in must be a length of time": {"--in", "2"},
		"use --in": {"2m"}, "stop --cancel": {"cancel"},
	} {
		wantAll(t, s.adminRefusal(append([]string{"stop"}, args...)...), refusal)
	}
	wantAll(t, s.admin("stop", "--in", "20m", "new", "rooms"), "The server will stop in 20 minutes (new rooms).")
	ann.expect("The server will stop in 20 minutes (new rooms).")
	s.admin("stop", "--cancel")
	bob.expect("not stopping after all")

	s.admin("stop", "an", "upgrade")
	// It has waited for the server to go.
	s.admin("compact")
	bob.expect("will stop now (an upgrade)", "All is saved")
	if status := s.exitStatus(); status != 0 {
		t.Errorf("the server exited with %d", status)
	}
	wantAll(t, s.admin("audit"), "Called off the stop.", "(an upgrade)")
	wantAll(t, s.adminRefusal("stop"), "not running")

	for _, stop := range []func(){s.terminate, s.kill, func() {}} {
		s.start()
		ann = s.dialByKey(annKey).expectWelcomeBack("Ann")
		bob = s.dialTelnet("").logIn("Bob", goodPassword)
		bob.do("party still here")
		ann.expect(`Bob tells the party, "still here"`)
		stop()
	}
}

// reconnectCrowd has 2,000 players give their passwords at the same moment, and requires that
// all get in. It returns how long that took, and how many were told of the wait.
func reconnectCrowd(t *testing.T, cost passhash.Cost) (took time.Duration, toldToWait int64) {
	const crowd = 2000
	s := newServer(t)
	check(t, os.Mkdir(s.data, 0o700))
	db, err := store.OpenOrCreate(s.storePath())
	check(t, err)
	hash := cost.Hash(goodPassword)
	var players []record.Change
	for id := 1; id <= crowd; id++ {
		players = append(players, record.PutCharacter{Character: &record.Character{
			ID: record.PlayerID(id), Name: fmt.Sprint("Pat", id), SignIn: record.SignIn{Password: hash},
			Life: record.Life{Room: "village", Health: record.MaxHealth},
		}})
	}
	check(t, db.Commit(players))
	check(t, db.Close())
	s.start()

	var all sync.WaitGroup
	var told atomic.Int64
	began := time.Now()
	for id := 1; id <= crowd; id++ {
		all.Go(func() {
			socket, err := net.Dial("tcp", s.address("telnet"))
			if err != nil {
				t.Error(err)
				return
			}
			t.Cleanup(func() { _ = socket.Close() })
			_ = socket.SetDeadline(time.Now().Add(5 * time.Minute))
			_, _ = fmt.Fprintf(socket, "Pat%d\r\n%s\r\n", id, goodPassword)
			lines := bufio.NewScanner(socket)
			for lines.Scan() {
				if strings.Contains(lines.Text(), "other passwords to check") {
					told.Add(1)
				}
				if strings.Contains(lines.Text(), "Welcome back") {
					go func() { _, _ = io.Copy(io.Discard, socket) }()
					return
				}
			}
			t.Errorf("Pat%d did not get in: %v", id, lines.Err())
		})
	}
	all.Wait()
	took = time.Since(began)
	wantCount(t, s.admin("who", "--json"), "\n", crowd)
	return took, told.Load()
}

// A real hash for each takes over a minute, so the suite uses a cheap one unless it is asked.
func TestACrowdThatReconnectsAllGetsIn(t *testing.T) {
	t.Parallel()
	if os.Getenv("BARNMUD_TEST_REAL_HASHES") == "" {
		reconnectCrowd(t, passhash.Cost{KiB: 64, Passes: 1})
		return
	}
	took, told := reconnectCrowd(t, passhash.Usual)
	if t.Logf("all got in within %s", took); told == 0 {
		t.Error("nobody was told of the wait")
	}
}
