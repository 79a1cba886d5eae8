package source_test

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"barnmud/assets"
	"barnmud/assets/assettest"
	"barnmud/world/atlas"
	"barnmud/world/source"
)

const releasedHouse = "areas/house.yaml"

func copyReleased(t *testing.T) fstest.MapFS {
	t.Helper()
	return assettest.Copy(t, os.DirFS("../../cmd/barnmud/testdata/released/format-1/world"))
}

// The built-in world has more to look at and to do than the released one, but the same places.
func TestAReleasedFolderHasTheBuiltInWorldsPlaces(t *testing.T) {
	files := copyReleased(t)
	a, problems := check(files)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	wantSame(t, outline(a, a.Room("boathouse")), "Boathouse | west: Last Ferry | Cracked Oar")
	delete(files, "areas/river.yaml")
	edit(t, files[kingdom], "      east: Boathouse\n", "")
	released, builtIn := mustLoad(t, files), mustLoad(t, assets.FS)
	for old := range released.AllRooms() {
		room := builtIn.Room(old.ID)
		if !strings.HasPrefix(room.Description, old.Description) {
			t.Errorf("%s has lost its description", room.Title)
		}
		room.Description = old.Description
	}
	if released.Tonight || strings.Contains(released.Words.Lesson, "journal") {
		t.Error("a released folder is told of parts that it does not have")
	}
	if !reflect.DeepEqual(places(released), places(builtIn)) {
		t.Error("they differ")
	}
}

// places keeps only the rooms of the areas and the house, and the parts that they play.
func places(a *atlas.Atlas) *atlas.Atlas {
	for room := range a.AllRooms() {
		room.Things, room.Talk, room.Creatures, room.Actions = nil, nil, nil, nil
		for _, item := range room.Items {
			item.Names = nil
		}
	}
	a.Barn.Hoard.Words = ""
	return essence(&atlas.Atlas{
		Name: a.Name, Rooms: a.Rooms, Adventures: []*atlas.Adventure{a.Adventure("house")}, Starts: a.Starts, Refuge: a.Refuge,
		Rest: a.Rest, Bank: a.Bank, Barn: a.Barn, Hazards: a.Hazards, Destinations: a.Destinations, Socials: a.Socials,
		Opening: a.Opening, Inscription: a.Inscription, Inscribed: a.Inscribed,
	})
}

func TestABuildersChangesToAReleasedFolderStay(t *testing.T) {
	files := copyReleased(t)
	edit(t, files[releasedHouse], "- name: Iron Cuisse", "- {name: Hint, description: d}\n      - {name: '???', description: d}\n      - name: Iron Cuisse")
	edit(t, files[releasedHouse], "description: >\n      The door closes", "description: |\n      One.\n\n      The door closes")
	edit(t, files[releasedHouse], "id: entrance-room", "id: Basement")
	edit(t, files[releasedHouse], "east: Basement", "east: cellar")
	edit(t, files[releasedHouse], "id: basement", "id: cellar")
	edit(t, files[kingdom], "id: gallows-hill", "id: house")
	edit(t, files[treasures], "silver chalice", "restart")
	files[kingdom] = file(strings.ReplaceAll(string(files[kingdom].Data), "Gallows Hill", "Picnic Hill"))
	files[cryptFile] = file(strings.ReplaceAll(crypt(t), "Porch", "Village Church"))
	folder := &source.Folder{FS: files}
	a, problems := folder.Load()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	house := a.Adventure("house")
	if len(house.Villain.Needs) != 6 || !a.Item("Hint").Kept || a.Item("Iron Cuisse").Kept || house.Villain.Room.Title != "Basement" {
		t.Errorf("the house is %+v", house)
	}
	wantSame(t, strings.HasPrefix(house.Start.Description, "One. The door closes"), true)
	wantSame(t, strings.Count(a.Adventure("crypt").Intro, "\n"), 3)
	wantSame(t, a.Exit(a.Room("iron-gate"), atlas.East).To, house.Start)
	wantSame(t, titles(a.Hazards[0], a.Destinations[1].Room), "Picnic Hill, Entrance Room")
	wantSame(t, a.Destinations[2].Room, a.Bank)
	again, _ := folder.Load()
	wantSame(t, again.Adventure("house"), house)
}

func TestAMistakeInAReleasedFolderIsOneError(t *testing.T) {
	for _, test := range []struct{ file, old, replacement, words string }{
		{releasedHouse, "north: Garage", "north: Garaje", `did you mean "Garage"?`},
		{releasedHouse, "title: Garage", "title: Shed", `needs a room with the title "Garage"`},
		{releasedHouse, "title: Garage", "title:Garage", "space after its colon"},
		{releasedHouse, "number: 203", "number: 103", "already used"},
		{kingdom, "east: Village Church", "north: Basement\n      east: Village Church", "cannot be entered"},
		{treasures, "silver chalice", "The Flaming-Sword", `the item "Flaming Sword"`},
	} {
		files := copyReleased(t)
		edit(t, files[test.file], test.old, test.replacement)
		if problems := mustFail(t, files); len(problems) != 1 || !strings.Contains(problems[0].Text, test.words) {
			t.Errorf("%s gave:\n%v", test.replacement, problems)
		}
	}
}
