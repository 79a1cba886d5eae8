package source_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"barnmud/assets"
	"barnmud/assets/assettest"
	"barnmud/world/atlas"
)

func TestMistakeIsReportedOnItsLine(t *testing.T) {
	tests := []struct {
		name, file, old, replacement, words string
	}{
		{"misspelt exit", house, "north: Upstairs Hallway", "north: Upstairs Hallways", `did you mean "Upstairs Hallway"?`},
		{"misspelt key", house, "description:", "descriptiom:", `did you mean "description"?`},
		{"strange key", house, "things:", "furniture:", "the keys are title, id"},
		{"misspelt direction", house, "east: Hallway", "eats: Hallway", `did you mean "east"?`},
		{"repeated key", house, "title: Garage", "number: 9\n    title: Garage", "already given on line"},
		{"bad syntax", house, "title: Garage", "title: Garage: big", `type: title: "Garage: big"`},
		{"alias", house, "id: garage", "id: *hall", "write the value out"},
		{"empty text", house, "id: garage", `id: ""`, `"id" is empty`},
		{"list for text", house, "id: garage", "id: [a, b]", "must be text"},
		{"nameless thing", house, "names: [cold]", "names: []", "at least one name"},
		{"leads by no exit", house, "leads: north", "leads: up", `"Hallway" has no exit up`},
		{"leads to a room", house, "leads: north", "leads: Garage", "is no direction"},
		{"misspelt shows", house, "shows: winners", "shows: winers", `did you mean "winners"?`},
		{"notices in an adventure", house, "shows: winners", "shows: notices", "only a thing in an area"},
		{"winners in an area", kingdom, "shows: notices", "shows: Winners", "only a thing in an adventure"},
		{"topic twice", world, "[lantern]", "[lantern, The Barn]", "already used at world.yaml:"},
		{"topic with no text", world, "- names: [lantern]", "- {names: lamp, text: }\n  - names: [lantern]", `"text" is empty`},
		{"social of two words", socials, "[highfive,", "[high five,", "one word"},
		{"social twice", socials, "[grin]", "[grin, Smile]", "already used at socials.yaml:"},
		{"social that is a command", socials, "[grin]", "[grin, up]", "every player needs"},
		{"social with no sentence", socials, "- names: [grin]", "- names: [beam]\n  - names: [grin]", `needs "you" and "others"`},
		{"social with half a set", socials, "you: You nod.\n    others: \"{name} nods.\"", "you: You nod.", `also needs a sentence for "others"`},
		{"misspelt sentence", socials, "others at:", "other at:", `did you mean "others at"?`},
		{"unquoted placeholder", socials, `"{name} nods."`, "{name} nods.", `type: others: "{name} nods."`},
		{"unknown placeholder", socials, "{name} nods.", "{who} nods.", "cannot have {who}; it takes {name}"},
		{"unclosed placeholder", socials, "You nod to {target}.", "You nod to {target.", "cannot have {target; it takes {target}"},
		{"target of nobody", socials, "You nod.", "You nod to {target}.", "takes no placeholder"},
		{"nameless gesture", socials, "{name} nods.", "Someone nods.", "needs {name}"},
		{"aimless gesture", socials, "{name} nods to {target}.", "{name} nods.", "needs {target}"},
		{"long sentence", socials, "You nod.", strings.Repeat("Nod. ", 50), "limit of 200 letters"},
		{"text for number", house, "number: 203", "number: many", "whole number"},
		{"repeated id", house, "id: garage", "id: hallway", "already used at adventures/house.yaml:"},
		{"repeated number", house, "number: 203", "number: 201", "number 201 is already used"},
		{"escaped control", house, "id: garage", `id: "a\e[2J"`, "U+001B"},
		{"unknown art", house, "title: Garage", "art: gost\n    title: Garage", `did you mean "ghost"?`},
		{"square off the grid", kingdom, "square: 15", "square: 16", "from 0 to 15"},
		{"repeated square", kingdom, "square: 15", "square: 0", "square 0 is already"},
		{"misspelt start", world, "Castle,", "Castel,", `did you mean "Castle"?`},
		{"start in the barn", world, "Castle,", "barn,", "is the barn"},
		{"misspelt part", world, "rest: Village", "rset: Village", `did you mean "rest"?`},
		{"misspelt words", world, "no bank:", "no bnak:", `did you mean "no bank"?`},
		{"colon in words", world, "on the kingdom.", "here: beware.", "needs quotes"},
		{"travel to nowhere", world, "church: Village Church", "church: Atlantis", `no room or adventure "Atlantis"`},
		{"travel twice", world, "church: Village Church", "The Barn: Village", "already used"},
		{"barn with two exits", kingdom, "exits:\n      east: Dark Wood", "exits:\n      up: Castle\n      east: Dark Wood", "just one exit"},
		{"win in an area", kingdom, "square: 15", "entering: {win: Hurrah.}\n    square: 15", "only an adventure"},
		{"entrance from nowhere", house, "Iron Gate", "Iron Gait", `did you mean "Iron Gate"?`},
		{"entrance by an exit", house, "from: Iron Gate", "from: Castle", "already has a way east"},
		{"annex with the world's id", house, "id: garage", "id: castle", "already used in this world"},
		{"annex with the world's number", house, "number: 203", "number: 103", "already used in this world"},
		{"annex with a treasure's name", house, "name: Iron Cuisse", "name: Glass-Eye", `the treasure "glass eye"`},
		{"unknown prize", house, "prize: lantern", "prize: glass eyes", `did you mean "glass eye"?`},
		{"no worth", treasures, "silver chalice: 40", "silver chalice", "a name and a worth"},
		{"bad worth", treasures, "silver chalice: 40", "silver chalice: -1", "whole number"},
		{"comma", treasures, "silver chalice", "chalice, silver", "comma"},
		{"repeated treasure", treasures, "silver chalice", "Glass Eye", "already on line"},
		{"raw control", treasures, "silver chalice", "silver\achalice", "U+0007"},
		{"treasure spelt apart", treasures, "silver chalice", "a glass-eye", "already on line"},
		{"barn's answer", treasures, "silver chalice", "Play Again", "barn's answers"},
		{"all", treasures, "silver chalice", "all", "everything"},
		{"lantern", treasures, "silver chalice", "the lantern", "releases a soul"},
		{"no letters", treasures, "silver chalice", "???", "no letters"},
		{"tab for an indent", house, "    title: Garage", "\ttitle: Garage", "has a tab"},
		{"direction twice", house, "west: Entrance Room", "E: Hallway\n      west: Entrance Room", "already given"},
		{"no description", ghost, "Description:", "", "screen readers"},
		{"wide art", ghost, "(_)", strings.Repeat("#", 81), "must fit in 80"},
		{"tab in art", ghost, "(_)", "\t", "has a tab"},
		{"art beyond ASCII", ghost, "(_)", "█", "ASCII"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			files := assettest.World(t)
			line := edit(t, files[test.file], test.old, test.replacement)
			a, problems := check(files)
			wantProblem(t, problems.Errors(), test.file, line, test.words)
			if len(problems.Errors()) != 1 {
				t.Errorf("want one error, got:\n%v", problems)
			}
			if (a != nil) != (test.file == house) {
				t.Errorf("the world loaded: %t", a != nil)
			}
		})
	}
}

func TestEveryMistakeIsGathered(t *testing.T) {
	files := assettest.World(t)
	delete(files, "art/hoard.txt")
	files["inscription.txt"].Data = nil
	files[treasures].Data = []byte("silver chalice: 40\n")
	line := edit(t, files[kingdom], "east: Castle", "east: Castel")
	want := fmt.Sprintf(`areas/kingdom.yaml:%d: there is no room "Castel"; did you mean "Castle"?
art/hoard.txt: is missing, and the barn needs it
inscription.txt: is empty; it should hold the verse that greets every player
treasures.txt: the barn needs at least 60 treasures, and this lists 1`, line)
	if got := mustFail(t, files).Error(); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestMissingFiles(t *testing.T) {
	files := assettest.Copy(t, assets.Empty)
	delete(files, world)
	for _, folder := range []fstest.MapFS{{}, files} {
		if problems := mustFail(t, folder); len(problems) != 1 || problems[0].File != world {
			t.Errorf("want just that world.yaml is missing, got:\n%v", problems)
		}
	}
	files = assettest.World(t)
	files[kingdom].Data = nil
	wantProblem(t, mustFail(t, files), kingdom, 0, "one YAML document")
	delete(files, kingdom)
	delete(files, treasures)
	wantProblem(t, mustFail(t, files), "areas", 0, "is missing")
	wantProblem(t, mustFail(t, files), treasures, 0, "is missing")
}

func TestAWorldNeedsOnlyANameAStartAndAnArea(t *testing.T) {
	a, problems := check(assets.Empty)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if len(a.Rooms) != 2 || a.Refuge != a.Rooms[0] || a.Starts[0] != a.Rooms[0] || a.Rooms[0].ID != "cottage" {
		t.Errorf("got %+v", a)
	}
	if a.Barn != nil || a.Rest != nil || a.Bank != nil || a.Opening != nil || len(a.Treasures)+len(a.Adventures)+len(a.Inscription) > 0 {
		t.Errorf("it has parts that it was not given: %+v", a)
	}
}

func TestNewRoomIsDataAlone(t *testing.T) {
	a := mustLoad(t, withTunnel(t, assettest.World(t), 1))
	room := a.Room("t0")
	if ferry := a.Room("last-ferry"); a.Exit(ferry, atlas.East).To != room || a.Exit(room, atlas.West).To != ferry {
		t.Error("the new room is not joined to square 15")
	}
	if room.Description != "Dark, and damp." || room.Area != "Tunnel" || *room.At != (atlas.Coords{}) || room.Picture == nil {
		t.Errorf("the new room is %+v", room)
	}
}

// BenchmarkLoad fails if ten times the rooms take over fifteen times as long.
func BenchmarkLoad(b *testing.B) {
	const small, large = 1000, 10_000
	took := map[int]float64{}
	for _, rooms := range []int{small, large} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) {
			files := withTunnel(b, assettest.World(b), rooms)
			for b.Loop() {
				mustLoad(b, files)
			}
			took[rooms] = b.Elapsed().Seconds() / float64(b.N)
			if rooms == large && took[small] > 0 {
				ratio := took[large] / took[small]
				b.ReportMetric(ratio, "times")
				if ratio > 15 {
					b.Errorf("%d rooms took %.1f times as long as %d", large, ratio, small)
				}
			}
		})
	}
}
