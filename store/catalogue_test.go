package store_test

import (
	"fmt"
	"slices"
	"testing"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world/limit"
	"barnmud/world/record"
)

func pathsFound(t *testing.T, s *store.Store, search record.Search) (paths []string, more bool) {
	t.Helper()
	found, err := store.Get(s, func(v store.View) (record.Found, error) { return v.Catalogue(search) })
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range found.Works {
		paths = append(paths, l.Path())
	}
	return paths, found.More
}

func TestTheCatalogueIsSearchedAndOrdered(t *testing.T) {
	s := storetest.NewStore(t)
	try := func(work record.WorkID, player record.PlayerID, room string) record.Change {
		return record.NoteTry{Try: record.Try{Work: work, Player: player, Room: room}}
	}
	storetest.Commit(t, s, storetest.Put(storetest.Player(1, "Mia")), storetest.Put(storetest.Player(2, "Tom")), storetest.Put(storetest.Player(3, "Ann")),
		storetest.Publish(1, 1, "moon", "Moon Base", "a"), storetest.Publish(2, 2, "cave", "The Café on the Moon", "b"), storetest.Publish(3, 1, "sun", "Sunday", "c"),
		// A win counts once, and is not taken back by a later loss.
		try(2, 1, "Hall"), try(2, 1, ""), try(2, 1, ""), try(2, 1, "Hall"), try(2, 3, ""), try(1, 2, ""), try(1, 3, "Hall"), try(1, 3, "Pit"), try(9, 1, ""))
	for _, c := range []struct {
		search record.Search
		want   []string
	}{
		{record.Search{}, []string{"mia/sun", "tom/cave", "mia/moon"}},
		{record.Search{MostWon: true}, []string{"tom/cave", "mia/moon", "mia/sun"}},
		{record.Search{Author: "mia"}, []string{"mia/sun", "mia/moon"}},
		{record.Search{Words: []string{"moo"}}, []string{"tom/cave", "mia/moon"}},
		{record.Search{Words: []string{"moon", "mia"}}, []string{"mia/moon"}},
		{record.Search{Words: []string{"CAFE"}}, []string{"tom/cave"}},
		{record.Search{Name: "moon"}, []string{"mia/moon"}},
		{record.Search{Name: "moo"}, nil},
		{record.Search{Author: "nobody"}, nil},
		{record.Search{Words: []string{"moon", "sunday"}}, nil},
	} {
		if got, _ := pathsFound(t, s, c.search); !slices.Equal(got, c.want) {
			t.Errorf("%+v found %q, want %q", c.search, got, c.want)
		}
	}
	for id, want := range map[record.WorkID]string{1: "{2 1 [{Pit 1}]}", 2: "{2 2 []}"} {
		l, _ := store.Get(s, func(v store.View) (*record.Listing, error) { return v.Work(id) })
		if got := fmt.Sprint(l.Plays); got != want {
			t.Errorf("work %d has the plays %s, want %s", id, got, want)
		}
	}
}

func TestTheCataloguesPagesHaveEachWorkOnce(t *testing.T) {
	s := storetest.NewStore(t)
	const count = 2 * limit.AdventuresPerPage
	changes := []record.Change{storetest.Put(storetest.Player(1, "Mia"))}
	for id := range record.WorkID(count) {
		changes = append(changes, storetest.Publish(id+1, 1, fmt.Sprint("moon", id), "Moon", "text"))
	}
	storetest.Commit(t, s, changes...)
	first, more := pathsFound(t, s, record.Search{Words: []string{"moon"}})
	second, yetMore := pathsFound(t, s, record.Search{Words: []string{"moon"}, Page: 2})
	if all := slices.Compact(slices.Sorted(slices.Values(append(first, second...)))); len(all) != count || !more || yetMore {
		t.Errorf("two pages have %d of %d, with more after the first %t and the second %t", len(all), count, more, yetMore)
	}
}
