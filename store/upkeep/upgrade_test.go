package upkeep_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// asFormat1 closes a store and leaves only format 1's buckets in it, with
// nothing in the indexes that an upgrade has no need of.
func asFormat1(t testing.TB, s *store.Store) (path string) {
	t.Helper()
	path = storetest.Shut(t, s)
	db, err := bolt.Open(path, 0o600, nil)
	storetest.Must(t, err)
	storetest.Must(t, db.Update(func(tx *bolt.Tx) error {
		var dropped []string
		storetest.Must(t, tx.ForEach(func(name []byte, _ *bolt.Bucket) error {
			if !slices.Contains(strings.Fields("meta players positions souls floors audit reports names"), string(name)) {
				dropped = append(dropped, string(name))
			}
			return nil
		}))
		for _, name := range dropped {
			storetest.Must(t, tx.DeleteBucket([]byte(name)))
		}
		for _, name := range strings.Fields("keys soul_names tallies roll boards") {
			_, err := tx.CreateBucket([]byte(name))
			storetest.Must(t, err)
		}
		return rawPut("meta", "format", "1")(tx)
	}))
	storetest.Must(t, db.Close())
	return path
}

func TestEveryWayToUpgradeDerivesTheIndexesAnew(t *testing.T) {
	want := rawContents(t, storetest.Shut(t, storetest.LivedIn(t)))
	path := asFormat1(t, storetest.LivedIn(t))
	old := folderOf(t, path)[store.FileName]

	restored := storetest.ClosedStore(t)
	_, err := upkeep.Restore(t.Context(), restored, strings.NewReader(old), nil)
	storetest.Must(t, err)
	_, err = store.Open(path)
	storetest.ExpectError(t, err, "must be upgraded first")
	_, err = upkeep.Upgrade(t.Context(), path, nil)
	storetest.Must(t, err)
	for _, path := range []string{path, restored} {
		if got := rawContents(t, path); got != want || len(folderOf(t, path)) != 2 {
			t.Errorf("among %d files, got\n%s\nwant\n%s", len(folderOf(t, path)), got, want)
		}
	}
	if folderOf(t, path)[store.FileName+".format-1"] != old {
		t.Error("the old file is not kept as it was")
	}
	expectUntouched(t, path, func() {
		if again, err := upkeep.Upgrade(t.Context(), path, nil); again != nil || err != nil {
			t.Errorf("a second upgrade gave %v, %v", again, err)
		}
	})
}

func TestAnEarlierFormatIsReadWithoutChange(t *testing.T) {
	want, path := exported(t, storetest.LivedIn(t)), asFormat1(t, storetest.LivedIn(t))
	temporary := t.TempDir()
	for _, folder := range []string{temporary, filepath.Join(temporary, "missing")} {
		t.Setenv("TMPDIR", folder)
		expectUntouched(t, path, func() {
			s, err := upkeep.OpenReadOnly(t.Context(), path, nil)
			storetest.Must(t, err)
			storetest.ExpectSound(t, s)
			summary, err := store.Get(s, store.View.Summary)
			storetest.Must(t, err)
			if got := exported(t, s); got != want || summary.Format != 1 || s.Path() != path {
				t.Errorf("%s, of format %d, gave\n%s", s.Path(), summary.Format, got)
			}
			if _, err := store.Open(path); !errors.Is(err, store.ErrLocked) {
				t.Errorf("opening to write beside a reader gave %v", err)
			}
			storetest.Must(t, s.Close())
		})
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestAnUpgradeThatIsCalledOffChangesNothing(t *testing.T) {
	path := asFormat1(t, storetest.LivedIn(t))
	expectUntouched(t, path, func() {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if _, err := upkeep.Upgrade(ctx, path, func(_, _ int64) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAnUpgradeOverwritesNoKeptFile(t *testing.T) {
	for suffix, prepare := range map[string]func(path string) error{
		// As after a crash just before the new file took its place.
		".format-1":   func(path string) error { return os.Link(path, path+".format-1") },
		".format-1.2": func(path string) error { return os.WriteFile(path+".format-1", []byte("mine"), 0o600) },
	} {
		path := asFormat1(t, storetest.LivedIn(t))
		storetest.Must(t, prepare(path))
		before := folderOf(t, path)
		upgraded, err := upkeep.Upgrade(t.Context(), path, nil)
		storetest.Must(t, err)
		after, first := folderOf(t, path), store.FileName+".format-1"
		if upgraded.Kept != path+suffix || after[store.FileName+suffix] != before[store.FileName] || after[first] != before[first] {
			t.Errorf("kept %s, want %s with the old bytes", upgraded.Kept, suffix)
		}
	}
}

func TestAnUpgradeCarriesOverWhatItCannotRead(t *testing.T) {
	path := asFormat1(t, storetest.LivedIn(t))
	unread := [][3]string{
		{"players", "0000000002", `{"id":2,"name":"Zo`},
		{"players", "0000000003", `{"id":3,"name":"ANN","health":3}`},
		{"souls", "0000000003", `{"id":4,"cause":"barn"}`},
		{"audit", "0000000001", `[`},
		{"meta", "stray", `{}`},
	}
	for _, r := range unread {
		storetest.EditRaw(t, path, rawPut(r[0], r[1], r[2]))
	}
	storetest.EditRaw(t, path, rawPut("players", "0000000001", `{"id":1,"name":"Ann","health":3,"wins":-1}`))
	storetest.EditRaw(t, path, rawDelete("souls", "0000000001"))
	storetest.EditRaw(t, path, rawDelete("souls", "0000000006"))

	upgraded, err := upkeep.Upgrade(t.Context(), path, nil)
	storetest.Must(t, err)
	if upgraded.Unread != len(unread) {
		t.Errorf("got %q, want %d unread", upgraded, len(unread))
	}
	contents := rawContents(t, path)
	for _, r := range unread {
		if !strings.Contains(contents, r[1]+"="+r[2]+"\n") {
			t.Errorf("%q is lost from\n%s", r, contents)
		}
	}
	s := storetest.OpenAt(t, path)
	if ann, err := store.Get(s, storetest.Named("Ann")); err != nil || ann.ID != 1 || ann.Wins != -1 {
		t.Errorf("Ann is %+v, %v", ann, err)
	}
	if _, err := store.Get(s, storetest.Named("Zoë")); !errors.Is(err, store.ErrBadRecord) {
		t.Errorf("an unread player's name gave %v, and must stay taken", err)
	}
	tom, err := store.Get(s, func(v store.View) ([]record.Soul, error) { return v.SoulsNamed(naming.Fold("Old Tom"), 6, 1) })
	if err != nil || len(tom) != 1 || tom[0].ID != 4 {
		t.Errorf("the soul after a gap is %+v, %v", tom, err)
	}
	storetest.Commit(t, s, storetest.Lose(7, "Eve", record.CauseGhost))
	problems, err := upkeep.Check(t.Context(), s, nil)
	storetest.Must(t, err)
	if all := strings.Join(problems, "\n"); !strings.Contains(all, `players/"0000000002"`) || !strings.Contains(all, "-1 wins") {
		t.Errorf("check found\n%s", all)
	}
}

func TestAnUpgradeSpansTransactions(t *testing.T) {
	s := storetest.NewStore(t)
	crowd(t, s, 1001)
	want := exported(t, s)
	path := asFormat1(t, s)
	_, err := upkeep.Upgrade(t.Context(), path, nil)
	storetest.Must(t, err)
	if exported(t, storetest.OpenAt(t, path)) != want {
		t.Error("the records differ")
	}
}

func TestABadPageOfRecordsStopsAnUpgrade(t *testing.T) {
	s := storetest.NewStore(t)
	crowd(t, s, 50)
	path := asFormat1(t, s)
	file := []byte(folderOf(t, path)[store.FileName])
	for page := range slices.Chunk(file, os.Getpagesize()) {
		if bytes.Contains(page, []byte(`"fingerprint"`)) {
			clear(page)
		}
	}
	storetest.Must(t, os.WriteFile(path, file, 0o600))
	expectUntouched(t, path, func() {
		_, err := upkeep.Upgrade(t.Context(), path, nil)
		storetest.ExpectError(t, err, path+" is damaged")
		_, err = upkeep.Restore(t.Context(), path, bytes.NewReader(file), nil)
		storetest.ExpectError(t, err, "the backup is damaged")
	})
}

// BenchmarkUpgrade upgrades 10,000 players and 100,000 souls.
func BenchmarkUpgrade(b *testing.B) {
	s, err := store.OpenOrCreate(filepath.Join(b.TempDir(), store.FileName))
	storetest.Must(b, err)
	crowd(b, s, 10_000)
	path := asFormat1(b, s)
	for b.Loop() {
		upgraded, err := upkeep.Upgrade(b.Context(), path, nil)
		storetest.Must(b, err)
		storetest.Must(b, os.Rename(upgraded.Kept, path))
	}
}
