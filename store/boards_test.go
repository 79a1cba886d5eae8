package store_test

import (
	"reflect"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world/record"
)

func TestBoardsAndFloorsFollowChangesAndSurviveAnExport(t *testing.T) {
	player := func(id record.PlayerID, name string, worth int) record.Change {
		return record.PutCharacter{Character: &record.Character{ID: id, Name: name, Life: record.Life{Room: "village", Health: 3}, Standing: record.Standing{BankWorth: worth}}}
	}
	floor := record.Floor{Room: "village", Treasure: record.Piles{{Name: "opal ring", Count: 2}}}
	s := storetest.NewStore(t)
	storetest.Must(t, s.Commit([]record.Change{
		player(1, "Ann", 9), player(2, "Bob", 100), player(3, "Cy", 500), player(4, "Di", 0), player(1, "Ann", 100),
		record.DeleteCharacter{Player: 3},
		record.PutFloor{Floor: floor}, record.PutFloor{Floor: record.Floor{Room: "castle"}},
	}))

	for _, s := range []*store.Store{s, reimported(t, s)} {
		rankings, err := store.Get(s, store.View.Rankings)
		storetest.Must(t, err)
		want := []record.Ranking{
			{Board: record.BoardWins},
			{Board: record.BoardBank, Places: []record.Placing{{Name: "Ann", Score: 100}, {Name: "Bob", Score: 100}}},
			{Board: record.BoardReleased},
		}
		floors, err := store.Get(s, store.View.Floors)
		storetest.Must(t, err)
		if !reflect.DeepEqual(rankings, want) || !reflect.DeepEqual(floors, []record.Floor{floor}) {
			t.Errorf("got %+v and %+v", rankings, floors)
		}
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

func TestABoardHoldsItsBestAndNoneOfItsNeighbours(t *testing.T) {
	s := storetest.NewStore(t)
	var changes []record.Change
	var fewest, longest []record.Placing
	for i := 1; i <= record.BoardLength+1; i++ {
		c := storetest.Player(record.PlayerID(i), storetest.CrowdName(i))
		c.Streak.Longest = 100 - i
		c.Results = []record.Result{{Adventure: "moon", Wins: 1, Moves: 10 + i, At: storetest.Dusk}, {Adventure: "moon-2", Wins: 1, Moves: 1, At: storetest.Dusk}}
		changes = append(changes, storetest.Put(c))
		fewest, longest = append(fewest, record.Placing{Name: c.Name, Score: 10 + i}), append(longest, record.Placing{Name: c.Name, Score: 100 - i})
	}
	storetest.Commit(t, s, changes...)
	expect(t, s, func(v store.View) ([]record.Placing, error) { return v.FewestMoves("moon") }, fewest[:record.BoardLength])
	expect(t, s, func(v store.View) ([]record.Placing, error) { return v.FewestMoves("moo") }, nil)
	expect(t, s, store.View.Streaks, longest[:record.BoardLength])
}
