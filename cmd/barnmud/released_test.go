package main

import (
	"compress/gzip"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/crypto/ssh"

	"barnmud/store"
	"barnmud/world/limit"
)

// Each folder in testdata/released is what users may have kept from one store format:
// stores, exports and a world. None of it ever changes. Every store and export in a folder
// has all the records of its export.jsonl, and some have more. A new format adds a folder of
// its own, with the same Ann and Bob in it.
func eachReleasedFormat(t *testing.T, test func(t *testing.T, folder string)) {
	for format := 1; format <= store.Format; format++ {
		t.Run(fmt.Sprint("format-", format), func(t *testing.T) {
			t.Parallel()
			test(t, releasedFolder(t, format))
		})
	}
}

func releasedFolder(t *testing.T, format int) string {
	t.Helper()
	folder, err := filepath.Abs(fmt.Sprint("testdata/released/format-", format))
	check(t, err)
	return folder
}

// A released file's name ends in one of these, and then perhaps in ".gz".
const storeEnding, exportEnding = ".db", ".jsonl"

// releasedFiles returns the names of a folder's stores, or of its exports.
func releasedFiles(t *testing.T, folder, ending string) (names []string) {
	t.Helper()
	check(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(strings.TrimSuffix(name, ".gz"), ending) {
			names = append(names, name)
		}
		return err
	}))
	if names == nil {
		t.Fatalf("%s has no %s file", folder, ending)
	}
	return names
}

// readReleased returns a file as barnmud wrote it.
func readReleased(t *testing.T, folder, name string) string {
	t.Helper()
	content := readFile(t, folder, name)
	if !strings.HasSuffix(name, ".gz") {
		return content
	}
	packed, err := gzip.NewReader(strings.NewReader(content))
	check(t, err)
	whole, err := io.ReadAll(packed)
	check(t, err)
	return string(whole)
}

// eachWayIn starts a server on each store and export of a folder, in each way that a host
// can put it in place. It requires every record to be there, and then runs the test.
func eachWayIn(t *testing.T, folder string, flags []string, test func(*testing.T, *testServer)) {
	by := func(command string) func(*testServer, string) {
		return func(s *testServer, content string) {
			check(s.t, os.Mkdir(s.data, 0o700))
			s.admin(command, writeFile(s.t, s.home, "released", content))
		}
	}
	export := readFile(t, folder, "export.jsonl")
	for _, way := range []struct {
		name, ending string
		put          func(s *testServer, content string)
	}{
		{"in place", storeEnding, func(s *testServer, content string) { writeFile(s.t, s.data, store.FileName, content) }},
		{"restored", storeEnding, by("restore")},
		{"imported", exportEnding, by("import")},
	} {
		for _, name := range releasedFiles(t, folder, way.ending) {
			t.Run(name+" "+way.name, func(t *testing.T) {
				t.Parallel()
				s := newServer(t, flags...)
				way.put(s, readReleased(t, folder, name))
				wantEveryRecord(t, s.admin("--db", s.storePath(), "export"), export)
				s.start()
				s.admin("check")
				wantEveryRecord(t, s.admin("export"), lapsing.ReplaceAllString(export, ""))
				test(t, s)
			})
		}
	}
}

// lapsing matches the records that a running server erases once they have had their time.
var lapsing = regexp.MustCompile(`(?m)^\{"(addresses|evidence)":.*\n`)

func TestReleasedFilesOpenWhole(t *testing.T) {
	t.Parallel()
	eachReleasedFormat(t, func(t *testing.T, folder string) {
		eachWayIn(t, folder, []string{"--assets", filepath.Join(folder, "world")}, func(t *testing.T, s *testServer) {
			ann := s.dialTelnet("").logIn("Ann", goodPassword)
			ann.expect("Mind the hay", "While you were away", `Bob tells you, "see you"`, "Boathouse")
			lastPage := (strings.Count(s.admin("souls", "export"), "\n") + limit.SoulsPerPage - 1) / limit.SoulsPerPage
			wantAll(t, ann.do("look", "look rope", "inventory", "bank", "top", fmt.Sprint("souls ", lastPage)),
				"You see: silver chalice", "tugs twice", "Cracked Oar", "lantern", "In your bank", "released by Ann", "Feed my cat")
		})
	})
}

// dialReleased connects with a released character's key, which follows from its name.
func (s *testServer) dialReleased(name string) *client {
	s.t.Helper()
	seed := sha256.Sum256([]byte(name))
	key, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	check(s.t, err)
	return s.dialSSH(sshVisit{user: name, keys: []ssh.Signer{key}}).client
}

func (s *testServer) welcomeBack(name string) *client {
	s.t.Helper()
	return s.dialReleased(name).expectWelcomeBack(name)
}

// wantQuestionsAskedAgain brings back the three whom a set's kill left at a question.
// Ida had been shown the treasure.
func (s *testServer) wantQuestionsAskedAgain(treasure string) {
	s.t.Helper()
	s.welcomeBack("Gus").expect("Play again or leave?")
	ida := s.welcomeBack("Ida")
	ida.expect("What do you remember?")
	ida.send(treasure)
	ida.expect("is in your pocket")
	zoe := s.welcomeBack("Zoë")
	zoe.expect("Any last words?")
	zoe.send("Better late")
	zoe.expect("a new life")
}

func TestTheNewestReleasedSetHasEveryKindAndBucket(t *testing.T) {
	t.Parallel()
	folder := releasedFolder(t, store.Format)
	var exports strings.Builder
	for _, name := range releasedFiles(t, folder, exportEnding) {
		exports.WriteString(readReleased(t, folder, name))
	}
	for _, kind := range store.Kinds {
		if !strings.Contains(exports.String(), "\n{\""+kind.Label+`":`) {
			t.Errorf("no export in %s has a record of the kind %q", folder, kind.Label)
		}
	}

	// The store's own readers would fold a journal away.
	empty := slices.Clone(store.Buckets)
	for _, name := range releasedFiles(t, folder, storeEnding) {
		db, err := bolt.Open(writeFile(t, t.TempDir(), store.FileName, readReleased(t, folder, name)), 0o600, &bolt.Options{ReadOnly: true})
		check(t, err)
		check(t, db.View(func(tx *bolt.Tx) error {
			empty = slices.DeleteFunc(empty, func(name store.Bucket) bool {
				bucket := tx.Bucket([]byte(name))
				return bucket != nil && bucket.Stats().KeyN > 0
			})
			return nil
		}))
		check(t, db.Close())
	}
	if len(empty) > 0 {
		t.Errorf("no store in %s has anything in %q", folder, empty)
	}
}

// wantEveryRecord requires an export to hold all that a released one held. It
// may hold more. The header and the end line belong to the format.
func wantEveryRecord(t *testing.T, export, released string) {
	t.Helper()
	records := func(text string) []string {
		lines := strings.Split(strings.TrimSpace(text), "\n")
		return lines[1 : len(lines)-1]
	}
	got, want := records(export), records(released)
	for _, record := range want {
		at := slices.IndexFunc(got, func(line string) bool { return holds(json.RawMessage(line), json.RawMessage(record)) })
		if at < 0 {
			t.Fatalf("no later record has all of\n%s\nin\n%.4000s", record, strings.Join(got, "\n"))
		}
		got = got[at+1:]
	}
}

// holds reports whether got is want, but for fields that want does not have.
func holds(got, want json.RawMessage) bool {
	var gotFields, wantFields map[string]json.RawMessage
	if json.Unmarshal(got, &gotFields) != nil || json.Unmarshal(want, &wantFields) != nil {
		return reflect.DeepEqual(got, want)
	}
	for name, value := range wantFields {
		if !holds(gotFields[name], value) {
			return false
		}
	}
	return true
}

func TestAReleasedFolderChecksAsItDid(t *testing.T) {
	t.Parallel()
	counts := map[string]string{
		"format-1": "Areas: 3, rooms: 26, items: 7, treasures: 84.",
		"format-2": "Areas: 3, rooms: 18, items: 3, treasures: 84.",
	}
	eachReleasedFormat(t, func(t *testing.T, folder string) {
		said, problems := runIn(t, t.TempDir(), "", 0, "world", "check", filepath.Join(folder, "world"))
		if wantAll(t, said, "No mistakes. "+counts[filepath.Base(folder)]+"\n"); problems != "" {
			t.Errorf("it has problems:\n%s", problems)
		}
	})
}
