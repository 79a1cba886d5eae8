package store_test

import (
	"testing"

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
