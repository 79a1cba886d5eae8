package main

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"barnmud/store"
)

const (
	wayToRestore = "barnmud admin restore FILE"
	cannotSave   = "The server cannot save, so it is stopping."
)

func numberedName(number int) string { return fmt.Sprint("New", number) }

func TestAFullDiskStopsTheServerAndLosesNothingThatWasTold(t *testing.T) {
	t.Parallel()
	need(t, "sh")
	c := newCast(t, 1)
	s, r := c.server, c.newRound(0, actionGet, 10)
	const room, shellBlock = 48 << 10, 512
	s.withStore(func(db *store.Store) { s.ulimit = fmt.Sprint("-f ", (db.Size()+room)/shellBlock) })
	s.start()
	s.ulimit = ""
	// Trade takes no more room, so it is newcomers who fill the disk.
	newcomers := make([]*client, 150)
	for i := range newcomers {
		newcomers[i] = s.dialByKey(newKey(t))
		newcomers[i].expect(nameQuestion)
	}
	r.begin(false)
	welcome, welcomed := regexp.MustCompile(`Welcome, New`), 0
	for welcomed < len(newcomers) && newcomers[welcomed].tryAsk(numberedName(welcomed), welcome) != nil {
		welcomed++
	}

	if s.exitStatus() == 0 {
		t.Error("the server exited with 0")
	}
	wantAll(t, s.log.String(), "the store failed", s.storePath(), "file too large")
	wantNone(t, s.log.String(), wayToRestore)
	r.audit()
	for _, p := range r.traders {
		p.client.expect(cannotSave)
	}
	for _, newcomer := range newcomers {
		newcomer.expect(cannotSave)
	}
	s.withStore(func(db *store.Store) {
		for i := range welcomed {
			storedCharacter(t, db, numberedName(i))
		}
	})
	t.Logf("checked %d newcomers, and %v", welcomed, c.checked)
}

// damageStore rewrites the store, and returns a check that it is still so.
func (s *testServer) damageStore(damage func(whole []byte) []byte) (wantUntouched func()) {
	whole, err := os.ReadFile(s.storePath())
	check(s.t, err)
	damaged := damage(whole)
	check(s.t, os.WriteFile(s.storePath(), damaged, 0o600))
	return func() {
		s.t.Helper()
		now, err := os.ReadFile(s.storePath())
		check(s.t, err)
		if !bytes.Equal(now, damaged) {
			s.t.Error("the damaged store was written to")
		}
	}
}

// spoilPages overwrites each page that holds the text.
func spoilPages(text string) func([]byte) []byte {
	return func(file []byte) []byte {
		size := os.Getpagesize()
		for at := 2 * size; at+size <= len(file); at += size {
			if page := file[at : at+size]; bytes.Contains(page, []byte(text)) {
				copy(page, bytes.Repeat([]byte{0xa5}, size))
			}
		}
		return file
	}
}

func TestADamagedStoreIsRefusedWithTheWayToRestore(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]func([]byte) []byte{
		"empty":          func([]byte) []byte { return nil },
		"cut off":        func(file []byte) []byte { return file[:3*os.Getpagesize()] },
		"garbage":        func([]byte) []byte { return bytes.Repeat([]byte("not a store "), 5000) },
		"every page bad": spoilPages(""),
		"root page bad":  spoilPages("floors"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, backup := startServer(t), filepath.Join(t.TempDir(), "backup")
			_, key := s.newPlayer("Ann")
			s.admin("backup", backup)
			s.terminate()
			wantUntouched := s.damageStore(damage)

			wantNoStart(t, []string{"--data", s.data}, s.storePath()+" is damaged", wayToRestore)
			wantAll(t, s.adminRefusal("check"), s.storePath()+" is damaged", wayToRestore)
			wantUntouched()

			s.admin("restore", backup)
			s.start()
			s.dialByKey(key).expectWelcomeBack("Ann")
		})
	}
}

func TestDamageMetInPlayIsNamedWithTheWayToRestore(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	var key testKey
	// Enough players to have pages of their own, which a start does not read.
	for i := range os.Getpagesize() / 400 {
		_, key = s.newPlayer(numberedName(i))
	}
	s.terminate()
	wantUntouched := s.damageStore(spoilPages(`"fingerprint"`))
	s.start()

	s.dialByKey(key).expect("The server cannot read its records.")
	s.expectLog(s.storePath() + " is damaged")
	s.expectLog(wayToRestore)

	newcomer := s.dialByKey(newKey(t))
	newcomer.expect(nameQuestion)
	newcomer.send("Ann")
	wantNone(t, newcomer.expect(cannotSave), "Welcome, Ann")
	if s.exitStatus() == 0 {
		t.Error("the server exited with 0")
	}
	_, lastWords, _ := strings.Cut(s.log.String(), "the store failed")
	wantAll(t, lastWords, s.storePath()+" is damaged", wayToRestore)
	wantUntouched()
}

func TestRunningOutOfDescriptorsTurnsNewcomersAwayAndLeavesPlayersPlaying(t *testing.T) {
	t.Parallel()
	need(t, "sh")
	const files, allowed = 80, 40
	s := newServer(t)
	s.ulimit = fmt.Sprint("-n ", files)
	s.start()
	s.expectLog(fmt.Sprintf("files=%d connections=%d", files, allowed))
	ann, key := s.newPlayer("Ann")
	crowd := make([]*client, allowed-1)
	for i := range crowd {
		crowd[i] = s.dialTransport("telnet")
		crowd[i].expect(nameQuestion)
	}

	// They stay connected, and outnumber the descriptors.
	for i := range files {
		socket, err := net.Dial("tcp", s.address(playersTransports[i%len(playersTransports)]))
		check(t, err)
		t.Cleanup(func() { _ = socket.Close() })
		check(t, socket.SetReadDeadline(time.Now().Add(patience)))
		refusal, err := io.ReadAll(socket)
		check(t, err)
		wantAll(t, string(refusal), "the server is full", "Try again later.")
	}
	s.expectLog("turning newcomers away")
	wantAll(t, ann.do("travel house", "east", "get greaves"), "You pick up")
	s.admin("backup", filepath.Join(t.TempDir(), "backup"))

	// A connection is counted until a moment after its client goes, so the first tries may fail.
	for _, c := range crowd {
		c.hangUp()
	}
	if !eventually(func() bool { return s.dialTelnet("").tryHear(nameAsked) != nil }) {
		t.Fatal("newcomers are still turned away")
	}
	s.kill()
	s.start()
	s.dialByKey(key).expectWelcomeBack("Ann").expect("You carry: Iron Greaves")
}
