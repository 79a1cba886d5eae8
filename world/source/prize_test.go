package source_test

import (
	"reflect"
	"strings"
	"testing"

	"barnmud/assets/assettest"
	"barnmud/world/atlas"
)

const ownPrize = "prize: {name: crypt key, worth: 70, description: It is warm., actions: {do: turn key, say: It clicks.}}\n"

func TestAnAdventuresOwnPrizeIsATreasureThatChanceNeverBrings(t *testing.T) {
	files := assettest.World(t)
	files[cryptFile] = file(crypt(t) + ownPrize)
	a := mustLoad(t, files)
	wantSame(t, a.Adventure("crypt").Prize, "crypt key")
	want := &atlas.Treasure{Name: "crypt key", Worth: 70, Description: "It is warm.", Actions: []atlas.PrizeAction{{Do: []string{"turn key"}, Say: "It clicks."}}}
	if got := a.Treasure(a.ThingNamed("the Crypt Key")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	wantSame(t, len(a.Treasures), len(embedded(t).Treasures))

	files["adventures/second.yaml"] = files[cryptFile]
	_, problems := check(files)
	wantProblem(t, problems, "adventures/second.yaml", afterCrypt(t), `the prize of the adventure "crypt"`)
}

func TestAMistakeInAPrizeLeavesOutOnlyItsAdventure(t *testing.T) {
	for written, words := range map[string]string{
		"{name: Glass Eye, worth: 5}":                     `the treasure "glass eye"`,
		"{name: flaming sword, worth: 5}":                 "the world's item",
		"{name: lantern, worth: 5}":                       "releases a soul",
		"{name: egg, worth: 0}":                           "whole number",
		"{name: egg}":                                     `needs "worth"`,
		"{name: egg, worth: 5, actions: {do: crack egg}}": `needs "say"`,
	} {
		files := assettest.World(t)
		files[cryptFile] = file(crypt(t) + "prize: " + written)
		a, problems := check(files)
		wantProblem(t, problems, cryptFile, afterCrypt(t), words)
		wantSame(t, len(a.LeftOut), 1)
	}
}

func TestAnAreaMayTestAFlagThatOnlyAnAdventureSets(t *testing.T) {
	files := assettest.World(t)
	files[cryptFile] = file(crypt(t) + "sets: Rang the bell")
	_, problems := check(files)
	wantProblem(t, problems, cryptFile, afterCrypt(t), "no area knows the flag")

	edit(t, files[kingdom], "    square: 0\n", "    square: 0\n    entering: {needs: rang the bell, say: It tolls.}\n")
	files["areas/more.yaml"] = file("area: More\nflags: [rang the bell]\nrooms: []\n")
	for range 2 {
		if _, problems = check(files); len(problems) > 0 {
			t.Error(problems)
		}
		delete(files, cryptFile)
	}
}

func afterCrypt(t *testing.T) (line int) {
	t.Helper()
	return strings.Count(crypt(t), "\n") + 1
}
