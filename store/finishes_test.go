package store_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world/record"
)

func TestFinishesStreaksAndSecretsSurviveAnExport(t *testing.T) {
	const night = "tonight-2030-10-31"
	at := time.Date(2030, time.October, 31, 20, 0, 0, 0, time.UTC)
	finisher := func(id record.PlayerID, name string, first record.Finish, streak int) record.Change {
		c := storetest.Player(id, name)
		first.Adventure, first.At = night, at
		c.Nights, c.Streak.Longest, c.NameHidden = []record.Finish{first}, streak, name == "Rude"
		return storetest.Put(c)
	}
	party := record.Finish{Moves: 30, With: []record.PlayerID{4, 5}}
	s := storetest.NewStore(t)
	storetest.Commit(t, s,
		finisher(1, "Ann", record.Finish{Moves: 2, Lost: true}, 0), finisher(2, "Bob", record.Finish{Moves: 41}, 3),
		finisher(3, "Cy", record.Finish{Moves: 20, Helped: true}, 12), finisher(4, "Di", party, 3), finisher(5, "Rude", party, 0),
		finisher(6, "Eve", record.Finish{Moves: 20}, 99), record.DeleteCharacter{Player: 6})
	secret, err := s.Secret("nights")
	storetest.Must(t, err)

	for _, s := range []*store.Store{s, reimported(t, s)} {
		storetest.ExpectSound(t, s)
		boards, err := store.Get(s, func(v store.View) (record.Finishes, error) { return v.Finishes(night) })
		storetest.Must(t, err)
		streaks, err := store.Get(s, store.View.Streaks)
		storetest.Must(t, err)
		const want = "{[{Bob 41} {Ann 0}] [{Di, Someone nameless 30}]} [{Cy 12} {Bob 3} {Di 3}]"
		if got := fmt.Sprint(boards, streaks); got != want {
			t.Errorf("the boards are %s, want %s", got, want)
		}
		if kept, err := s.Secret("nights"); err != nil || !bytes.Equal(kept, secret) {
			t.Errorf("the secret has changed, or cannot be read: %v", err)
		}
	}
	if other, _ := storetest.NewStore(t).Secret("nights"); bytes.Equal(other, secret) || strings.Trim(string(secret), "\x00") == "" {
		t.Error("two stores have one secret")
	}
}
