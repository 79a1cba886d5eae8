package store_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/store/storetest"
)

func TestUnusableFileIsRefusedAndLeftAlone(t *testing.T) {
	raw := func(edit func(*bolt.Tx) error) func(*testing.T, string) {
		return func(t *testing.T, path string) { storetest.EditRaw(t, path, edit) }
	}
	format := func(version string) func(*testing.T, string) {
		return raw(func(tx *bolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte(version)) })
	}
	cutTo := func(size int) func(*testing.T, string) {
		return func(t *testing.T, path string) { storetest.Must(t, os.Truncate(path, int64(size))) }
	}
	for cause, spoil := range map[string]func(*testing.T, string){
		"it is empty": cutTo(0),
		"is damaged":  cutTo(100),
		"cut off":     cutTo(3 * os.Getpagesize()),
		"not a barnmud store": func(t *testing.T, path string) {
			storetest.Must(t, os.WriteFile(path, bytes.Repeat([]byte("a shopping list\n"), 4096), 0o600))
		},
		"some other program's":    raw(func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("meta")) }),
		"souls bucket is missing": raw(func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("souls")) }),
		"no format version":       format("one"),
		"from a newer barnmud":    format(strconv.Itoa(store.Format + 1)),
		"another barnmud has it":  func(t *testing.T, path string) { storetest.OpenAt(t, path) },
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			path := storetest.ClosedStore(t)
			spoil(t, path)
			before, err := os.ReadFile(path)
			storetest.Must(t, err)
			_, err = store.OpenOrCreate(path)
			if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) {
				t.Errorf("got %v, want the path and %q", err, cause)
			}
			after, err := os.ReadFile(path)
			storetest.Must(t, err)
			if !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestOnlyOpenOrCreateMakesAFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, store.FileName)
	if _, err := store.Open(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("Open gave %v for a missing file", err)
	}
	storetest.OpenAt(t, path)
	if files, err := os.ReadDir(folder); err != nil || len(files) != 1 {
		t.Errorf("the folder holds %v (%v), want the store alone", files, err)
	}
}
