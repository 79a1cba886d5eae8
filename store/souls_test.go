package store_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world/naming"
	"barnmud/world/record"
)

func expectTrapped(t *testing.T, s *store.Store, total int, latest ...record.Tally) {
	t.Helper()
	expect(t, s, func(v store.View) (record.Trapped, error) { return v.Trapped(20) }, record.Trapped{Latest: latest, Total: total})
	storetest.ExpectSound(t, s)
}

func soulIDs(name naming.Folded, newest record.SoulID, count int) func(store.View) ([]record.SoulID, error) {
	return func(v store.View) (ids []record.SoulID, err error) {
		found, err := v.SoulsNamed(name, newest, count)
		for _, soul := range found {
			ids = append(ids, soul.ID)
		}
		return ids, err
	}
}

func TestEachTrappedNameHasOneTally(t *testing.T) {
	s := storetest.NewStore(t)
	barn, ghost := record.CauseBarn, record.CauseGhost
	storetest.Commit(t, s, storetest.Lose(1, "Ann", barn), storetest.Lose(2, "Bob", barn), storetest.Lose(3, "Cat", barn),
		storetest.Lose(4, "ANN", barn), storetest.Lose(5, "Dan", ghost), storetest.Lose(6, "Bob", ghost))
	latest := []record.Tally{{Name: "ANN", Count: 2, Latest: 4}, {Name: "Cat", Count: 1, Latest: 3}, {Name: "Bob", Count: 1, Latest: 2}}
	expect(t, s, func(v store.View) (record.Trapped, error) { return v.Trapped(20) }, record.Trapped{Latest: latest, Total: 4})
	expect(t, s, func(v store.View) (record.Trapped, error) { return v.Trapped(2) }, record.Trapped{Latest: latest[:2], Total: 4})
	expect(t, s, func(v store.View) ([]record.Soul, error) { return v.SoulsFrom(5, 2) },
		[]record.Soul{{ID: 5, Name: "Dan", Cause: ghost}, {ID: 4, Name: "ANN", Cause: barn}})
}

func TestRenameAndDeleteTouchOnlyThePlayersOwnSouls(t *testing.T) {
	s := storetest.NewStore(t)
	storetest.Commit(t, s, storetest.Put(storetest.Player(1, "Ann")), storetest.Trap(1, 0, "ANN"), storetest.Trap(2, 1, "Ann"), storetest.Trap(3, 1, "Ann"))
	storetest.Commit(t, s, storetest.Put(storetest.Player(1, "Bea")))
	legend := record.Tally{Name: "ANN", Count: 1, Latest: 1}
	expectTrapped(t, s, 3, record.Tally{Name: "Bea", Count: 2, Latest: 3}, legend)

	storetest.Commit(t, s, record.DeleteCharacter{Player: 1}, record.PutPosition{Player: 1, Room: "barn"})
	expectTrapped(t, s, 3, legend)
	expect(t, s, storetest.Named("Bea"), nil)
	expect(t, s, playedBy("SHA256:1"), nil)
	expect(t, s, func(v store.View) ([]record.Soul, error) { return v.SoulsFrom(3, 1) },
		[]record.Soul{{ID: 3, Lost: storetest.Dusk, Cause: record.CauseBarn}})
}

func TestHiddenSoulLeavesItsTallyButCanBeFound(t *testing.T) {
	s := storetest.NewStore(t)
	storetest.Commit(t, s, storetest.Trap(1, 0, "Ann"), storetest.Trap(2, 0, "Ann"), record.HideSouls{Soul: 2, Names: true, Hidden: true})
	expectTrapped(t, s, 2, record.Tally{Name: "Ann", Count: 1, Latest: 1})
	storetest.Commit(t, s, record.HideSouls{Name: "ann", Names: true, Words: true, Hidden: true})
	expectTrapped(t, s, 2)
	expect(t, s, soulIDs("ann", 2, 9), []record.SoulID{2, 1})
	storetest.Commit(t, s, record.HideSouls{Name: "ann", Names: true})
	expectTrapped(t, s, 2, record.Tally{Name: "Ann", Count: 2, Latest: 2})
	if soul := storetest.Collect(t, s.Souls(""))[0]; !soul.WordsHidden {
		t.Error("showing the name showed the words too")
	}
}

func TestSoulsNamedKeepsToItsName(t *testing.T) {
	s := storetest.NewStore(t)
	storetest.Commit(t, s, storetest.Trap(1, 0, "Tom"), storetest.Trap(2, 0, "Tom Lin"), storetest.Trap(3, 0, "Tom:0"), storetest.Trap(4, 0, "Tom"), storetest.Trap(5, 0, "Tom"))
	expect(t, s, soulIDs("tom", math.MaxUint64, 9), []record.SoulID{5, 4, 1})
	expect(t, s, soulIDs("tom", 4, 1), []record.SoulID{4})
	expect(t, s, soulIDs("tom", 0, 9), nil)
	expect(t, s, soulIDs("tom lin", 5, 9), []record.SoulID{2})
	storetest.ExpectSound(t, s)
}

// Long commits empty whole pages of the indexes before they are rebalanced.
func TestIndexesSurviveAnyRunOfChanges(t *testing.T) {
	s, dice := storetest.NewStore(t), rand.New(rand.NewPCG(1, 2))
	var cast [4]record.Character
	var lastPlayer record.PlayerID
	var lastSoul record.SoulID
	for range 20 {
		var changes []record.Change
		for range 400 {
			slot := dice.IntN(len(cast))
			c, name := &cast[slot], fmt.Sprint([]string{"Ann", "ANN", "Bob"}[dice.IntN(3)], slot)
			var change record.Change
			switch luck := dice.IntN(500); {
			case c.ID == 0:
				lastPlayer++
				*c = storetest.Player(lastPlayer, name)
				change = storetest.Put(*c)
			case luck == 0:
				change, *c = record.DeleteCharacter{Player: c.ID}, record.Character{}
			case luck < 10:
				c.Name = name
				change = storetest.Put(*c)
			case luck < 20:
				change = record.HideSouls{Name: naming.Fold(name), Names: true, Hidden: luck%2 == 0}
			case luck < 60 && lastSoul > 0:
				change = record.HideSouls{Soul: lastSoul - min(lastSoul-1, record.SoulID(dice.IntN(9))), Names: true, Hidden: luck%2 == 0}
			case luck < 120:
				lastSoul++
				change = storetest.Lose(lastSoul, name, []record.Cause{record.CauseBarn, record.CauseGhost}[luck%2])
			default:
				lastSoul++
				change = storetest.Trap(lastSoul, c.ID, c.Name)
			}
			changes = append(changes, change)
		}
		storetest.Commit(t, s, changes...)
		storetest.ExpectSound(t, s)
	}
}
