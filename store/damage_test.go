package store_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world/record"
)

func TestABugIsNotReportedAsDamage(t *testing.T) {
	s := storetest.LivedIn(t)
	ended, err := store.Get(s, func(v store.View) (store.View, error) { return v, nil })
	storetest.Must(t, err)
	for cause, bug := range map[string]func(store.View) error{
		"panic: oops": func(store.View) error { panic("oops") },
		"index out of range": func(v store.View) error {
			souls, err := v.RecentSouls()
			souls[v.LastSoul()].Name = ""
			return err
		},
		"negative Repeat count": func(v store.View) error { return errors.New(strings.Repeat("x", -int(v.LastSoul()))) },
		// This one is raised inside bbolt.
		"nil pointer": func(store.View) error {
			_, err := ended.Character(1)
			return err
		},
	} {
		err := store.WithRemedy(s.View(bug))
		if !errors.As(err, new(*store.PanicError)) || strings.Contains(err.Error(), "restore") {
			t.Errorf("%s gave %v", cause, err)
		}
		storetest.ExpectError(t, err, cause)
		storetest.ExpectError(t, err, "damage_test.go")
	}
	storetest.Commit(t, s, storetest.Put(storetest.Player(4, "Dan")))
	storetest.ExpectSound(t, s)
}

func TestABadPageIsReportedAsDamage(t *testing.T) {
	twoPages := 2 * os.Getpagesize()
	for name, spoil := range map[string]func(*os.File, int64) error{
		"overwritten": func(file *os.File, size int64) error {
			_, err := file.WriteAt(bytes.Repeat([]byte{0xa5}, int(size)-twoPages), int64(twoPages))
			return err
		},
		"cut off": func(file *os.File, _ int64) error { return file.Truncate(int64(twoPages)) },
	} {
		s := storetest.LivedIn(t)
		file, err := os.OpenFile(s.Path(), os.O_WRONLY, 0)
		storetest.Must(t, err)
		storetest.Must(t, errors.Join(spoil(file, s.Size()), file.Close()))
		_, err = store.Get(s, func(v store.View) (*record.Character, error) { return v.Character(1) })
		if !errors.As(err, new(*store.DamagedError)) {
			t.Errorf("a file that was %s gave %v", name, err)
		}
	}
}

func TestBadRecordIsReportedAsDamage(t *testing.T) {
	path := storetest.ClosedStore(t)
	storetest.EditRaw(t, path, func(tx *bolt.Tx) error {
		return tx.Bucket([]byte("players")).Put([]byte("0000000001"), []byte("{"))
	})
	err := storetest.OpenAt(t, path).View(func(v store.View) error {
		_, err := v.Character(1)
		return err
	})
	var damaged *store.DamagedError
	if !errors.As(err, &damaged) || !errors.Is(err, store.ErrBadRecord) || !strings.Contains(err.Error(), "players") {
		t.Errorf("got %v, want damage in players", err)
	}
}
