package world_test

import (
	"maps"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"barnmud/assets/assettest"
	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/source"
)

const annexItem = "rusty trowel"

const annexFile = `area: The Annex
rooms:
  - id: annex
    number: 900
    title: Annex
    description: It was not here yesterday.
    exits:
      south: Village Church
    items:
      - name: ` + annexItem + `
        description: It has been used.
`

// shiftingAtlases returns worlds between which rooms, items and treasures come and go.
func shiftingAtlases(t *testing.T) []*atlas.Atlas {
	t.Helper()
	const churchExits = "      west: Gallows Hill\n"
	return []*atlas.Atlas{
		editedAtlas(t, withAdventures(t)),
		editedAtlas(t, fstest.MapFS{"areas/annex.yaml": {Data: []byte(annexFile)}},
			churchExits, churchExits+"      north: Annex\n", "glass eye: 6\n", "", "tin soldier: 4", "tin soldier: 40"),
		editedAtlas(t, withAdventures(t), "title: Galley", "title: Kitchen", "east: Galley", "east: Kitchen", "power on", "lights on",
			"id: gallows-hill", "id: gibbet-hill", "id: hallway", "id: passage", "id: village-church", "id: chapel",
			"bone dice:", "loaded dominoes:"),
	}
}

// editedAtlas loads files with the built-in world's added, each old text in
// them changed to the new.
func editedAtlas(t *testing.T, files fstest.MapFS, oldNew ...string) *atlas.Atlas {
	t.Helper()
	edits := strings.NewReplacer(oldNew...)
	for _, file := range withEmbedded(t, files) {
		file.Data = []byte(edits.Replace(string(file.Data)))
	}
	a, err := source.Load(files)
	if err != nil || len(a.LeftOut) > 0 {
		t.Fatal(err, a)
	}
	return a
}

func withEmbedded(t testing.TB, files fstest.MapFS) fstest.MapFS {
	t.Helper()
	maps.Copy(files, assettest.World(t))
	return files
}

func withAdventures(t testing.TB) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	for _, path := range []string{"adventures/moon.yaml", "adventures/crypt.yaml"} {
		data, err := os.ReadFile("testdata/world/" + path)
		if err != nil {
			t.Fatal(err)
		}
		files[path] = &fstest.MapFile{Data: data}
	}
	return files
}

func (s *simulation) isItem(name string) bool {
	return name == annexItem || slices.ContainsFunc(s.atlases[0].Adventure("house").Items, func(item *atlas.Item) bool { return item.Name == name })
}

func (s *simulation) give(order world.Order) {
	c := s.connect()
	c.order, s.orders = order, append(s.orders, c)
	s.ask(c, world.AdminOrder{Session: c.id, By: "simulation", Order: c.order})
}

func (s *simulation) chooseOrder() world.Order {
	name, vacant := pick(s, cast...), pick(s, cast...)
	// An order is likeliest to go wrong while its player is being looked up.
	if s.oneIn(3) {
		name = pick(s, name, s.lastNamed, s.lastNamed)
	}
	for tries := 0; tries < 30 && s.issued.named[naming.Fold(vacant)] != 0; tries++ {
		vacant = pick(s, cast...)
	}
	s.lastNamed = name
	thing := s.someThing(s.issued.characters[s.issued.named[naming.Fold(name)]])
	term := record.Sanction{Until: s.now().Add(s.upTo(time.Minute)), Reason: "testing"}
	target := world.Target{Name: name}
	if s.oneIn(4) {
		target = world.Target{Range: netip.PrefixFrom(seatAddress(s.chance.IntN(seatCount)), 32)}
	}
	a := s.world.Atlas()
	grant := world.Grant{Name: name, Thing: thing, Count: 1 + s.chance.IntN(3)}
	orders := []world.Order{
		grant, grant, grant, grant, world.Take(grant), world.Take(grant), world.Heal{Name: name},
		world.Move{Name: name, Room: string(pick(s, slices.Collect(a.AllRooms())...).ID)},
		world.Move{Name: name, Room: pick(s, a.Barn.Room, a.Rest, a.Adventure("house").Start).Title},
		world.Reload{Atlas: pick(s, s.atlases...)},
		world.Rename{Name: name, To: vacant}, world.Rename{Name: name, To: pick(s, cast...)},
		world.Delete{Name: name}, world.Kick{Name: name}, world.ResetPassword{Name: name, Hash: "reset"},
		world.Mute{Name: name, Sanction: term}, world.Unmute{Name: name},
		world.SetModerator{Name: name}, world.RevokeKeys{Name: name, Hash: "reset"},
		world.Ban{Target: target, Sanction: term}, world.Unban{Target: target},
		world.Announce{Text: "Hark"}, world.SetMOTD{Text: pick(s, "", "News")}, world.SetSignups{Open: !s.oneIn(8)},
		world.Hide{Name: name, Soul: record.SoulID(s.chance.IntN(2) * s.chance.IntN(99)), Names: s.oneIn(2), Words: true, Hidden: !s.oneIn(3)},
		world.ImportSouls{Names: []string{name, "Old Tom"}}, world.SaveAll{}, world.Remove{Trace: s.someTrace()},
		s.someComet(), s.someComet(), world.WithdrawWork{Path: cometsAuthor + "/comet"}, world.DeleteWork{Path: cometsAuthor + "/comet"},
	}
	return orders[s.chance.IntN(len(orders))]
}

const cometsAuthor = "Ann"

// someComet publishes one of a few versions of an adventure, between which runs may not go on.
func (s *simulation) someComet() world.AddWork {
	change := pick(s, "Mia,Ann", "Galley,Kitchen", "power on,lights on")
	if _, isChecked := s.comets[change]; !isChecked {
		text := moonText(s.t, strings.Split(change, ",")...)
		verdict, err := source.CheckWork("comet", text, nil)
		s.must(err)
		s.comets[change] = world.AddWork{Author: cometsAuthor, Name: "comet", Text: text, Verdict: verdict}
	}
	return s.comets[change]
}
