package store_test

import (
	"bytes"
	"path/filepath"
	"reflect"
	"testing"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/store/upkeep"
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
	var export bytes.Buffer
	storetest.Must(t, upkeep.Export(t.Context(), s, &export, nil))
	path := filepath.Join(t.TempDir(), store.FileName)
	_, err := upkeep.Import(t.Context(), path, &export, nil)
	storetest.Must(t, err)

	for _, s := range []*store.Store{s, storetest.OpenAt(t, path)} {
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
