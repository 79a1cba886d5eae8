package source_test

import (
	"slices"
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/assets/assettest"
	"barnmud/world/atlas"
)

func thingNamed(room *atlas.Room, name string) atlas.Thing {
	return room.Things[slices.IndexFunc(room.Things, func(thing atlas.Thing) bool { return slices.Contains(thing.Names, name) })]
}

func TestThingsLeadAndShow(t *testing.T) {
	a := embedded(t)
	wantSame(t, a.Noticeboard, a.Room("village"))
	wantSame(t, thingNamed(a.Noticeboard, "noticeboard").Shows, atlas.Notices)
	wantSame(t, thingNamed(a.Room("entrance-room"), "book").Shows, atlas.Winners)
	wantSame(t, *thingNamed(a.Room("iron-gate"), "drive").Leads, atlas.East)
	wantSame(t, *thingNamed(a.Room("entrance-room"), "door").Leads, atlas.West)
	wantSame(t, *thingNamed(a.Room("hallway"), "stairs").Leads, atlas.North)
	wantSame(t, thingNamed(a.Room("hallway"), "clock").Leads, nil)
	wantSame(t, mustLoad(t, copyReleased(t)).Noticeboard, nil)
}

func TestOtherNamesAndTopicsAreRead(t *testing.T) {
	files := assettest.World(t)
	edit(t, files[house], "names: [helmet, head armour, head armor]", "")
	edit(t, files[house], "\nrooms:", "\nitems: {name: iron full helm, names: [Helmet, Tin Hat]}\nrooms:")
	a := mustLoad(t, files)
	wantSame(t, strings.Join(a.Room("living-room").Items[0].Names, ", "), "helmet, tin hat")
	wantSame(t, strings.Join(a.Room("village").Creatures[1].Names, ", "), "blacksmith")
	wantSame(t, strings.Join(a.Topics[1].Names, ", "), "barn, die, dice, odds")
	wantSame(t, strings.Contains(a.Topics[1].Text, "`travel barn`"), true)
	wantSame(t, len(mustLoad(t, assets.Empty).Topics), 0)
}

func TestNoticesAreInOneRoomThatIsNotTheBarn(t *testing.T) {
	for thing, words := range map[string]string{"names: [passengers]": "already shown at areas/kingdom.yaml:", "names: [farm]": "is the barn"} {
		files := assettest.World(t)
		line := edit(t, files[kingdom], thing, "shows: notices\n        "+thing)
		wantProblem(t, mustFail(t, files), kingdom, line, words)
	}
}
