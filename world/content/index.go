package content

import (
	"slices"
	"strings"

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

func (a *Atlas) buildIndex() {
	a.index = index{map[string]*Room{}, map[string]*Item{}, map[string]*Treasure{}, map[string]string{}}
	for _, room := range a.Rooms {
		a.index.rooms[strings.ToLower(room.Title)], a.index.rooms[strings.ToLower(string(room.ID))] = room, room
		for _, item := range room.Items {
			a.index.items[item.Name] = item
		}
	}
	for i := range a.Treasures {
		a.index.treasures[a.Treasures[i].Name] = &a.Treasures[i]
	}
	for _, name := range slices.Backward(a.ThingNames()) {
		a.index.things[spell.Bare(name)] = name
	}
}

// RoomNamed returns the room with a title or id, in any letter case, or nil.
func (a *Atlas) RoomNamed(name string) *Room { return a.index.rooms[strings.ToLower(name)] }

// Item returns the item with exactly this name, or nil.
func (a *Atlas) Item(name string) *Item { return a.index.items[name] }

// Treasure returns the treasure with exactly this name, or nil.
func (a *Atlas) Treasure(name string) *Treasure { return a.index.treasures[name] }

// ThingNamed returns the name of the item or treasure that typed spells out, or "".
func (a *Atlas) ThingNamed(typed string) string { return a.index.things[spell.Bare(typed)] }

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
