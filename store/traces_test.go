package store_test

import (
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world/record"
)

func TestTracesFollowTheirPlayersAndSouls(t *testing.T) {
	s := storetest.WithTraces(t)
	notice := record.Trace{ID: 1, Kind: record.TraceNotice, Player: 1, Time: storetest.Dusk, Text: "<Frogs> wanted.", Author: record.Author{Name: "Ann"}}
	release := record.Trace{
		ID: 4, Kind: record.TraceRelease, Player: 2, Time: storetest.Dusk, Soul: 1,
		Author: record.Author{Name: "Zoë"}, Released: record.SoulOwner{Player: 1, Name: "Ann"},
	}
	expect(t, s, store.View.Traces, []record.Trace{notice, release})

	anne := storetest.Player(1, "Anne")
	anne.WordsHidden = true
	storetest.Commit(t, s, storetest.Put(anne))
	notice.Author, release.Released.Name = record.Author{Name: "Anne", WordsHidden: true}, "Anne"
	expect(t, s, store.View.Traces, []record.Trace{notice, release})

	storetest.Commit(t, s, record.DeleteCharacter{Player: 1})
	release.Released = record.SoulOwner{}
	expect(t, s, store.View.Traces, []record.Trace{release})
	storetest.ExpectSound(t, s)
}

func TestAnUnreadableTraceOrAuthorShowsNothing(t *testing.T) {
	path := storetest.Shut(t, storetest.WithTraces(t))
	storetest.EditRaw(t, path, func(tx *bolt.Tx) error {
		storetest.Must(t, tx.Bucket([]byte("traces")).Put([]byte("0000000004"), []byte("{")))
		return tx.Bucket([]byte("players")).Put([]byte("0000000001"), []byte("{"))
	})
	saved, err := store.Get(storetest.OpenAt(t, path), store.View.Saved)
	storetest.Must(t, err)
	if len(saved.Traces) != 1 || saved.Traces[0].Author != (record.Author{NameHidden: true, WordsHidden: true}) || saved.LastTrace != 4 {
		t.Errorf("got %+v, up to %d", saved.Traces, saved.LastTrace)
	}
}

func TestWinnersAreListedOnceAndLatestFirst(t *testing.T) {
	s := storetest.NewStore(t)
	winnersOf := func(adventure string, count int) func(store.View) ([]record.Winner, error) {
		return func(v store.View) ([]record.Winner, error) { return v.Winners(adventure, count) }
	}
	early := func(v store.View) ([]record.Winner, error) { return v.EarlyWinners(9) }
	ann, bob, later := storetest.Player(9, "Ann"), storetest.Player(10, "Bob"), storetest.Dusk.Add(time.Hour)
	ann.Wins, ann.LastWin = 2, 22_000
	ann.Results = []record.Result{{Adventure: "moon", Wins: 1, Latest: storetest.Dusk}, {Adventure: "moon-2", Wins: 1, Latest: storetest.Dusk}}
	bob.Results = []record.Result{{Adventure: "moon", Wins: 1, Moves: 8, At: later, Latest: later}}
	storetest.Commit(t, s, storetest.Put(ann), storetest.Put(bob))
	second := record.Winner{Player: 10, Name: "Bob", Latest: later, Wins: 1, Moves: 8}
	expect(t, s, winnersOf("moon", 9), []record.Winner{second, {Player: 9, Name: "Ann", Latest: storetest.Dusk, Wins: 1}})
	expect(t, s, winnersOf("moon", 1), []record.Winner{second})
	expect(t, s, winnersOf("house", 9), nil)
	expect(t, s, early, []record.Winner{{Player: 9, Name: "Ann", Latest: time.Date(2030, time.March, 27, 0, 0, 0, 0, time.UTC), Wins: 2}})

	later = later.Add(time.Hour)
	ann.Wins, ann.Results[0] = 3, record.Result{Adventure: "moon", Wins: 3, Latest: later, Lantern: true}
	storetest.Commit(t, s, storetest.Put(ann))
	expect(t, s, winnersOf("moon", 9), []record.Winner{{Player: 9, Name: "Ann", Latest: later, Wins: 3}, second})
	expect(t, s, early, nil)
	storetest.ExpectSound(t, s)

	storetest.Commit(t, s, record.DeleteCharacter{Player: 9})
	expect(t, s, winnersOf("moon", 9), []record.Winner{second})
	storetest.ExpectSound(t, s)
}
