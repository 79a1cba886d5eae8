package store_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"barnmud/store"
	"barnmud/world/record"
)

func TestABugIsNotReportedAsDamage(t *testing.T) {
	s := livedIn(t)
	ended, err := store.Get(s, func(v store.View) (store.View, error) { return v, nil })
	must(t, err)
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
		expectError(t, err, cause)
		expectError(t, err, "damage_test.go")
	}
	commit(t, s, put(player(4, "Dan")))
	expectSound(t, s)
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
		s := livedIn(t)
		file, err := os.OpenFile(s.Path(), os.O_WRONLY, 0)
		must(t, err)
		must(t, errors.Join(spoil(file, s.Size()), file.Close()))
		_, err = store.Get(s, func(v store.View) (*record.Character, error) { return v.Character(1) })
		if !errors.As(err, new(*store.DamagedError)) {
			t.Errorf("a file that was %s gave %v", name, err)
		}
	}
}
