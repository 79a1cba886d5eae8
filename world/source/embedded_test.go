package source_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/world/atlas"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

func TestHouseAndBarnMatchTheRules(t *testing.T) {
	a := embedded(t)
	const want = `The Old Empty Barn | east: Dark Wood |
Entrance Room | east: Hallway, west: Iron Gate |
Hallway | north: Upstairs Hallway, east: Conservatory, south: Living Room, west: Entrance Room | Iron Greaves
Conservatory | north: Garage, west: Hallway | Spiked Iron Platebody
Garage | south: Conservatory | Iron Cuisse
Upstairs Hallway | east: Master Bedroom, south: Hallway | Spiked Shield
Master Bedroom | west: Upstairs Hallway | Flaming Sword
Living Room | north: Hallway, east: Basement | Iron Full Helm
Basement | west: Living Room |`
	got, house := outline(a, a.Barn.Room), a.Adventure("house")
	for _, room := range house.Rooms {
		got += "\n" + outline(a, room)
		if upstairs := room.Title == "Upstairs Hallway" || room.Title == "Master Bedroom"; (room.At.Floor == 1) != upstairs {
			t.Errorf("%s is on floor %d", room.Title, room.At.Floor)
		}
	}
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if len(house.Villain.Needs) != 6 || house.Villain.Room != house.Rooms[7] || house.Start != house.Rooms[0] || house.Par != 17 {
		t.Errorf("the house is %+v", house)
	}
	if !house.Annex || !house.Haunted || !house.Deadly || house.Prize != atlas.Lantern {
		t.Errorf("the house is %+v", house)
	}
}

func TestKingdomMatchesTheRules(t *testing.T) {
	a := embedded(t)
	for square, room := range a.Rooms[:16] {
		if !room.OnGrid || room.Square != square || room.Number != 100+square || *room.At != (atlas.Coords{X: square % 4, Y: square / 4}) {
			t.Errorf("square %d is %+v", square, room)
		}
	}
	got := titles(a.Starts...) + "; " + titles(a.Rest, a.Refuge, a.Bank, a.Inscribed) + ";"
	for _, d := range a.Destinations {
		got += " " + d.Name + "=" + string(d.Room.ID)
	}
	for _, room := range a.Hazards {
		got += fmt.Sprint(" ", room.Square)
	}
	const want = "Village, Castle, Crossroads, Mill Pond; Village, Village, Village Church, Village Church; " +
		"barn=barn house=entrance-room church=village-church 0 2 3 8 11 12 13 14 15"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for _, words := range []reflect.Value{reflect.ValueOf(a.Words), reflect.ValueOf(a.Adventure("house").Words)} {
		for field, sentence := range words.Fields() {
			if sentence.IsZero() {
				t.Errorf("there are no words for %s", field.Name)
			}
		}
	}
}

func TestEveryExitLeadsBack(t *testing.T) {
	a := embedded(t)
	for room := range a.AllRooms() {
		if a.Room(room.ID) != room {
			t.Errorf("%s is not found by its id", room.Title)
		}
		for _, exit := range a.Exits(room) {
			// The solver vouches for the one-way exits of an adventure of its own.
			if back := a.Exit(exit.To, exit.Way.Opposite()); (back == nil || back.To != room) && (room.Adventure == nil || room.Adventure.Annex) {
				t.Errorf("%s from %s has no way back", exit.Way, room.Title)
			}
		}
	}
}

func TestTreasuresCannotBeMistaken(t *testing.T) {
	plain := regexp.MustCompile(`^[a-z]+( [a-z]+){0,2}$`)
	command := regexp.MustCompile(`^(an?|the|north|east|south|west|look|say|who|help|leave|again|quit|get|read|rest|map|top|bank|set|party)\b`)
	all := embedded(t).Treasures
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

// One who hears the picture in words would take any that it named for an answer.
func TestTheHoardsWordsNameNoTreasure(t *testing.T) {
	a := embedded(t)
	for _, word := range spell.Words(a.Barn.Hoard.Words) {
		for _, treasure := range a.Treasures {
			if slices.ContainsFunc(spell.Words(treasure.Name), func(part string) bool { return alike(word, part) }) {
				t.Errorf("%q could be taken for %q", word, treasure.Name)
			}
		}
	}
}

// alike is true of "coins" and "coin", and of "jewel" and "jewelled".
func alike(a, b string) bool {
	return a == b || min(len(a), len(b)) > 3 && (strings.HasPrefix(a, b) || strings.HasPrefix(b, a))
}

func sceneryNames(room *atlas.Room) (names []string) {
	for _, thing := range room.Things {
		names = append(names, thing.Names...)
	}
	for _, c := range room.Creatures {
		names = append(append(names, c.Name), c.Names...)
	}
	return names
}

func TestEachNameInARoomMeansOneThing(t *testing.T) {
	a := embedded(t)
	var itemWords []string
	for _, item := range a.Adventure("house").Items {
		itemWords = append(itemWords, spell.Words(item.Name+" "+strings.Join(item.Names, " "))...)
	}
	for room := range a.AllRooms() {
		seen := map[string]bool{}
		for _, name := range sceneryNames(room) {
			if seen[parse.Phrase(name)] {
				t.Errorf("%s has %q twice", room.Title, name)
			}
			seen[parse.Phrase(name)] = true
			for _, word := range spell.Words(name) {
				if room.Adventure == a.Adventure("house") && slices.ContainsFunc(itemWords, func(other string) bool { return alike(word, other) }) {
					t.Errorf("%q in %s could be taken for an item", name, room.Title)
				}
			}
		}
	}
}

// legendRooms are those of the kingdom and the haunted house.
func legendRooms(a *atlas.Atlas) []*atlas.Room {
	return slices.Concat(a.Rooms, a.Adventure("house").Rooms)
}

// An action comes before the game's own command. Only the kingdom's secrets may do more
// than say, or answer a gesture or a needed verb, and then only with its object.
func TestActionsOnlySayAndHideNoCommand(t *testing.T) {
	a := embedded(t)
	needed := regexp.MustCompile(`^(get|take|pick|drop|give|look|read|go|talk|rest|bank)\b`)
	for _, room := range legendRooms(a) {
		for _, action := range room.Actions {
			if rule := action.Rules[0]; len(action.Rules) > 1 || !reflect.DeepEqual(*rule, atlas.Rule{Say: rule.Say}) {
				if !room.OnGrid || needed.FindString(action.Phrase) == action.Phrase {
					t.Errorf("%q in %s does more than say", action.Phrase, room.Title)
				}
				continue
			}
			isSocial := slices.ContainsFunc(a.Socials, func(s atlas.Social) bool { return slices.Contains(s.Names, action.Phrase) })
			// To look under a thing is to search it, which leaves look as it was.
			isNeeded := needed.MatchString(action.Phrase) && !strings.HasPrefix(action.Phrase, "look under ")
			if isSocial || isNeeded || room == a.Barn.Room {
				t.Errorf("%q in %s hides a command", action.Phrase, room.Title)
			}
		}
	}
}

func pictures(a *atlas.Atlas) []*atlas.Picture {
	return []*atlas.Picture{a.Opening, a.Barn.Empty, a.Barn.Hoard, a.Barn.Trapped, a.Adventure("house").Villain.Picture, a.Story.Journal.Finale.Picture}
}

func TestArtAndVerseFitSmallWindows(t *testing.T) {
	a := embedded(t)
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
	a := embedded(t)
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
	for _, s := range a.Socials {
		prose = append(prose, s.You, s.Others, s.YouAt, s.Target, s.OthersAt)
	}
	addRules := func(rules []*atlas.Rule) {
		for _, rule := range rules {
			prose = append(prose, rule.Say, rule.Else)
		}
	}
	for _, room := range legendRooms(a) {
		triggers = append(triggers, room.Title)
		prose = append(append(prose, room.Description), room.Talk...)
		for _, thing := range room.Things {
			prose = append(prose, thing.Description)
			addRules(thing.Looking)
		}
		for _, c := range room.Creatures {
			prose = append(append(prose, c.Description), c.Talk...)
			addRules(c.Talking)
			for _, topic := range c.Topics {
				addRules(topic.Rules)
			}
		}
		for _, action := range room.Actions {
			addRules(action.Rules)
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

// BenchmarkEmbeddedWorld is most of a server's start.
func BenchmarkEmbeddedWorld(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		mustLoad(b, assets.FS)
	}
}
