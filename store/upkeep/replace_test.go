package upkeep_test

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
	"barnmud/world/record"
)

type replacer func(context.Context, string, upkeep.Progress) (kept string, err error)

// copiers each put a copy of s at a path.
func copiers(t *testing.T, s *store.Store) map[string]replacer {
	backup, export := backedUp(t, s), exported(t, s)
	return map[string]replacer{
		"restore": func(ctx context.Context, path string, report upkeep.Progress) (string, error) {
			return upkeep.Restore(ctx, path, bytes.NewReader(backup), report)
		},
		"import": func(ctx context.Context, path string, report upkeep.Progress) (string, error) {
			return upkeep.Import(ctx, path, strings.NewReader(export), report)
		},
	}
}

func expectUntouched(t *testing.T, path string, attempt func()) {
	t.Helper()
	before := folderOf(t, path)
	if attempt(); !maps.Equal(before, folderOf(t, path)) {
		t.Error("the folder was changed")
	}
}

func TestCopyIsTheSameKeyForKeyAndKeepsTheOldFile(t *testing.T) {
	source := storetest.WithTraces(t)
	ways := copiers(t, source)
	want := rawContents(t, storetest.Shut(t, source))
	for way, replace := range ways {
		for state, spoil := range map[string]func(string){
			"sound":   func(string) {},
			"missing": func(path string) { storetest.Must(t, os.Remove(path)) },
			"empty":   func(path string) { storetest.Must(t, os.Truncate(path, 0)) },
			"cut off": func(path string) { storetest.Must(t, os.Truncate(path, 9000)) },
			"newer":   func(path string) { storetest.EditRaw(t, path, rawPut("meta", "format", "99")) },
		} {
			path := storetest.ClosedStore(t)
			spoil(path)
			old, existed := folderOf(t, path)[store.FileName]
			kept, err := replace(t.Context(), path, nil)
			storetest.Must(t, err)
			if got := rawContents(t, path); got != want {
				t.Errorf("%s over a %s file gave\n%s\nwant\n%s", way, state, got, want)
			}
			again, err := replace(t.Context(), path, nil)
			storetest.Must(t, err)
			files := folderOf(t, path)
			delete(files, filepath.Base(again))
			if (kept != "") != existed || files[filepath.Base(kept)] != old || len(files) > 2 {
				t.Errorf("%s over a %s file kept %q among %d files", way, state, kept, len(files))
			}
		}
	}
}

func TestReplacingTakesTheLockAndCanBeCalledOff(t *testing.T) {
	ways := copiers(t, storetest.LivedIn(t))
	ways["compact"] = func(ctx context.Context, path string, report upkeep.Progress) (string, error) {
		_, _, err := upkeep.Compact(ctx, path, report)
		return "", err
	}
	for way, replace := range ways {
		s := storetest.LivedIn(t)
		path := s.Path()
		expectUntouched(t, path, func() {
			if _, err := replace(t.Context(), path, nil); !errors.Is(err, store.ErrLocked) {
				t.Errorf("%s of a store in use gave %v", way, err)
			}
			storetest.Must(t, s.Close())
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			_, err := replace(ctx, path, func(_, _ int64) {
				if _, err := store.Open(path); !errors.Is(err, store.ErrLocked) {
					t.Errorf("opening during %s gave %v", way, err)
				}
				cancel()
			})
			if !errors.Is(err, context.Canceled) {
				t.Errorf("a cancelled %s gave %v", way, err)
			}
			if _, err := replace(t.Context(), filepath.Join(filepath.Dir(path), "typo", store.FileName), nil); !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("%s in a missing folder gave %v", way, err)
			}
		})
	}
}

func TestBadBackupIsRefused(t *testing.T) {
	sound, path := backedUp(t, storetest.LivedIn(t)), storetest.ClosedStore(t)
	edited := func(bucket, key, value string) []byte {
		path := storetest.Shut(t, storetest.LivedIn(t))
		storetest.EditRaw(t, path, rawPut(bucket, key, value))
		return []byte(folderOf(t, path)[store.FileName])
	}
	for want, backup := range map[string][]byte{
		"it is empty":              nil,
		"the backup is damaged":    bytes.Repeat([]byte("eggs\n"), 9000),
		"cut off":                  sound[:len(sound)-1],
		"the backup has format 99": edited("meta", "format", "99"),
		"names has 3 entries":      edited("names", "eve", "0000000001"),
	} {
		expectUntouched(t, path, func() {
			_, err := upkeep.Restore(t.Context(), path, bytes.NewReader(backup), nil)
			storetest.ExpectError(t, err, want)
		})
	}
}

func TestBadExportIsRefusedByLine(t *testing.T) {
	sound, path := exported(t, storetest.LivedIn(t)), storetest.ClosedStore(t)
	edited := func(from, to string) string { return strings.Replace(sound, from, to, 1) }
	for want, export := range map[string]string{
		"it is empty":                              "\n",
		"line 1: this is not a barnmud export":     "Ann\nBob\n",
		"line 1: the export has format 99":         edited(`"format":2`, `"format":99,"floors":3`),
		`line 3: unknown field "helth"`:            edited("health", "helth"),
		`line 3: the field "health" cannot hold`:   edited(`"health":3`, `"health":"full"`),
		"line 3: Ann has health 7":                 edited(`"health":3`, `"health":7`),
		"line 4: two players are named ANN":        edited("Zoë", "ANN"),
		"line 4: two players have the id 1":        edited(`"id":2`, `"id":1`),
		"line 4: it is not UTF-8":                  edited("Zoë", "Zo\xeb"),
		"line 5: soul 1 belongs to player 3":       edited(`"player":1`, `"player":3`),
		`line 5: soul 1 has the unknown cause "x"`: edited(`"barn"`, `"x"`),
		"line 2: a line must hold exactly one":     edited("\n", "\n{}\n"),
		"line 14: the end line counts 13":          edited(`"records":12`, `"records":13`),
		"line 14: the souls end at 6":              edited(`"last_soul":6`, `"last_soul":7`),
		`line 2: unknown field "relm"`:             edited(`"realm"`, `"relm"`),
		`line 2: the field "soul" cannot hold`:     edited("\n", "\n"+`{"soul":3}`+"\n"),
		"line 2: it is not a JSON object":          edited("\n", "\n[]\n"),
		"line 2: there is a second header":         edited(`"realm"`, `"barnmud"`),
		"line 3: a line must hold exactly one":     edited(`{"player":`, `{"audit":{},"player":`),
		"line 1: last_player is too large":         edited(`"last_player":3`, `"last_player":9999999999`),
		"line 14: it is cut off":                   sound[:len(sound)-3],
		"cut off after line 13":                    edited(`{"end":{"records":12}}`+"\n", ""),
		"line 15: there is more after the end":     sound + sound,
	} {
		expectUntouched(t, path, func() {
			_, err := upkeep.Import(t.Context(), path, strings.NewReader(export), nil)
			storetest.ExpectError(t, err, want)
		})
	}
}

func TestLongExportSurvivesAWindowsEditor(t *testing.T) {
	s, path := storetest.NewStore(t), storetest.ClosedStore(t)
	crowd(t, s, 1000)
	edited := "\uFEFF" + strings.ReplaceAll(exported(t, s), "\n", "\r\n\r\n")
	_, err := upkeep.Import(t.Context(), path, strings.NewReader(edited), nil)
	storetest.Must(t, err)
	if rawContents(t, path) != rawContents(t, storetest.Shut(t, s)) {
		t.Error("the import differs")
	}
}

func TestCompactShrinksTheFileAndChangesNoKey(t *testing.T) {
	s := storetest.NewStore(t)
	crowd(t, s, 1100)
	storetest.Commit(t, s, record.AddTrace{Trace: record.Trace{ID: 7, Kind: record.TraceChat, Player: 1, Text: "Boo."}})
	path := storetest.Shut(t, s)
	want := rawContents(t, path)
	var done, total int64
	before, after, err := upkeep.Compact(t.Context(), path, func(d, n int64) { done, total = d, n })
	storetest.Must(t, err)
	files := folderOf(t, path)
	if after >= before || len(files) != 1 || int64(len(files[store.FileName])) != after || done != total || done == 0 {
		t.Errorf("went from %d to %d bytes, leaving %d files, with progress at %d of %d", before, after, len(files), done, total)
	}
	if rawContents(t, path) != want {
		t.Error("the contents differ")
	}
}

func TestCopiesTakenDuringCommitsAreOfOneInstant(t *testing.T) {
	s := storetest.NewStore(t)
	crowd(t, s, 20)
	last := record.SoulID(200)
	play := func(_, _ int64) {
		last++
		done := make(chan error)
		go func() { done <- s.Commit([]record.Change{storetest.Trap(last, 1, storetest.CrowdName(1))}) }()
		storetest.Must(t, <-done)
	}
	var backup, export bytes.Buffer
	storetest.Must(t, upkeep.Backup(t.Context(), s, &backup, play))
	storetest.Must(t, upkeep.Export(t.Context(), s, &export, play))
	_, err := upkeep.Restore(t.Context(), storetest.ClosedStore(t), &backup, nil)
	storetest.Must(t, err)
	_, err = upkeep.Import(t.Context(), storetest.ClosedStore(t), &export, nil)
	storetest.Must(t, err)
}

func TestAReleaserKeptByNameIsFoundOnImport(t *testing.T) {
	s := storetest.NewStore(t)
	ann, bob := storetest.Player(1, "Ann"), storetest.Player(2, "Bob")
	// This Bob came after the release, so it was another's.
	ann.Released, bob.Released, bob.Created = 1, 1, storetest.Dusk.Add(time.Hour)
	storetest.Commit(t, s, storetest.Put(ann), storetest.Put(bob), storetest.Trap(1, 0, "Tom"), storetest.Trap(2, 0, "Tom"),
		record.ReleaseSoul{Soul: 1, Release: record.Release{By: "Ann", At: storetest.Dusk}}, record.ReleaseSoul{Soul: 2, Release: record.Release{By: "Bob", At: storetest.Dusk}})
	path := filepath.Join(t.TempDir(), store.FileName)
	_, err := upkeep.Import(t.Context(), path, strings.NewReader(exported(t, s)), nil)
	storetest.Must(t, err)
	s, ann.Name = storetest.OpenAt(t, path), "Anna"
	storetest.Commit(t, s, storetest.Put(ann))
	souls := storetest.Collect(t, s.SoulsOldestFirst())
	if souls[0].ShownReleaser() != "Anna" || souls[1].ShownReleaser() != "someone" || souls[1].Release.By != "Bob" {
		t.Errorf("got %+v", souls)
	}
}
