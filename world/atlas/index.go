package atlas

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"barnmud/world/record"
	"barnmud/world/spell"
)

// index finds things without a search.
type index struct {
	// byID holds every room. named has each by its id, and those of the areas and
	// annexes by title too, in lower case.
	byID  map[record.RoomID]*Room
	named map[string]*Room
	// exits holds all the exits of each room at either end of an entrance.
	exits     map[*Room][]*Exit
	items     map[string]*Item
	treasures map[string]*Treasure
	// things holds the names of both, as spell.Bare leaves them.
	things map[string]string
	// thingWords holds the last word of each, which says what it is.
	thingWords map[string]bool
}

// Index readies the look-ups. It is the last step in making an atlas, and changes
// nothing that another atlas may share.
func (a *Atlas) Index() {
	x := index{
		byID: map[record.RoomID]*Room{}, named: map[string]*Room{}, exits: map[*Room][]*Exit{},
		items: map[string]*Item{}, treasures: map[string]*Treasure{}, things: map[string]string{}, thingWords: map[string]bool{},
	}
	a.index = x
	for room := range a.AllRooms() {
		x.byID[room.ID] = room
	}
	// Of rooms with one title, the first is meant.
	for _, room := range slices.Backward(a.worldRooms()) {
		x.named[strings.ToLower(room.Title)] = room
	}
	for id, room := range x.byID {
		x.named[strings.ToLower(string(id))] = room
	}
	for _, item := range a.worldItems() {
		x.items[item.Name] = item
	}
	for _, treasure := range a.allTreasures() {
		x.treasures[treasure.Name] = treasure
	}
	for _, name := range slices.Backward(a.ThingNames()) {
		x.things[spell.Bare(name)] = name
		if words := spell.Words(name); len(words) > 0 {
			x.thingWords[words[len(words)-1]] = true
		}
	}
	for _, adventure := range a.Adventures {
		if e := adventure.Entrance; e != nil && a.Room(e.From) != nil {
			a.join(a.Room(e.From), e.Way, adventure.Start)
			a.join(adventure.Start, e.Way.Opposite(), a.Room(e.From))
		}
	}
}

// join adds an exit, unless there is one that way.
func (a *Atlas) join(from *Room, way Direction, to *Room) {
	if a.Exit(from, way) == nil {
		exits := append(slices.Clone(a.Exits(from)), &Exit{Way: way, To: to})
		slices.SortFunc(exits, func(x, y *Exit) int { return cmp.Compare(x.Way, y.Way) })
		a.index.exits[from] = exits
	}
}

// Exits returns all of a room's exits, with any into or out of an adventure.
func (a *Atlas) Exits(room *Room) []*Exit {
	if exits, joined := a.index.exits[room]; joined {
		return exits
	}
	return room.Exits
}

// Exit returns a room's exit one way, or nil.
func (a *Atlas) Exit(room *Room, way Direction) *Exit {
	for _, exit := range a.Exits(room) {
		if exit.Way == way {
			return exit
		}
	}
	return nil
}

// AllRooms yields the rooms of the areas, and then of each adventure.
func (a *Atlas) AllRooms() iter.Seq[*Room] {
	rooms := slices.Clone(a.Rooms)
	for _, adventure := range a.Adventures {
		rooms = append(rooms, adventure.Rooms...)
	}
	return slices.Values(rooms)
}

// RoomCount counts what AllRooms yields.
func (a *Atlas) RoomCount() int { return len(a.index.byID) }

// worldRooms and worldItems are those of the areas and the annexes.
func (a *Atlas) worldRooms() []*Room {
	rooms := slices.Clone(a.Rooms)
	for _, adventure := range a.Adventures {
		if adventure.Annex {
			rooms = append(rooms, adventure.Rooms...)
		}
	}
	return rooms
}

func (a *Atlas) worldItems() []*Item {
	items := slices.Clone(a.Story.Items)
	for _, adventure := range a.Adventures {
		if adventure.Annex {
			items = append(items, adventure.Items...)
		}
	}
	return items
}

// allTreasures adds the adventures' own prizes, which chance never brings.
func (a *Atlas) allTreasures() (all []*Treasure) {
	for i := range a.Treasures {
		all = append(all, &a.Treasures[i])
	}
	for _, adventure := range a.Adventures {
		if adventure.OwnPrize != nil {
			all = append(all, adventure.OwnPrize)
		}
	}
	return all
}

// Room returns the room with the given id, or nil.
func (a *Atlas) Room(id record.RoomID) *Room { return a.index.byID[id] }

// RoomNamed returns the room with an id, or the area's or annex's room with a title,
// in any letter case, or nil.
func (a *Atlas) RoomNamed(name string) *Room { return a.index.named[strings.ToLower(name)] }

// Adventure returns the adventure with exactly this name, or nil.
func (a *Atlas) Adventure(name string) *Adventure {
	i, found := slices.BinarySearchFunc(a.Adventures, name, func(x *Adventure, name string) int { return strings.Compare(x.Name, name) })
	if !found {
		return nil
	}
	return a.Adventures[i]
}

// Item returns the area's or annex's item with exactly this name, or nil.
func (a *Atlas) Item(name string) *Item { return a.index.items[name] }

// Treasure returns the treasure with exactly this name, or nil.
func (a *Atlas) Treasure(name string) *Treasure { return a.index.treasures[name] }

// ThingNamed returns the name of the Item or Treasure that typed spells out, or "".
func (a *Atlas) ThingNamed(typed string) string { return a.index.things[spell.Bare(typed)] }

// IsThingWord reports whether some Item or Treasure is called by a word, or by its
// singular: "eye" and "eyes" for a glass eye.
func (a *Atlas) IsThingWord(word string) bool {
	return a.index.thingWords[word] || a.index.thingWords[strings.TrimSuffix(word, "s")]
}

// Titles lists the titles that RoomNamed knows.
func (a *Atlas) Titles() (titles []string) {
	for _, room := range a.worldRooms() {
		titles = append(titles, room.Title)
	}
	return titles
}

// ThingNames lists every Item, and then every Treasure.
func (a *Atlas) ThingNames() (names []string) {
	for _, item := range a.worldItems() {
		names = append(names, item.Name)
	}
	for _, treasure := range a.allTreasures() {
		names = append(names, treasure.Name)
	}
	return names
}
