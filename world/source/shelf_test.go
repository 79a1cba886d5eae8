package source_test

import (
	"strings"
	"testing"

	"barnmud/assets/assettest"
	"barnmud/world/atlas"
	"barnmud/world/source"
)

func TestAReloadKeepsWhatHasNotChanged(t *testing.T) {
	files := assettest.World(t)
	files[cryptFile] = file(crypt(t))
	folder := &source.Folder{FS: files}
	first, _ := folder.Load()

	edit(t, files[cryptFile], "by: Mia", "by: Sam")
	edit(t, files[world], "name: barnmud", "name: Other")
	second, _ := folder.Load()
	wantSame(t, second.Rooms[0], first.Rooms[0])
	wantSame(t, second.Adventure("house"), first.Adventure("house"))
	wantSame(t, second.Name+second.Adventure("crypt").By, "OtherSam")
	wantSame(t, second.Adventure("crypt").Version == first.Adventure("crypt").Version, false)

	for _, breakage := range []string{"by:Sam", "\tby: Sam", "prize: moon"} {
		files[cryptFile] = file(strings.Replace(crypt(t), "by: Mia", breakage, 1))
		for range 2 {
			third, problems := folder.Load()
			wantSame(t, third.Adventure("crypt"), second.Adventure("crypt"))
			if len(problems) != 1 || len(third.LeftOut) != 1 || !strings.Contains(third.LeftOut[0], "last good version: "+cryptFile+":2:") {
				t.Errorf("got %q, and:\n%v", third.LeftOut, problems)
			}
		}
	}

	delete(files, cryptFile)
	edit(t, files[kingdom], "id: iron-gate", "id: gate")
	last, _ := folder.Load()
	wantSame(t, last.Adventure("crypt"), nil)
	wantSame(t, last.Exit(last.Room("gate"), atlas.East).To, last.Adventure("house").Start)
	// Players may still be in the old one.
	wantSame(t, first.Adventure("house").Entrance.From, "iron-gate")
}

func TestAChangedPictureReachesItsAdventure(t *testing.T) {
	files := assettest.World(t)
	folder := &source.Folder{FS: files}
	_, _ = folder.Load()
	files[ghost] = file("Description: A dot.\n.\n")
	a, _ := folder.Load()
	wantSame(t, a.Adventure("house").Villain.Picture.Words, "A dot.")
}

func TestABrokenHouseTakesOnlyItsTravel(t *testing.T) {
	files := assettest.World(t)
	edit(t, files[house], "room: Basement", "room: Hallway")
	a, err := source.Load(files)
	if err != nil || a.Adventure("house") != nil || len(a.Destinations) != 2 || !strings.Contains(a.LeftOut[0], "house is left out") {
		t.Errorf("got %+v, and %v", a, err)
	}
}

func TestAdventuresKeepOutOfEachOthersWay(t *testing.T) {
	files := assettest.World(t)
	numbered := strings.NewReplacer("- title: Porch", "- number: 200\n    title: Porch", "- title: Nave", "- number: 7\n    title: Nave").Replace(crypt(t))
	files["adventures/My Crypt_2.YML"] = file(numbered)
	folder := &source.Folder{FS: files}
	first, _ := folder.Load()
	files["adventures/a.yaml"] = file(numbered)
	a, problems := folder.Load()
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	wantUnique(t, a)
	wantSame(t, a.Room("entrance-room").Number, 200)
	wantSame(t, a.Room("a/nave").Number, 7)
	wantSame(t, first.Room("my-crypt_2/nave").Number, 7)

	for name, words := range map[string]string{"mia's.yaml": "rename it to mias.yaml", "barn.yaml": "another name", "a.yml": "already used", "b.yaml.txt": "end its name"} {
		files["adventures/"+name] = file(numbered)
		a, problems = folder.Load()
		wantProblem(t, problems, "adventures/"+name, 0, words)
		wantSame(t, len(a.LeftOut), 1)
		delete(files, "adventures/"+name)
	}
}

func TestEveryWayOfWritingAnEntrance(t *testing.T) {
	files := assettest.World(t)
	for _, written := range []string{
		"{from: Castle, way: down}", "{room: castle, direction: d}", "{room: Castle, exit: Down}",
		"{down: Castle}", "{Castle: down}", "down from Castle",
	} {
		files[cryptFile] = file(crypt(t) + "prize: Glass Eye\nentrance: " + written)
		a := mustLoad(t, files).Adventure("crypt")
		wantSame(t, *a.Entrance, atlas.Entrance{From: "castle", Way: atlas.Down})
		wantSame(t, a.Prize, "glass eye")
	}
	files["adventures/second.yaml"] = files[cryptFile]
	a, _ := check(files)
	if len(a.LeftOut) != 1 || !strings.Contains(a.LeftOut[0], `already leads to the adventure "crypt"`) {
		t.Errorf("got %q", a.LeftOut)
	}
}

func TestRemovingAnAdventureThatAThingLeadsToIsOnlyAWarning(t *testing.T) {
	files := assettest.World(t)
	delete(files, "adventures/king.yaml")
	a, problems := check(files)
	if a == nil || !strings.Contains(problems.Error(), `warning: this leads south, but "Last Ferry" has no exit south`) {
		t.Errorf("the world has loaded: %t, with: %v", a != nil, problems)
	}
}
