package atlas

import (
	"slices"
	"strings"

	"barnmud/world/record"
	"barnmud/world/spell"
)

// index finds things by name without a search.
type index struct {
	// rooms are by title and by id, in lower case.
	rooms     map[string]*Room
	items     map[string]*Item
	treasures map[string]*Treasure
	// things holds the names of both, as spell.Bare leaves them.
	things map[string]string
}

// Index readies the look-ups. It is the last step in making an atlas.
func (a *Atlas) Index() {
	a.byID = make(map[record.RoomID]*Room, len(a.Rooms))
	a.byName = index{map[string]*Room{}, map[string]*Item{}, map[string]*Treasure{}, map[string]string{}}
	for _, room := range a.Rooms {
		a.byName.rooms[strings.ToLower(room.Title)], a.byName.rooms[strings.ToLower(string(room.ID))] = room, room
		a.byID[room.ID] = room
		for _, item := range room.Items {
			a.byName.items[item.Name] = item
		}
	}
	for i := range a.Treasures {
		a.byName.treasures[a.Treasures[i].Name] = &a.Treasures[i]
	}
	for _, name := range slices.Backward(a.ThingNames()) {
		a.byName.things[spell.Bare(name)] = name
	}
}

// RoomNamed returns the room with a title or id, in any letter case, or nil.
func (a *Atlas) RoomNamed(name string) *Room { return a.byName.rooms[strings.ToLower(name)] }

// Item returns the item with exactly this name, or nil.
func (a *Atlas) Item(name string) *Item { return a.byName.items[name] }

// Treasure returns the treasure with exactly this name, or nil.
func (a *Atlas) Treasure(name string) *Treasure { return a.byName.treasures[name] }

// ThingNamed returns the name of the item or treasure that typed spells out, or "".
func (a *Atlas) ThingNamed(typed string) string { return a.byName.things[spell.Bare(typed)] }

// Titles lists the title of every room.
func (a *Atlas) Titles() []string {
	titles := make([]string, len(a.Rooms))
	for i, room := range a.Rooms {
		titles[i] = room.Title
	}
	return titles
}

// ThingNames lists every item, and then every treasure.
func (a *Atlas) ThingNames() []string {
	var names []string
	for _, room := range a.Rooms {
		for _, item := range room.Items {
			names = append(names, item.Name)
		}
	}
	for _, treasure := range a.Treasures {
		names = append(names, treasure.Name)
	}
	return names
}
