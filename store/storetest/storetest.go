// Package storetest makes stores and records, for tests.
package storetest

import (
	"errors"
	"fmt"
	"iter"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/store/upkeep"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// Dusk is when everything in these records happens.
var Dusk = time.Date(2030, time.October, 31, 18, 0, 0, 0, time.UTC)

// Player returns a character with a password, a key and some treasure.
func Player(id record.PlayerID, name string) record.Character {
	return record.Character{
		ID: id, Name: name, Created: Dusk, LastSeen: Dusk,
		SignIn: record.SignIn{Password: "$argon2id$secret", Keys: []record.Key{{Fingerprint: fmt.Sprint("SHA256:", id), Proven: true}}},
		Life:   record.Life{Room: "village", Health: 3, Treasure: record.Piles{{Name: "jade frog", Count: 2}}},
	}
}

// Put is the change that saves a character.
func Put(c record.Character) record.Change { return c.Put() }

// Trap is the change that loses a soul to the barn.
func Trap(id record.SoulID, owner record.PlayerID, name string) record.Change {
	return record.AddSoul{Soul: record.Soul{ID: id, Player: owner, Name: name, Lost: Dusk, Cause: record.CauseBarn, LastWords: "<Oh.>"}}
}

// Lose is the change that adds a soul with no player.
func Lose(id record.SoulID, name string, cause record.Cause) record.Change {
	return record.AddSoul{Soul: record.Soul{ID: id, Name: name, Cause: cause}}
}

// CrowdName names one of many players, so that they sort by id.
func CrowdName(id int) string { return fmt.Sprintf("Player%06d", id) }

// Named is the read of a character by name.
func Named(name string) func(store.View) (*record.Character, error) {
	return func(v store.View) (*record.Character, error) { return v.CharacterNamed(naming.Fold(name)) }
}

// LivedIn returns a store with some of everything that format 1 had.
func LivedIn(t *testing.T) *store.Store {
	t.Helper()
	s := NewStore(t)
	ban := record.Ban{Range: netip.MustParsePrefix("192.0.2.0/24"), Sanction: record.Sanction{Since: Dusk}}
	Commit(t, s, Put(Player(1, "Ann")), Put(Player(2, "Zoë")), Put(Player(3, "Cat")),
		Trap(1, 1, "Ann"), Trap(2, 2, "Zoë"), Trap(3, 3, "Cat"), Trap(4, 0, "Old Tom"), Trap(5, 1, "Ann"),
		Lose(6, "Dan", record.CauseGhost),
		record.DeleteCharacter{Player: 3}, record.HideSouls{Soul: 5, Names: true, Hidden: true},
		record.PutRealm{Realm: record.Realm{MOTD: "Boo.", Bans: []record.Ban{ban}}},
		record.AddAudit{Entry: record.AuditEntry{Time: Dusk, By: "root", Action: "delete"}},
		record.AddAudit{Entry: record.AuditEntry{Time: Dusk, By: "root", Action: "hide"}},
		record.AddReport{Report: record.Report{Time: Dusk, From: "Ann", Text: "A ghost!"}})
	return s
}

// WithTraces is LivedIn, with a notice, a release, and a gap in their ids.
func WithTraces(t *testing.T) *store.Store {
	t.Helper()
	s := LivedIn(t)
	Commit(t, s,
		record.AddTrace{Trace: record.Trace{ID: 1, Kind: record.TraceNotice, Player: 1, Time: Dusk, Text: "<Frogs> wanted."}},
		record.AddTrace{Trace: record.Trace{ID: 4, Kind: record.TraceRelease, Player: 2, Time: Dusk, Soul: 1}})
	return s
}

// NewStore returns an empty store.
func NewStore(t *testing.T) *store.Store {
	t.Helper()
	return OpenAt(t, filepath.Join(t.TempDir(), store.FileName))
}

// OpenAt opens or makes a store, until the test ends.
func OpenAt(t *testing.T, path string) *store.Store {
	t.Helper()
	s, err := store.OpenOrCreate(path)
	Must(t, err)
	t.Cleanup(func() { Must(t, s.Close()) })
	return s
}

// ClosedStore returns the path of an empty store.
func ClosedStore(t *testing.T) string {
	t.Helper()
	return Shut(t, NewStore(t))
}

// Shut closes a store, and returns its path.
func Shut(t testing.TB, s *store.Store) (path string) {
	t.Helper()
	path = s.Path()
	Must(t, s.Close())
	return path
}

// Commit saves changes.
func Commit(t *testing.T, s *store.Store, changes ...record.Change) {
	t.Helper()
	Must(t, s.Commit(changes))
}

// EditRaw changes a closed store through bbolt alone.
func EditRaw(t *testing.T, path string, edit func(*bolt.Tx) error) {
	t.Helper()
	db, err := bolt.Open(path, 0o600, nil)
	Must(t, err)
	Must(t, errors.Join(db.Update(edit), db.Close()))
}

// Collect returns all of a listing.
func Collect[T any](t *testing.T, listing iter.Seq2[T, error]) (all []T) {
	t.Helper()
	for item, err := range listing {
		Must(t, err)
		all = append(all, item)
	}
	return all
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ExpectSound fails unless the store passes its check.
func ExpectSound(t *testing.T, s *store.Store) {
	t.Helper()
	problems, err := upkeep.Check(t.Context(), s, nil)
	Must(t, err)
	if len(problems) > 0 {
		t.Fatal(strings.Join(problems, "\n"))
	}
}

// ExpectError fails unless err has some words in it, and names no draft file.
func ExpectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "draft") {
		t.Errorf("got %v, want %q", err, want)
	}
}

// Publish is the change that opens a work, a minute later for each higher id.
func Publish(id record.WorkID, author record.PlayerID, name, title, text string) record.Change {
	opened := Dusk.Add(time.Duration(id) * time.Minute)
	w := record.Work{ID: id, Author: author, Name: name, Created: opened, Opened: opened}
	saved := w.Write(text, false, opened)
	w.Open = record.Edition{Draft: w.Present(), Title: title, Par: 4, Published: opened}
	return record.PutWork{Work: w, Text: saved}
}
