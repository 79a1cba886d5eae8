package source_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/world/atlas"
	"barnmud/world/spell"
)

// outline gives a room as "title | exits | items".
func outline(room *atlas.Room) string {
	var exits, items []string
	for _, dir := range atlas.Directions {
		if to := room.Exits[dir]; to != nil {
			exits = append(exits, fmt.Sprintf("%s: %s", dir, to.Title))
		}
	}
	for _, item := range room.Items {
		items = append(items, item.Name)
	}
	return strings.TrimSpace(room.Title + " | " + strings.Join(exits, ", ") + " | " + strings.Join(items, ", "))
}

func TestHouseAndBarnMatchTheRules(t *testing.T) {
	a := mustLoad(t, assets.FS)
	const want = `The Old Empty Barn | east: Dark Wood |
Entrance Room | east: Hallway, west: Iron Gate |
Hallway | north: Upstairs Hallway, east: Conservatory, south: Living Room, west: Entrance Room | Iron Greaves
Conservatory | north: Garage, west: Hallway | Spiked Iron Platebody
Garage | south: Conservatory | Iron Cuisse
Upstairs Hallway | east: Master Bedroom, south: Hallway | Spiked Shield
Master Bedroom | west: Upstairs Hallway | Flaming Sword
Living Room | north: Hallway, east: Basement | Iron Full Helm
Basement | west: Living Room |`
	got := outline(a.Barn)
	for _, room := range a.House {
		got += "\n" + outline(room)
		upstairs := room.Title == "Upstairs Hallway" || room.Title == "Master Bedroom"
		if !room.InHouse || (room.At.Floor == 1) != upstairs {
			t.Errorf("%s: InHouse is %t and the floor is %d", room.Title, room.InHouse, room.At.Floor)
		}
	}
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if len(a.Armour) != 6 {
		t.Errorf("there are %d pieces of armour, want 6", len(a.Armour))
	}
	if a.Entrance != a.House[0] || a.LivingRoom != a.House[6] || a.Basement != a.House[7] {
		t.Error("the named rooms of the house are mixed up")
	}
}

func TestKingdomMatchesTheRules(t *testing.T) {
	a := mustLoad(t, assets.FS)
	titles := map[int]string{
		1: "Village Church", 4: "Dark Wood", 5: "Village", 6: "Castle",
		7: "Iron Gate", 9: "Crossroads", 10: "Mill Pond",
	}
	for square, room := range a.Squares {
		if want, fixed := titles[square]; fixed && room.Title != want {
			t.Errorf("square %d is %q, want %q", square, room.Title, want)
		}
		if room.Number != 100+square || *room.At != (atlas.Coords{X: square % 4, Y: square / 4}) {
			t.Errorf("square %d has the number %d and lies at %v", square, room.Number, *room.At)
		}
	}
	if a.Church != a.Squares[1] || a.DarkWood != a.Squares[4] || a.Village != a.Squares[5] {
		t.Error("the named squares are mixed up")
	}
}

func TestEveryExitLeadsBack(t *testing.T) {
	a := mustLoad(t, assets.FS)
	for i, room := range a.Rooms {
		if room.Index != i || a.Room(room.ID) != room {
			t.Errorf("%s is not found by its index and id", room.Title)
		}
		for _, dir := range atlas.Directions {
			if to := room.Exits[dir]; to != nil && to.Exits[dir.Opposite()] != room {
				t.Errorf("%s from %s has no way back", dir, room.Title)
			}
		}
	}
}

func TestTreasuresCannotBeMistaken(t *testing.T) {
	plain := regexp.MustCompile(`^[a-z]+( [a-z]+){0,2}$`)
	command := regexp.MustCompile(`^(an?|the|north|east|south|west|look|say|who|help|leave|again|quit|get|read|rest|map|top|bank|set|party)\b`)
	all := mustLoad(t, assets.FS).Treasures
	for i, treasure := range all {
		if !plain.MatchString(treasure.Name) || command.MatchString(treasure.Name) {
			t.Errorf("%q is awkward to type as a guess", treasure.Name)
		}
		for _, other := range all[:i] {
			if spell.Distance(treasure.Name, other.Name) <= 2 {
				t.Errorf("one slip could mean either %q or %q", treasure.Name, other.Name)
			}
		}
	}
}

func pictures(a *atlas.Atlas) []atlas.Picture {
	p := a.Pictures
	return []atlas.Picture{p.Opening, p.EmptyBarn, p.Hoard, p.Trapped, p.Ghost}
}

func TestArtAndVerseFitSmallWindows(t *testing.T) {
	a := mustLoad(t, assets.FS)
	for _, line := range a.Inscription {
		if len(line) > 38 {
			t.Errorf("%q would wrap in 40 columns", line)
		}
	}
	for _, picture := range pictures(a) {
		if len(picture.Rows) > 14 {
			t.Errorf("%q has %d rows", picture.Words, len(picture.Rows))
		}
		for _, row := range picture.Rows {
			if len(row) > 72 || strings.HasPrefix(row, "  * ") {
				t.Errorf("%q is too wide, or looks like a line of the hoard", row)
			}
		}
	}
}

// Clients' triggers match on titles, item names and the game's fixed phrases,
// so scenery must never say them.
func TestProseSetsOffNoTriggers(t *testing.T) {
	a := mustLoad(t, assets.FS)
	triggers := []string{
		"You see:", "Here:", "Lost souls:", "You carry:", "Exits:", "You are not carrying", "health points",
		"You can't go", "You pick up", "You don't see", "You defeat", "overwhelms you", "or leave?",
		"The barn is empty", "three seconds", "What do you remember", "YOU ARE TRAPPED", "last words",
		"What is your name", "assword:", `says, "`,
	}
	prose := []string{strings.Join(a.Inscription, " ")}
	for _, picture := range pictures(a) {
		prose = append(append(prose, picture.Words), picture.Rows...)
	}
	for _, room := range a.Rooms {
		triggers = append(triggers, room.Title)
		prose = append(append(prose, room.Description), room.Talk...)
		for _, thing := range room.Things {
			prose = append(prose, thing.Description)
		}
		for _, item := range room.Items {
			triggers = append(triggers, item.Name)
			prose = append(prose, item.Description)
		}
	}
	for _, text := range prose {
		for _, trigger := range triggers {
			if strings.Contains(text, trigger) {
				t.Errorf("%q contains %q", text, trigger)
			}
		}
	}
}
