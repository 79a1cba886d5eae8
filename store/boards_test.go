package store_test

import (
	"bytes"
	"path/filepath"
	"reflect"
	"testing"

	"barnmud/store"
	"barnmud/world"
)

func TestBoardsAndFloorsFollowChangesAndSurviveAnExport(t *testing.T) {
	player := func(id world.PlayerID, name string, worth int) world.Change {
		return world.PutCharacter{Character: world.Character{ID: id, Name: name, Room: "village", Health: 3, BankWorth: worth}}
	}
	floor := world.Floor{Room: "village", Treasure: world.Hoard{{Name: "opal ring", Count: 2}}}
	s := newStore(t)
	must(t, s.Commit([]world.Change{
		player(1, "Ann", 9), player(2, "Bob", 100), player(3, "Cy", 500), player(4, "Di", 0), player(1, "Ann", 100),
		world.DeleteCharacter{Player: 3},
		world.PutFloor{Floor: floor}, world.PutFloor{Floor: world.Floor{Room: "castle"}},
	}))
	var export bytes.Buffer
	must(t, s.Export(t.Context(), &export, nil))
	path := filepath.Join(t.TempDir(), store.FileName)
	_, err := store.Import(t.Context(), path, &export, nil)
	must(t, err)

	for _, s := range []*store.Store{s, openAt(t, path)} {
		rankings, err := store.Get(s, store.View.Rankings)
		must(t, err)
		want := []world.Ranking{
			{Board: world.BoardWins},
			{Board: world.BoardBank, Places: []world.Placing{{Name: "Ann", Score: 100}, {Name: "Bob", Score: 100}}},
			{Board: world.BoardReleased},
		}
		floors, err := store.Get(s, store.View.Floors)
		must(t, err)
		if !reflect.DeepEqual(rankings, want) || !reflect.DeepEqual(floors, []world.Floor{floor}) {
			t.Errorf("got %+v and %+v", rankings, floors)
		}
	}
}
