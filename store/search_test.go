package store_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

func searchIDs(prefix naming.Folded, from record.SoulID, count int) func(store.View) ([]record.SoulID, error) {
	return func(v store.View) (ids []record.SoulID, err error) {
		found, err := v.SearchSouls(prefix, from, count)
		for _, soul := range found {
			ids = append(ids, soul.ID)
		}
		return ids, err
	}
}

func TestSearchFindsEachShownMatchOnce(t *testing.T) {
	s := storetest.NewStore(t)
	for i, name := range []string{"Tom", "Tom Lin", "Tomas", "TOM", "Tom2", "Toad", "Tomb", "Tomas", "Ton", "Tom:0", "Tom"} {
		storetest.Commit(t, s, storetest.Trap(record.SoulID(i+1), 0, name))
	}
	storetest.Commit(t, s, record.HideSouls{Name: "tomb", Names: true, Hidden: true}, record.HideSouls{Soul: 4, Names: true, Hidden: true})
	all := []record.SoulID{10, 11, 1, 2, 5, 8, 3}
	expect(t, s, searchIDs("tom", 0, 20), all)
	for i, from := range all {
		expect(t, s, searchIDs("tom", from, 2), all[i:min(i+2, len(all))])
	}
	expect(t, s, searchIDs("tom:0", 0, 20), []record.SoulID{10})
	expect(t, s, searchIDs("tomb", 0, 20), nil)
	expect(t, s, searchIDs("z", 0, 20), nil)
	// A hidden match must not be told from a soul that is no match.
	for _, from := range []record.SoulID{4, 6, 7, 99} {
		expect(t, s, searchIDs("tom", from, 20), nil)
	}
}

// hiddenCrowd gives so many names that many hidden souls each, and adds a shown Rudy.
func hiddenCrowd(t testing.TB, s *store.Store, names, each int) record.SoulID {
	var changes []record.Change
	var id record.SoulID
	for i := range names * each {
		id++
		changes = append(changes, storetest.Trap(id, 0, fmt.Sprint("Rude", i/each)), record.HideSouls{Soul: id, Names: true, Hidden: true})
	}
	storetest.Must(t, s.Commit(append(changes, storetest.Trap(id+1, 0, "Rudy"))))
	return id + 1
}

func TestSearchReadsOnlySoManyHiddenSouls(t *testing.T) {
	s := storetest.NewStore(t)
	rudy := hiddenCrowd(t, s, 1, limit.SearchReads+1)
	expect(t, s, searchIDs("rud", 0, 20), []record.SoulID{rudy})

	s = storetest.NewStore(t)
	rudy = hiddenCrowd(t, s, limit.SearchReads, 1)
	expect(t, s, searchIDs("rud", 0, 20), nil)
	expect(t, s, searchIDs("rudy", 0, 20), []record.SoulID{rudy})
}

func BenchmarkSearch(b *testing.B) {
	s, err := store.OpenOrCreate(filepath.Join(b.TempDir(), store.FileName))
	storetest.Must(b, err)
	hiddenCrowd(b, s, 50, 400)
	for name, prefix := range map[string]naming.Folded{"shown": "rudy", "hidden": "rud"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := store.Get(s, searchIDs(prefix, 0, limit.SoulsPerPage))
				storetest.Must(b, err)
			}
		})
	}
	storetest.Must(b, s.Close())
}
