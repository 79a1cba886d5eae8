package store_test

import (
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/world/naming"
	"barnmud/world/record"
)

var dusk = time.Date(2030, time.October, 31, 18, 0, 0, 0, time.UTC)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t *testing.T, path string) *store.Store {
	t.Helper()
	s, err := store.OpenOrCreate(path)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func newStore(t *testing.T) *store.Store {
	t.Helper()
	return openAt(t, filepath.Join(t.TempDir(), store.FileName))
}

func commit(t *testing.T, s *store.Store, changes ...record.Change) {
	t.Helper()
	must(t, s.Commit(changes))
}

func put(c record.Character) record.Change { return record.PutCharacter{Character: c} }

func lose(id record.SoulID, name string, cause record.Cause) record.Change {
	return record.AddSoul{Soul: record.Soul{ID: id, Name: name, Cause: cause}}
}

func expect[T any](t *testing.T, s *store.Store, read func(store.View) (T, error), want T) {
	t.Helper()
	got, err := store.Get(s, read)
	must(t, err)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func named(name string) func(store.View) (*record.Character, error) {
	return func(v store.View) (*record.Character, error) { return v.CharacterNamed(naming.Fold(name)) }
}

func playedBy(fingerprint string) func(store.View) (*record.Character, error) {
	return func(v store.View) (*record.Character, error) { return v.LastPlayedBy(fingerprint) }
}

func TestRecordsSurviveReopening(t *testing.T) {
	piles := record.Piles{{Name: "jade frog", Count: 2}}
	zoe := record.Character{
		ID: 7, Name: "Zoë", Created: dusk, LastSeen: dusk.Add(time.Hour),
		SignIn:   record.SignIn{Password: "hash", Keys: []record.Key{{Fingerprint: "SHA256:a", Comment: "laptop", Proven: true}}},
		Life:     record.Life{Room: "barn", Health: 2, Items: []string{"Iron Greaves"}, Treasure: piles, Pending: record.Pending{Stage: record.StageRecall, Roll: 5, Shown: []string{"compass"}, Guessed: []string{"cat"}, Soul: 1}},
		Standing: record.Standing{Wins: 3},
	}
	soul := record.Soul{ID: 1, Player: 7, Name: "Zoë", Lost: dusk, Cause: record.CauseBarn, Treasure: piles}
	s := newStore(t)
	expect(t, s, store.View.Saved, record.Saved{})
	commit(t, s, put(zoe), record.AddSoul{Soul: soul})
	commit(t, s, record.PutPosition{Player: 7, Room: "village"}, record.SetLastWords{Soul: 1, Words: "Oh."})
	path := s.Path()
	must(t, s.Close())

	s = openAt(t, path)
	zoe.Room, soul.LastWords = "village", "Oh."
	expect(t, s, named("ZOË"), &zoe)
	expect(t, s, named("Zoe"), nil)
	expect(t, s, store.View.Saved, record.Saved{LastPlayer: 7, LastSoul: 1, Souls: []record.Soul{soul}})
}

func TestIndexesFollowTheRecord(t *testing.T) {
	s := newStore(t)
	c := record.Character{ID: 1, Name: "Ann", SignIn: record.SignIn{Keys: []record.Key{{Fingerprint: "old", Proven: true}}}, Life: record.Life{Health: 3}}
	commit(t, s, put(c))
	c.Name, c.Keys = "Anna", []record.Key{{Fingerprint: "new", Proven: true}}
	commit(t, s, put(c))
	expect(t, s, named("Anna"), &c)
	expect(t, s, named("Ann"), nil)
	expect(t, s, playedBy("new"), &c)
	expect(t, s, playedBy("old"), nil)
	expect(t, s, playedBy("ne"), nil)
}

func TestKeyResumesItsLastProvenCharacter(t *testing.T) {
	s := newStore(t)
	proven, pasted := []record.Key{{Fingerprint: "key", Proven: true}}, []record.Key{{Fingerprint: "key"}}
	ann := record.Character{ID: 1, Name: "Ann", LastSeen: dusk.Add(time.Minute), SignIn: record.SignIn{Keys: proven}, Life: record.Life{Health: 3}}
	bob := record.Character{ID: 2, Name: "Bob", LastSeen: dusk, SignIn: record.SignIn{Keys: proven}, Life: record.Life{Health: 3}}
	eve := record.Character{ID: 3, Name: "Eve", LastSeen: dusk.Add(time.Hour), SignIn: record.SignIn{Keys: pasted}, Life: record.Life{Health: 3}}
	commit(t, s, put(eve))
	expect(t, s, playedBy("key"), nil)
	commit(t, s, put(ann), put(bob), put(eve))
	expect(t, s, playedBy("key"), &ann)
	bob.LastSeen = dusk.Add(2 * time.Minute)
	commit(t, s, put(bob))
	expect(t, s, playedBy("key"), &bob)
}

func TestFailedCommitSavesNothing(t *testing.T) {
	s := newStore(t)
	commit(t, s, put(record.Character{ID: 1, Name: "Ann"}))
	for fault, change := range map[string]record.Change{
		"a taken name":         put(record.Character{ID: 3, Name: "ANN"}),
		"a soul out of order":  lose(2, "Ann", record.CauseBarn),
		"words without a soul": record.SetLastWords{Soul: 1, Words: "Oh."},
	} {
		if s.Commit([]record.Change{put(record.Character{ID: 2, Name: "Bob"}), change}) == nil {
			t.Errorf("%s was accepted", fault)
		}
		expect(t, s, named("Bob"), nil)
		expect(t, s, store.View.Saved, record.Saved{LastPlayer: 1})
	}
}

func TestEachTrappedNameHasOneTally(t *testing.T) {
	s := newStore(t)
	barn, ghost := record.CauseBarn, record.CauseGhost
	commit(t, s, lose(1, "Ann", barn), lose(2, "Bob", barn), lose(3, "Cat", barn),
		lose(4, "ANN", barn), lose(5, "Dan", ghost), lose(6, "Bob", ghost))
	latest := []record.Tally{{Name: "ANN", Count: 2, Latest: 4}, {Name: "Cat", Count: 1, Latest: 3}, {Name: "Bob", Count: 1, Latest: 2}}
	expect(t, s, func(v store.View) (record.Trapped, error) { return v.Trapped(20) }, record.Trapped{Latest: latest, Total: 4})
	expect(t, s, func(v store.View) (record.Trapped, error) { return v.Trapped(2) }, record.Trapped{Latest: latest[:2], Total: 4})
	expect(t, s, func(v store.View) ([]record.Soul, error) { return v.SoulsFrom(5, 2) },
		[]record.Soul{{ID: 5, Name: "Dan", Cause: ghost}, {ID: 4, Name: "ANN", Cause: barn}})
}
