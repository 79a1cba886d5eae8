package store_test

import (
	"bytes"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
	"barnmud/world/record"
)

func expect[T any](t *testing.T, s *store.Store, read func(store.View) (T, error), want T) {
	t.Helper()
	got, err := store.Get(s, read)
	storetest.Must(t, err)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func playedBy(fingerprint string) func(store.View) (*record.Character, error) {
	return func(v store.View) (*record.Character, error) { return v.LastPlayedBy(fingerprint) }
}

// reimported returns a new store that has been made from an export of s.
func reimported(t *testing.T, s *store.Store) *store.Store {
	t.Helper()
	var export bytes.Buffer
	storetest.Must(t, upkeep.Export(t.Context(), s, &export, nil))
	path := filepath.Join(t.TempDir(), store.FileName)
	_, err := upkeep.Import(t.Context(), path, &export, nil)
	storetest.Must(t, err)
	return storetest.OpenAt(t, path)
}

func TestRecordsSurviveReopening(t *testing.T) {
	piles := record.Piles{{Name: "jade frog", Count: 2}}
	zoe := record.Character{
		ID: 7, Name: "Zoë", Created: storetest.Dusk, LastSeen: storetest.Dusk.Add(time.Hour),
		SignIn:   record.SignIn{Password: "hash", Keys: []record.Key{{Fingerprint: "SHA256:a", Comment: "laptop", Proven: true}}},
		Life:     record.Life{Room: "barn", Health: 2, Items: []string{"Iron Greaves"}, Treasure: piles, Pending: record.Pending{Stage: record.StageRecall, Roll: 5, Shown: []string{"compass"}, Guessed: []string{"cat"}, Soul: 1}},
		Standing: record.Standing{Wins: 3},
	}
	soul := record.Soul{ID: 1, Player: 7, Name: "Zoë", Lost: storetest.Dusk, Cause: record.CauseBarn, Treasure: piles}
	s := storetest.NewStore(t)
	expect(t, s, store.View.Saved, record.Saved{})
	storetest.Commit(t, s, storetest.Put(zoe), record.AddSoul{Soul: soul})
	storetest.Commit(t, s, record.PutPosition{Player: 7, Room: "village"}, record.SetLastWords{Soul: 1, Words: "Oh."})
	path := s.Path()
	storetest.Must(t, s.Close())

	s = storetest.OpenAt(t, path)
	zoe.Room, soul.LastWords = "village", "Oh."
	expect(t, s, storetest.Named("ZOË"), &zoe)
	expect(t, s, storetest.Named("Zoe"), nil)
	expect(t, s, store.View.Saved, record.Saved{LastPlayer: 7, LastSoul: 1, Souls: []record.Soul{soul}})
}

func TestIndexesFollowTheRecord(t *testing.T) {
	s := storetest.NewStore(t)
	c := record.Character{ID: 1, Name: "Ann", SignIn: record.SignIn{Keys: []record.Key{{Fingerprint: "old", Proven: true}}}, Life: record.Life{Health: 3}}
	storetest.Commit(t, s, storetest.Put(c))
	c.Name, c.Keys = "Anna", []record.Key{{Fingerprint: "new", Proven: true}}
	storetest.Commit(t, s, storetest.Put(c))
	expect(t, s, storetest.Named("Anna"), &c)
	expect(t, s, storetest.Named("Ann"), nil)
	expect(t, s, playedBy("new"), &c)
	expect(t, s, playedBy("old"), nil)
	expect(t, s, playedBy("ne"), nil)
}

func TestKeyResumesItsLastProvenCharacter(t *testing.T) {
	s := storetest.NewStore(t)
	proven, pasted := []record.Key{{Fingerprint: "key", Proven: true}}, []record.Key{{Fingerprint: "key"}}
	ann := record.Character{ID: 1, Name: "Ann", LastSeen: storetest.Dusk.Add(time.Minute), SignIn: record.SignIn{Keys: proven}, Life: record.Life{Health: 3}}
	bob := record.Character{ID: 2, Name: "Bob", LastSeen: storetest.Dusk, SignIn: record.SignIn{Keys: proven}, Life: record.Life{Health: 3}}
	eve := record.Character{ID: 3, Name: "Eve", LastSeen: storetest.Dusk.Add(time.Hour), SignIn: record.SignIn{Keys: pasted}, Life: record.Life{Health: 3}}
	storetest.Commit(t, s, storetest.Put(eve))
	expect(t, s, playedBy("key"), nil)
	storetest.Commit(t, s, storetest.Put(ann), storetest.Put(bob), storetest.Put(eve))
	expect(t, s, playedBy("key"), &ann)
	bob.LastSeen = storetest.Dusk.Add(2 * time.Minute)
	storetest.Commit(t, s, storetest.Put(bob))
	expect(t, s, playedBy("key"), &bob)
}

func TestFailedCommitSavesNothing(t *testing.T) {
	s := storetest.NewStore(t)
	storetest.Commit(t, s, storetest.Put(record.Character{ID: 1, Name: "Ann"}))
	for fault, change := range map[string]record.Change{
		"a taken name":         storetest.Put(record.Character{ID: 3, Name: "ANN"}),
		"a soul out of order":  storetest.Lose(2, "Ann", record.CauseBarn),
		"words without a soul": record.SetLastWords{Soul: 1, Words: "Oh."},
	} {
		if s.Commit([]record.Change{storetest.Put(record.Character{ID: 2, Name: "Bob"}), change}) == nil {
			t.Errorf("%s was accepted", fault)
		}
		expect(t, s, storetest.Named("Bob"), nil)
		expect(t, s, store.View.Saved, record.Saved{LastPlayer: 1})
	}
}
