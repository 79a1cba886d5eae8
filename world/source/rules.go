package source

import (
	"fmt"
	"slices"

	"barnmud/world/atlas"
)

// The titles that the game's rules name more than once.
const (
	church          = "Village Church"
	darkWood        = "Dark Wood"
	village         = "Village"
	ironGate        = "Iron Gate"
	barn            = "The Old Empty Barn"
	entrance        = "Entrance Room"
	hallway         = "Hallway"
	conservatory    = "Conservatory"
	garage          = "Garage"
	upstairsHallway = "Upstairs Hallway"
	masterBedroom   = "Master Bedroom"
	livingRoom      = "Living Room"
	basement        = "Basement"
)

// fixedSquares are the titles that the rules give to squares. The blanks are
// for the world's author to fill.
var fixedSquares = [side * side]string{
	1: church, 4: darkWood, 5: village, 6: "Castle", 7: ironGate, 9: "Crossroads", 10: "Mill Pond",
}

// fixedRoom is a room off the grid that has these exits and no others.
type fixedRoom struct {
	title string
	exits [4]string
	item  string
}

var fixedBarn = fixedRoom{title: barn, exits: [4]string{atlas.East: darkWood}}

var fixedHouse = []fixedRoom{
	{entrance, [4]string{atlas.East: hallway, atlas.West: ironGate}, ""},
	{hallway, [4]string{atlas.North: upstairsHallway, atlas.East: conservatory, atlas.South: livingRoom, atlas.West: entrance}, "Iron Greaves"},
	{conservatory, [4]string{atlas.North: garage, atlas.West: hallway}, "Spiked Iron Platebody"},
	{garage, [4]string{atlas.South: conservatory}, "Iron Cuisse"},
	{upstairsHallway, [4]string{atlas.East: masterBedroom, atlas.South: hallway}, "Spiked Shield"},
	{masterBedroom, [4]string{atlas.West: upstairsHallway}, "Flaming Sword"},
	{livingRoom, [4]string{atlas.North: hallway, atlas.East: basement}, "Iron Full Helm"},
	{basement, [4]string{atlas.West: livingRoom}, ""},
}

// checkRules checks that the world has all that the game acts on, and notes
// those places and items in the atlas. New rooms may hang off the edge of the
// kingdom.
func (l *loader) checkRules() {
	a := l.atlas
	l.checkSquares()
	l.checkGrid()
	l.requireExit(l.byTitle[darkWood], atlas.West, l.titled(barn))
	l.requireExit(l.byTitle[ironGate], atlas.East, l.titled(entrance))
	a.Church, a.DarkWood, a.Village = l.titled(church), l.titled(darkWood), l.titled(village)
	a.Entrance, a.LivingRoom, a.Basement = l.titled(entrance), l.titled(livingRoom), l.titled(basement)
	a.Barn = l.titled(barn)
	l.requireFixedRoom(fixedBarn)
	for _, fixed := range fixedHouse {
		d := l.requireFixedRoom(fixed)
		if d == nil {
			continue
		}
		d.InHouse = true
		a.House = append(a.House, d.Room)
		if fixed.item != "" {
			a.Armour = append(a.Armour, l.requireItem(d, fixed.item))
		}
	}
	if a.Village != nil && len(a.Village.Talk) == 0 {
		l.report(l.byTitle[village].at, fmt.Sprintf(`%q needs "talk" that gives away the barn's odds`, village))
	}
	l.checkBackDoors()
}

func (l *loader) checkSquares() {
	for square, room := range l.atlas.Squares {
		switch want := fixedSquares[square]; {
		case room == nil:
			l.report(position{file: areasDir}, fmt.Sprintf(`no room has "square: %d"`, square))
		case want != "" && room.Title != want && room.Title != "":
			l.report(l.entries[room.Index].where("title"), fmt.Sprintf("square %d must have the title %q", square, want))
		}
	}
}

// checkGrid checks that each square and its neighbours lead to one another.
func (l *loader) checkGrid() {
	squares := l.atlas.Squares
	join := func(from *atlas.Room, dir atlas.Direction, to *atlas.Room) {
		if from != nil && to != nil {
			l.requireExit(l.entries[from.Index], dir, to)
			l.requireExit(l.entries[to.Index], dir.Opposite(), from)
		}
	}
	for square, room := range squares {
		if square%side < side-1 {
			join(room, atlas.East, squares[square+1])
		}
		if square+side < len(squares) {
			join(room, atlas.South, squares[square+side])
		}
	}
}

func (l *loader) requireFixedRoom(fixed fixedRoom) *roomEntry {
	d := l.byTitle[fixed.title]
	if d == nil {
		l.report(position{file: areasDir}, fmt.Sprintf("the game needs a room with the title %q", fixed.title))
		return nil
	}
	if d.square != noSquare {
		l.report(d.where("square"), fmt.Sprintf("%q lies off the grid, and cannot be a square", d.Title))
	}
	for _, dir := range atlas.Directions {
		if want := fixed.exits[dir]; want != "" {
			l.requireExit(d, dir, l.titled(want))
		} else if d.Exits[dir] != nil {
			l.report(d.exits[dir].at, fmt.Sprintf("%q must have no exit %s", d.Title, dir))
		}
	}
	return d
}

// requireExit is silent about a missing room or an exit that names no room,
// since each of those is reported elsewhere.
func (l *loader) requireExit(from *roomEntry, dir atlas.Direction, to *atlas.Room) {
	if from == nil || to == nil {
		return
	}
	if way := from.exits[dir]; !way.present() {
		from.exits[dir].meant = to
		l.report(from.where("exits"), fmt.Sprintf("%q needs an exit %s to %q", from.Title, dir, to.Title))
	} else if got := from.Exits[dir]; got != nil && got != to {
		l.report(way.at, fmt.Sprintf("%s from %q must lead to %q", dir, from.Title, to.Title))
	}
}

func (l *loader) requireItem(d *roomEntry, name string) *atlas.Item {
	i := slices.IndexFunc(d.Items, func(item *atlas.Item) bool { return item.Name == name })
	if i < 0 {
		l.report(d.where("items"), fmt.Sprintf("%q must hold the item %q", d.Title, name))
		return nil
	}
	return d.Items[i]
}

// checkBackDoors refuses new ways into the barn and the house: a visit and a
// run each begin at the one door.
func (l *loader) checkBackDoors() {
	enclosed := func(room *atlas.Room) bool { return room != nil && (room.InHouse || room == l.atlas.Barn) }
	for _, d := range l.entries {
		if enclosed(d.Room) {
			continue
		}
		for _, dir := range atlas.Directions {
			frontDoor := d.Title == darkWood && dir == atlas.West || d.Title == ironGate && dir == atlas.East
			if to := d.Exits[dir]; enclosed(to) && !frontDoor {
				l.report(d.exits[dir].at, fmt.Sprintf("%q cannot be entered from here", to.Title))
			}
		}
	}
}
