package store_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
)

func searchIDs(prefix world.NameKey, from world.SoulID, count int) func(store.View) ([]world.SoulID, error) {
	return func(v store.View) (ids []world.SoulID, err error) {
		found, err := v.SearchSouls(prefix, from, count)
		for _, soul := range found {
			ids = append(ids, soul.ID)
		}
		return ids, err
	}
}

func TestSearchFindsEachShownMatchOnce(t *testing.T) {
	s := newStore(t)
	for i, name := range []string{"Tom", "Tom Lin", "Tomas", "TOM", "Tom2", "Toad", "Tomb", "Tomas", "Ton", "Tom:0", "Tom"} {
		commit(t, s, trap(world.SoulID(i+1), 0, name))
	}
	commit(t, s, world.HideSouls{Name: "tomb", Names: true, Hidden: true}, world.HideSouls{Soul: 4, Names: true, Hidden: true})
	all := []world.SoulID{10, 11, 1, 2, 5, 8, 3}
	expect(t, s, searchIDs("tom", 0, 20), all)
	for i, from := range all {
		expect(t, s, searchIDs("tom", from, 2), all[i:min(i+2, len(all))])
	}
	expect(t, s, searchIDs("tom:0", 0, 20), []world.SoulID{10})
	expect(t, s, searchIDs("tomb", 0, 20), nil)
	expect(t, s, searchIDs("z", 0, 20), nil)
	// A hidden match must not be told from a soul that is no match.
	for _, from := range []world.SoulID{4, 6, 7, 99} {
		expect(t, s, searchIDs("tom", from, 20), nil)
	}
}

// hiddenCrowd gives so many names that many hidden souls each, and adds a shown Rudy.
func hiddenCrowd(t testing.TB, s *store.Store, names, each int) world.SoulID {
	var changes []world.Change
	var id world.SoulID
	for i := range names * each {
		id++
		changes = append(changes, trap(id, 0, fmt.Sprint("Rude", i/each)), world.HideSouls{Soul: id, Names: true, Hidden: true})
	}
	must(t, s.Commit(append(changes, trap(id+1, 0, "Rudy"))))
	return id + 1
}

func TestSearchReadsOnlySoManyHiddenSouls(t *testing.T) {
	s := newStore(t)
	rudy := hiddenCrowd(t, s, 1, limit.SearchReads+1)
	expect(t, s, searchIDs("rud", 0, 20), []world.SoulID{rudy})

	s = newStore(t)
	rudy = hiddenCrowd(t, s, limit.SearchReads, 1)
	expect(t, s, searchIDs("rud", 0, 20), nil)
	expect(t, s, searchIDs("rudy", 0, 20), []world.SoulID{rudy})
}

func BenchmarkSearch(b *testing.B) {
	s, err := store.OpenOrCreate(filepath.Join(b.TempDir(), store.FileName))
	must(b, err)
	hiddenCrowd(b, s, 50, 400)
	for name, prefix := range map[string]world.NameKey{"shown": "rudy", "hidden": "rud"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := store.Get(s, searchIDs(prefix, 0, world.SoulsPerPage))
				must(b, err)
			}
		})
	}
	must(b, s.Close())
}
