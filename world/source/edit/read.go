package edit

import (
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// Read returns the outline of any file that is sound YAML, or else a SyntaxError.
func Read(text string) (Outline, error) {
	f, err := parseFile(text)
	if err != nil {
		return Outline{}, err
	}
	if len(f.rooms()) > limit.WorkRooms {
		return Outline{}, errTooManyRooms
	}
	return f.outline(), nil
}

func (f *file) outline() Outline {
	root, d, g := f.root(), f.directory(), f.glossary()
	o := Outline{
		Title: root.get("adventure").name(), By: authors(root), Intro: root.get("intro").prose(),
		Rooms: readAll(root, "rooms", d.readRoom), Items: readAll(root, "items", readItem), ItemNames: g.items, Flags: g.flags,
	}
	if start := root.get("start").name(); start != "" || len(o.Rooms) == 0 {
		o.Start = d.find(start)
	}
	if n := root.get("villain"); !n.is(null) {
		o.Villain = &Villain{
			Lines: root.entry("villain").Lines, Name: n.get("name").name(), Room: d.find(n.get("room").name()),
			Needs: n.get("needs").names(), Win: n.get("win").prose(), Lose: n.get("lose").prose(),
		}
	}
	if n := root.get("goal"); !n.is(null) {
		o.Goal = &Goal{Lines: root.entry("goal").Lines, Needs: n.get("needs").names(), Win: n.get("win").prose()}
	}
	layOut(o.Rooms, d.rooms)
	return o
}

// layOut places rooms as the loader does, which cannot itself load a file with mistakes.
func layOut(rooms []Room, entries []*entry) {
	bare := make([]*atlas.Room, len(rooms))
	for i := range rooms {
		bare[i] = &atlas.Room{Index: i}
		if at, ok := pin(entries[i].value.get("at")); ok {
			bare[i].At = &atlas.Coords{X: at.X, Y: at.Y, Floor: at.Floor}
		}
	}
	for i, room := range rooms {
		for _, exit := range room.Exits {
			if way, _ := atlas.ParseDirection(exit.Way); exit.To != Nowhere {
				bare[i].Exits = append(bare[i].Exits, &atlas.Exit{Way: way, To: bare[exit.To]})
			}
		}
	}
	atlas.LayOut(bare)
	for i, room := range bare {
		rooms[i].At = Square{room.At.X, room.At.Y, room.At.Floor}
	}
}

func readAll[T Room | Item | Thing | Creature | Rule](holder *node, key string, read func(*entry) T) []T {
	members := holder.entry(key).members()
	all := make([]T, len(members))
	for i, e := range members {
		all[i] = read(e)
	}
	return all
}

func (d *directory) readRoom(e *entry) Room {
	n := e.value
	room := Room{
		Lines: e.Lines, Title: titleOf(n), Description: n.get("description").prose(), Exits: []Exit{},
		Items: readAll(n, "items", readItem), Things: readAll(n, "things", readThing),
		Creatures: readAll(n, "creatures", d.readCreature), Actions: readAll(n, "actions", d.readRule),
	}
	for _, way := range atlas.Directions {
		if exit := exitOf(n, way); exit != nil {
			room.Exits = append(room.Exits, d.readExit(way, exit))
		}
	}
	return room
}

func (d *directory) readExit(way atlas.Direction, e *entry) Exit {
	n := e.value
	exit := Exit{
		Lines: e.Lines, Way: way.String(), Door: door(n), Needs: n.get("needs").names(), Unless: n.get("unless").names(),
		Else: n.get("else").prose(), Description: n.get("description").prose(),
	}
	if to := target(e); to != nil {
		exit.Target = to.value.name()
	}
	exit.To = d.find(exit.Target)
	exit.Hidden, _ = n.get("hidden").truth()
	return exit
}

func readItem(e *entry) Item {
	n := e.value
	return Item{
		Lines: e.Lines, Name: nameOf(n), Names: n.get("names").names(), Description: n.get("description").prose(),
		Needs: n.get("needs").names(), Unless: n.get("unless").names(),
	}
}

func readThing(e *entry) Thing {
	return Thing{Lines: e.Lines, Names: e.value.get("names", "name").names(), Description: e.value.get("description").prose()}
}

func (d *directory) readCreature(e *entry) Creature {
	n := e.value
	return Creature{
		Lines: e.Lines, Name: nameOf(n), Names: n.get("names").names(), Description: n.get("description").prose(),
		Talk: talk(n.get("talk")), Topics: readAll(n, "topics", d.readRule),
	}
}

func (d *directory) readRule(e *entry) Rule {
	n := e.value
	return Rule{
		Lines: e.Lines, Phrases: n.get("do", "about").names(), Needs: n.get("needs").names(), Unless: n.get("unless").names(),
		Say: n.get("say").prose(), Take: n.get("take").names(), Give: n.get("give").names(),
		Set: n.get("set").names(), Clear: n.get("clear").names(), Move: d.find(n.get("move").name()),
		Win: ending(n.get("win")), Lose: ending(n.get("lose")), Else: n.get("else").prose(),
	}
}

func authors(root *node) string { return strings.Join(root.get("by", "author").names(), ", ") }

// talk reads a text, or a list of paragraphs.
func talk(n *node) string {
	var texts []string
	for _, e := range (&entry{value: n}).members() {
		if text := e.value.prose(); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "\n\n")
}

// door reads the name of an exit's door. One that is only said to be there is a plain "door".
func door(exit *node) string {
	if yes, ok := exit.get("door").truth(); yes {
		return "door"
	} else if ok {
		return ""
	}
	return exit.get("door").name()
}

// ending reads a rule's "win" or "lose".
func ending(n *node) string {
	switch yes, ok := n.truth(); {
	case n == nil || ok && !yes:
		return ""
	case yes || n.prose() == "":
		return "true"
	}
	return n.prose()
}

// pin reads a room's "at".
func pin(n *node) (at Square, pinned bool) {
	number := func(key string) (int, bool) {
		i, err := strconv.Atoi(n.get(key).name())
		return i, err == nil && -limit.Coordinate <= i && i <= limit.Coordinate
	}
	x, hasX := number("x")
	y, hasY := number("y")
	if floor, ok := number("floor"); ok {
		at.Floor = floor
	}
	at.X, at.Y = x, y
	return at, hasX && hasY
}
