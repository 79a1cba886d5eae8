package upkeep_test

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"net/netip"
	"os"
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

func player(id record.PlayerID, name string) record.Character {
	return record.Character{
		ID: id, Name: name, Created: dusk, LastSeen: dusk,
		SignIn: record.SignIn{Password: "$argon2id$secret", Keys: []record.Key{{Fingerprint: fmt.Sprint("SHA256:", id), Proven: true}}},
		Life:   record.Life{Room: "village", Health: 3, Treasure: record.Piles{{Name: "jade frog", Count: 2}}},
	}
}

func trap(id record.SoulID, owner record.PlayerID, name string) record.Change {
	return record.AddSoul{Soul: record.Soul{ID: id, Player: owner, Name: name, Lost: dusk, Cause: record.CauseBarn, LastWords: "<Oh.>"}}
}

// livedIn returns a store with some of everything.
func livedIn(t *testing.T) *store.Store {
	t.Helper()
	s := newStore(t)
	ban := record.Ban{Range: netip.MustParsePrefix("192.0.2.0/24"), Sanction: record.Sanction{Since: dusk}}
	commit(t, s, put(player(1, "Ann")), put(player(2, "Zoë")), put(player(3, "Cat")),
		trap(1, 1, "Ann"), trap(2, 2, "Zoë"), trap(3, 3, "Cat"), trap(4, 0, "Old Tom"), trap(5, 1, "Ann"),
		lose(6, "Dan", record.CauseGhost),
		record.DeleteCharacter{Player: 3}, record.HideSouls{Soul: 5, Names: true, Hidden: true},
		record.PutRealm{Realm: record.Realm{MOTD: "Boo.", Bans: []record.Ban{ban}}},
		record.AddAudit{Entry: record.AuditEntry{Time: dusk, By: "root", Action: "delete"}},
		record.AddAudit{Entry: record.AuditEntry{Time: dusk, By: "root", Action: "hide"}},
		record.AddReport{Report: record.Report{Time: dusk, From: "Ann", Text: "A ghost!"}})
	return s
}

// crowd adds players, and ten souls for each, to an empty store.
func crowd(t testing.TB, s *store.Store, players int) {
	t.Helper()
	var changes []record.Change
	add := func(change record.Change) {
		if changes = append(changes, change); len(changes) == 20_000 {
			must(t, s.Commit(changes))
			changes = nil
		}
	}
	for id := 1; id <= players; id++ {
		add(put(player(record.PlayerID(id), crowdName(id))))
	}
	for i := range 10 * players {
		owner := i%players + 1
		add(trap(record.SoulID(i+1), record.PlayerID(owner), crowdName(owner)))
	}
	must(t, s.Commit(changes))
}

func crowdName(id int) string { return fmt.Sprintf("Player%06d", id) }

func shut(t testing.TB, s *store.Store) (path string) {
	t.Helper()
	path = s.Path()
	must(t, s.Close())
	return path
}

func expectSound(t *testing.T, s *store.Store) {
	t.Helper()
	problems, err := upkeep.Check(t.Context(), s, nil)
	must(t, err)
	if len(problems) > 0 {
		t.Fatal(strings.Join(problems, "\n"))
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "draft") {
		t.Errorf("got %v, want %q", err, want)
	}
}

func collect[T any](t *testing.T, listing iter.Seq2[T, error]) (all []T) {
	t.Helper()
	for item, err := range listing {
		must(t, err)
		all = append(all, item)
	}
	return all
}

func exported(t *testing.T, s *store.Store) string {
	t.Helper()
	var out strings.Builder
	must(t, upkeep.Export(t.Context(), s, &out, nil))
	return out.String()
}

func backedUp(t *testing.T, s *store.Store) []byte {
	t.Helper()
	var out bytes.Buffer
	must(t, upkeep.Backup(t.Context(), s, &out, nil))
	return out.Bytes()
}

// rawContents returns every counter, key and value of a closed store.
func rawContents(t *testing.T, path string) string {
	t.Helper()
	db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true})
	must(t, err)
	var all strings.Builder
	must(t, db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bolt.Bucket) error {
			fmt.Fprintf(&all, "%s %d\n", name, b.Sequence())
			return b.ForEach(func(key, value []byte) error {
				fmt.Fprintf(&all, "%s=%s\n", key, value)
				return nil
			})
		})
	}))
	must(t, db.Close())
	return all.String()
}

// folderOf returns the contents of each file in path's folder.
func folderOf(t *testing.T, path string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))
		must(t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

var dusk = time.Date(2030, time.October, 31, 18, 0, 0, 0, time.UTC)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t *testing.T, path string) *store.Store {
	t.Helper()
	s, err := store.OpenOrCreate(path)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func newStore(t *testing.T) *store.Store {
	t.Helper()
	return openAt(t, filepath.Join(t.TempDir(), store.FileName))
}

func commit(t *testing.T, s *store.Store, changes ...record.Change) {
	t.Helper()
	must(t, s.Commit(changes))
}

func put(c record.Character) record.Change { return record.PutCharacter{Character: c} }

func lose(id record.SoulID, name string, cause record.Cause) record.Change {
	return record.AddSoul{Soul: record.Soul{ID: id, Name: name, Cause: cause}}
}

func named(name string) func(store.View) (*record.Character, error) {
	return func(v store.View) (*record.Character, error) { return v.CharacterNamed(naming.Fold(name)) }
}

func editRaw(t *testing.T, path string, edit func(*bolt.Tx) error) {
	t.Helper()
	db, err := bolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, errors.Join(db.Update(edit), db.Close()))
}

func closedStore(t *testing.T) string {
	t.Helper()
	return shut(t, newStore(t))
}
