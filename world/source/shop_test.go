package source_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/assets/assettest"
	"barnmud/world/atlas"
	"barnmud/world/limit"
)

func TestAWorldHasItsOwnShopOrNone(t *testing.T) {
	files := assettest.Copy(t, assets.Empty)
	bare := mustLoad(t, files)
	wantSame(t, bare.Shop == nil, true)
	files["Shop.yml"] = file(`Room: ` + bare.Refuge.Title + `
seller: robot
too_dear: No.
things:
  - {name: helmet, slot: Head, cost: 5}
  - {name: boots, slot: feet, price: 6}
  - {name: visor, slot: head, price: 7, description: Gold.}
titles: {title: the Bold, price: 8}
`)
	a := mustLoad(t, files)
	want := &atlas.Shop{Room: a.Refuge, Seller: "robot", Change: "farthing", TooDear: "No.", Wares: []atlas.Ware{
		{Name: "the Bold", Price: 8},
		{Name: "helmet", Slot: "head", Price: 5},
		{Name: "visor", Slot: "head", Price: 7, Description: "Gold."},
		{Name: "boots", Slot: "feet", Price: 6},
	}}
	if !reflect.DeepEqual(a.Shop, want) {
		t.Errorf("got %+v", a.Shop)
	}
}

func TestAReleasedFolderHasTheBuiltInShopIfItFits(t *testing.T) {
	files := copyReleased(t)
	a := mustLoad(t, files)
	if a.Shop == nil || a.Shop.Room != a.RoomNamed("Crossroads") || !reflect.DeepEqual(a.Shop.Wares, embedded(t).Shop.Wares) {
		t.Errorf("got %+v", a.Shop)
	}
	edit(t, files["treasures.txt"], "bent sixpence", "farthing")
	wantSame(t, mustLoad(t, files).Shop == nil, true)
}

func TestAShopsMistakesAreNamedAtTheirLines(t *testing.T) {
	for _, test := range []struct{ old, wrong, words string }{
		{"room: Crossroads", "room: Crosroads", `did you mean "Crossroads"?`},
		{"room: Crossroads", "room: The Old Empty Barn", "is the barn"},
		{"change: farthing", "change: Gold Ingot", "worth more than 1"},
		{"price: 10\n", "price: 0\n", "whole number from 1"},
		{"price: 10\n", "price: ten\n", "whole number from 1"},
		{"price: 10\n", "prise: 10\n", `did you mean "price"?`},
		{"price: 10\n", "price:10\n", "space after its colon"},
		{"name: odd mittens\n    slot: hands", "name: odd mittens", `needs "slot"`},
		{"name: odd mittens", "name: Unburied", "already used at shop.yaml:"},
		{"name: odd mittens", "name: odd, mittens", "has a comma"},
		{"name: odd mittens", "name: 7", "no word for a player"},
		{"name: odd mittens", "name: all", "no word for a player"},
		{"name: odd mittens", "name: " + strings.Repeat("m", limit.WareLetters+1), "limit of 40 letters"},
	} {
		t.Run(test.wrong, func(t *testing.T) {
			files := assettest.World(t)
			line := edit(t, files[shop], test.old, test.wrong)
			wantProblem(t, mustFail(t, files), shop, line, test.words)
		})
	}
}

func TestAShopHasSomeWaresAndNotTooMany(t *testing.T) {
	for count, words := range map[int]string{0: "nothing to sell", limit.Wares + 1: "100 wares"} {
		var text strings.Builder
		text.WriteString("room: Crossroads\nseller: pedlar\ntitles:\n")
		for i := range count {
			fmt.Fprintf(&text, "  - {name: Heir %d, price: 1}\n", i)
		}
		files := assettest.World(t)
		files[shop] = file(text.String())
		if problems := mustFail(t, files); len(problems) != 1 || !strings.Contains(problems[0].Text, words) {
			t.Errorf("%d wares gave %v", count, problems)
		}
	}
}
