package store_test

import (
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/world"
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

func commit(t *testing.T, s *store.Store, changes ...world.Change) {
	t.Helper()
	must(t, s.Commit(changes))
}

func put(c world.Character) world.Change { return world.PutCharacter{Character: c} }

func lose(id world.SoulID, name string, cause world.Cause) world.Change {
	return world.AddSoul{Soul: world.Soul{ID: id, Name: name, Cause: cause}}
}

func expect[T any](t *testing.T, s *store.Store, read func(store.View) (T, error), want T) {
	t.Helper()
	got, err := store.Get(s, read)
	must(t, err)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func named(name string) func(store.View) (*world.Character, error) {
	return func(v store.View) (*world.Character, error) { return v.CharacterNamed(world.KeyOf(name)) }
}

func playedBy(fingerprint string) func(store.View) (*world.Character, error) {
	return func(v store.View) (*world.Character, error) { return v.LastPlayedBy(fingerprint) }
}

func TestRecordsSurviveReopening(t *testing.T) {
	hoard := world.Hoard{{Name: "jade frog", Count: 2}}
	zoe := world.Character{
		ID: 7, Name: "Zoë", Created: dusk, LastSeen: dusk.Add(time.Hour), Password: "hash",
		Keys: []world.Key{{Fingerprint: "SHA256:a", Comment: "laptop", Proven: true}},
		Room: "barn", Health: 2, Items: []string{"Iron Greaves"}, Treasure: hoard, Wins: 3,
		Ordeal: world.Ordeal{Stage: world.StageRecall, Roll: 5, Shown: []string{"compass"}, Guessed: []string{"cat"}, Soul: 1},
	}
	soul := world.Soul{ID: 1, Player: 7, Name: "Zoë", Lost: dusk, Cause: world.CauseBarn, Treasure: hoard}
	s := newStore(t)
	expect(t, s, store.View.Saved, world.Saved{})
	commit(t, s, put(zoe), world.AddSoul{Soul: soul})
	commit(t, s, world.PutPosition{Player: 7, Room: "village"}, world.SetLastWords{Soul: 1, Words: "Oh."})
	path := s.Path()
	must(t, s.Close())

	s = openAt(t, path)
	zoe.Room, soul.LastWords = "village", "Oh."
	expect(t, s, named("ZOË"), &zoe)
	expect(t, s, named("Zoe"), nil)
	expect(t, s, store.View.Saved, world.Saved{LastPlayer: 7, LastSoul: 1, Souls: []world.Soul{soul}})
}

func TestIndexesFollowTheRecord(t *testing.T) {
	s := newStore(t)
	c := world.Character{ID: 1, Name: "Ann", Health: 3, Keys: []world.Key{{Fingerprint: "old", Proven: true}}}
	commit(t, s, put(c))
	c.Name, c.Keys = "Anna", []world.Key{{Fingerprint: "new", Proven: true}}
	commit(t, s, put(c))
	expect(t, s, named("Anna"), &c)
	expect(t, s, named("Ann"), nil)
	expect(t, s, playedBy("new"), &c)
	expect(t, s, playedBy("old"), nil)
	expect(t, s, playedBy("ne"), nil)
}

func TestKeyResumesItsLastProvenCharacter(t *testing.T) {
	s := newStore(t)
	proven, pasted := []world.Key{{Fingerprint: "key", Proven: true}}, []world.Key{{Fingerprint: "key"}}
	ann := world.Character{ID: 1, Name: "Ann", Health: 3, Keys: proven, LastSeen: dusk.Add(time.Minute)}
	bob := world.Character{ID: 2, Name: "Bob", Health: 3, Keys: proven, LastSeen: dusk}
	eve := world.Character{ID: 3, Name: "Eve", Health: 3, Keys: pasted, LastSeen: dusk.Add(time.Hour)}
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
	commit(t, s, put(world.Character{ID: 1, Name: "Ann"}))
	for fault, change := range map[string]world.Change{
		"a taken name":         put(world.Character{ID: 3, Name: "ANN"}),
		"a soul out of order":  lose(2, "Ann", world.CauseBarn),
		"words without a soul": world.SetLastWords{Soul: 1, Words: "Oh."},
	} {
		if s.Commit([]world.Change{put(world.Character{ID: 2, Name: "Bob"}), change}) == nil {
			t.Errorf("%s was accepted", fault)
		}
		expect(t, s, named("Bob"), nil)
		expect(t, s, store.View.Saved, world.Saved{LastPlayer: 1})
	}
}

func TestRollCountsEachTrappedNameOnce(t *testing.T) {
	s := newStore(t)
	barn, ghost := world.CauseBarn, world.CauseGhost
	commit(t, s, lose(1, "Ann", barn), lose(2, "Bob", barn), lose(3, "Cat", barn),
		lose(4, "ANN", barn), lose(5, "Dan", ghost), lose(6, "Bob", ghost))
	latest := []world.Tally{{Name: "ANN", Count: 2, Latest: 4}, {Name: "Cat", Count: 1, Latest: 3}, {Name: "Bob", Count: 1, Latest: 2}}
	expect(t, s, func(v store.View) (world.Roll, error) { return v.Roll(20) }, world.Roll{Latest: latest, Total: 4})
	expect(t, s, func(v store.View) (world.Roll, error) { return v.Roll(2) }, world.Roll{Latest: latest[:2], Total: 4})
	expect(t, s, func(v store.View) ([]world.Soul, error) { return v.SoulsFrom(5, 2) },
		[]world.Soul{{ID: 5, Name: "Dan", Cause: ghost}, {ID: 4, Name: "ANN", Cause: barn}})
}
