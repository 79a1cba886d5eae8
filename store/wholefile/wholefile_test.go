package wholefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	got, err := filepath.Glob(filepath.Join(folder, "*"))
	must(t, err)
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func text(content string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return errors.Join(err, failure)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "key")
	must(t, Write(path, text("old", nil)))
	if err := Write(path, text("new", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
	if got, err := os.ReadFile(path); string(got) != "old" {
		t.Errorf("got %q, %v", got, err)
	}
	expectFiles(t, folder, path)
}

func TestOnlyAbandonedFilesAreRemoved(t *testing.T) {
	folder := t.TempDir()
	var temps [3]*Temp
	for i := range temps {
		var err error
		temps[i], err = NewTemp(folder)
		must(t, err)
	}
	live, crashed, lockless := temps[0], temps[1], temps[2]
	defer live.Discard()
	must(t, errors.Join(crashed.lock.Close(), lockless.lock.Close(), os.Remove(lockless.lock.Path())))
	others := []string{filepath.Join(folder, "novel.draft-2"), filepath.Join(folder, "barnmud-draft-rules")}
	for _, path := range others {
		must(t, touch(path, 0o600))
	}
	RemoveAbandoned(folder)
	expectFiles(t, folder, append(others, live.Path, live.lock.Path())...)
}

func TestWritersInOneFolderSpareEachOther(t *testing.T) {
	folder := t.TempDir()
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for range 200 {
				d, err := NewTemp(folder)
				if err != nil {
					t.Error(err)
					return
				}
				if RemoveAbandoned(folder); missing(d.Path) {
					t.Error("a file was removed while in use")
				}
				d.Discard()
			}
		})
	}
	writers.Wait()
	expectFiles(t, folder)
}
