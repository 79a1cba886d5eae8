package upkeep_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
	"barnmud/world/record"
)

// crowd adds players, and ten souls for each, to an empty store.
func crowd(t testing.TB, s *store.Store, players int) {
	t.Helper()
	var changes []record.Change
	add := func(change record.Change) {
		if changes = append(changes, change); len(changes) == 20_000 {
			storetest.Must(t, s.Commit(changes))
			changes = nil
		}
	}
	for id := 1; id <= players; id++ {
		add(storetest.Put(storetest.Player(record.PlayerID(id), storetest.CrowdName(id))))
	}
	for i := range 10 * players {
		owner := i%players + 1
		add(storetest.Trap(record.SoulID(i+1), record.PlayerID(owner), storetest.CrowdName(owner)))
	}
	storetest.Must(t, s.Commit(changes))
}

func exported(t *testing.T, s *store.Store) string {
	t.Helper()
	var out strings.Builder
	storetest.Must(t, upkeep.Export(t.Context(), s, &out, nil))
	return out.String()
}

func backedUp(t *testing.T, s *store.Store) []byte {
	t.Helper()
	var out bytes.Buffer
	storetest.Must(t, upkeep.Backup(t.Context(), s, &out, nil))
	return out.Bytes()
}

// rawContents returns every counter, key and value of a closed store.
func rawContents(t *testing.T, path string) string {
	t.Helper()
	db, err := bolt.Open(path, 0o600, &bolt.Options{ReadOnly: true})
	storetest.Must(t, err)
	var all strings.Builder
	storetest.Must(t, db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, b *bolt.Bucket) error {
			fmt.Fprintf(&all, "%s %d\n", name, b.Sequence())
			return b.ForEach(func(key, value []byte) error {
				fmt.Fprintf(&all, "%s=%s\n", key, value)
				return nil
			})
		})
	}))
	storetest.Must(t, db.Close())
	return all.String()
}

// folderOf returns the contents of each file in path's folder.
func folderOf(t *testing.T, path string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(path))
	storetest.Must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))
		storetest.Must(t, err)
		files[entry.Name()] = string(data)
	}
	return files
}
