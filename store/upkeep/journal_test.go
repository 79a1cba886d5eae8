package upkeep_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
	"barnmud/world/limit"
	"barnmud/world/record"
)

// crashCopy is what a crash would leave of a store that nobody is writing to.
func crashCopy(t *testing.T, s *store.Store) (path string, content []byte) {
	t.Helper()
	content, err := os.ReadFile(s.Path())
	storetest.Must(t, err)
	path = filepath.Join(t.TempDir(), store.FileName)
	storetest.Must(t, os.WriteFile(path, content, 0o600))
	return path, content
}

// randomChange is mostly one that can be journalled, and sometimes one that changes an index.
func randomChange(dice *rand.Rand, players []record.Character) record.Change {
	c := &players[dice.IntN(len(players))]
	room := []record.RoomID{"village", "a room 2 7", "moon/hall"}[dice.IntN(3)]
	switch roll := dice.IntN(100); {
	case roll < 30:
		return record.PutPosition{Player: c.ID, Room: room, Moves: dice.IntN(3)}
	case roll < 60:
		return record.PutFloor{Floor: record.Floor{Room: room, Treasure: record.Piles{{Name: "ring", Count: 1 + dice.IntN(5)}}[:dice.IntN(2)]}}
	case roll == 60, roll > 85:
		c.Released++
	case roll == 61:
		c.Moderator = !c.Moderator
	case roll == 62:
		c.NameHidden = !c.NameHidden
	case roll == 63:
		return record.DeleteCharacter{Player: c.ID}
	}
	c.Room, c.Description = room, strings.Repeat("xy", dice.IntN(800))
	return storetest.Put(c.Clone())
}

// The model is a store that is given each commit with a change that cannot be journalled.
func TestNoReaderCanTellThatThereIsAJournal(t *testing.T) {
	dice, journalled, direct := rand.New(rand.NewPCG(1, 2)), storetest.NewStore(t), storetest.NewStore(t)
	var players []record.Character
	for id := 1; id <= 6; id++ {
		players = append(players, storetest.Player(record.PlayerID(id), storetest.CrowdName(id)))
	}
	crashes := 0
	for range 25 {
		for range 1 + dice.IntN(12) {
			changes := []record.Change{randomChange(dice, players), randomChange(dice, players)}
			storetest.Commit(t, journalled, changes...)
			storetest.Commit(t, direct, append(changes, record.ForgetLapsed{})...)
		}
		want := exported(t, direct)
		path, content := crashCopy(t, journalled)
		if journalled.HasJournal() {
			crashes++
		}
		restored := filepath.Join(t.TempDir(), store.FileName)
		_, err := upkeep.Restore(t.Context(), restored, bytes.NewReader(content), nil)
		storetest.Must(t, err)
		read, err := upkeep.OpenReadOnly(t.Context(), path, nil)
		storetest.Must(t, err)
		wantSame := func(how string, s *store.Store) {
			if got := exported(t, s); got != want {
				t.Fatalf("%s, the store has\n%s\nwant\n%s", how, got, want)
			}
			if problems, err := upkeep.Check(t.Context(), s, nil); err != nil || problems != nil {
				t.Fatalf("%s: %v, %v", how, problems, err)
			}
		}
		wantSame("read after a crash", read)
		storetest.Must(t, read.Close())
		if now, _ := os.ReadFile(path); !bytes.Equal(now, content) {
			t.Fatal("reading wrote to the file")
		}
		wantSame("opened after a crash", storetest.OpenAt(t, path))
		wantSame("restored", storetest.OpenAt(t, restored))
		wantSame("running", journalled)
	}
	if crashes < 10 {
		t.Errorf("only %d crashes left a journal", crashes)
	}
}

func TestAReadSeesEveryCommitBeforeIt(t *testing.T) {
	s, ann := storetest.NewStore(t), storetest.Player(1, "Ann")
	storetest.Commit(t, s, storetest.Put(ann))
	var others sync.WaitGroup
	for range 3 {
		others.Go(func() {
			for range 50 {
				if _, err := store.Get(s, storetest.Named("Ann")); err != nil {
					t.Error(err)
				}
			}
		})
	}
	for moves := 1; moves <= 50; moves++ {
		storetest.Commit(t, s, record.PutPosition{Player: 1, Room: "village", Moves: moves})
		if c, err := store.Get(s, storetest.Named("Ann")); err != nil || c.Moves != moves {
			t.Errorf("after %d moves, read %v, %v", moves, c, err)
		}
	}
	others.Wait()
}

func TestOnlyAGlanceAtAJournalledRecordFolds(t *testing.T) {
	s, ann := storetest.NewStore(t), storetest.Player(1, "Ann")
	storetest.Commit(t, s, storetest.Put(ann))
	storetest.Commit(t, s, record.PutPosition{Player: 1, Room: "village", Moves: 1})
	ann.Results = []record.Result{{Adventure: "house", Wins: 1, Moves: 9}}
	storetest.Commit(t, s, storetest.Put(ann))
	storetest.Commit(t, s, record.PutPosition{Player: 1, Room: "village", Moves: 2})
	var board []record.Placing
	storetest.Must(t, s.Glance(func(v store.View) (err error) { board, err = v.FewestMoves("house"); return err }))
	if len(board) != 1 || board[0].Score != 9 || !s.HasJournal() {
		t.Errorf("the board is %v; a journal is left: %v", board, s.HasJournal())
	}
	var c *record.Character
	storetest.Must(t, s.Glance(func(v store.View) (err error) { c, err = v.Character(1); return err }))
	if c.Moves != 2 || len(c.Results) != 1 {
		t.Errorf("read %+v", c)
	}
}

func TestAFullJournalIsFolded(t *testing.T) {
	s, ann, folds := storetest.NewStore(t), storetest.Player(1, "Ann"), 0
	storetest.Commit(t, s, storetest.Put(ann))
	for i := range 35 {
		ann.Description = fmt.Sprint(i, strings.Repeat("x", limit.UnfoldedBytes/10))
		if storetest.Commit(t, s, storetest.Put(ann)); !s.HasJournal() {
			folds++
		}
	}
	if folds != 3 {
		t.Errorf("got %d folds of three and a half journals", folds)
	}
}

// After a crash bbolt follows every page, on a goroutine where a fault would end the process.
func TestDamageAfterACrashIsRefusedByName(t *testing.T) {
	s := storetest.NewStore(t)
	var crowd []record.Change
	for id := 1; id <= 40; id++ {
		crowd = append(crowd, storetest.Put(storetest.Player(record.PlayerID(id), storetest.CrowdName(id))))
	}
	storetest.Commit(t, s, crowd...)
	storetest.Commit(t, s, crowd...)
	path, content := crashCopy(t, s)
	for name, swap := range map[string][2]string{
		"has a key out of order":      {"0000000020{", "0000000001{"},
		"it is not a list of entries": {"positions 10 ", "audit 000010 "},
	} {
		storetest.Must(t, os.WriteFile(path, bytes.ReplaceAll(content, []byte(swap[0]), []byte(swap[1])), 0o600))
		opened, err := store.Open(path)
		if err == nil {
			_, err = store.Get(opened, store.View.Saved)
			err = errors.Join(err, opened.Close())
		}
		if storetest.ExpectError(t, err, name); !store.IsDamage(err) {
			t.Errorf("%v is not damage", err)
		}
	}
}
