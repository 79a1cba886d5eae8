package source

import (
	"math"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/record"
)

const (
	// side is the length of the kingdom, in squares.
	side     = 4
	noSquare = -1
)

// roomEntry is a room as its file gives it, with the lines that later checks
// point at. It keeps no value, which would keep the room's whole syntax tree.
type roomEntry struct {
	*atlas.Room
	at     position
	keys   []keyLine
	square int
	// exits are indexed by Direction.
	exits [4]exit
	// itemsAt runs parallel to Room.Items.
	itemsAt []position
}

type keyLine struct {
	key  string
	line int
}

// exit is a way out as it is written, before the room it names is looked up.
type exit struct {
	// at is the zero position if the room has no such exit.
	at     position
	target string
	// meant is the room that a misspelt or missing exit most likely leads to.
	meant *atlas.Room
}

func (e exit) present() bool { return e.at != position{} }

// where returns the line of one of the room's keys, or else of the room.
func (d *roomEntry) where(key string) position {
	for _, given := range d.keys {
		if given.key == key {
			return position{d.at.file, given.line}
		}
	}
	return d.at
}

// loadAreas reads every area, and reports whether each yielded its rooms.
func (l *loader) loadAreas() bool {
	files := l.list(areasDir, ".yaml", ".yml")
	if len(files) == 0 {
		l.report(position{file: areasDir}, "must hold a .yaml file for each area")
		return false
	}
	whole := true
	for _, file := range files {
		whole = l.loadArea(file) && whole
	}
	return whole && l.stopped == nil
}

func (l *loader) loadArea(file string) bool {
	text, ok := l.read(file, limit.FileBytes, spaceInnerTabs)
	// A tab that read left is in an indent, and has been reported. Parsing
	// would only add a second, vaguer problem.
	if !ok || strings.Contains(text, "\t") {
		return false
	}
	mostRooms := limit.Rooms - len(l.entries)
	o := outlineOf(text, mostRooms)
	if len(o.rooms) > mostRooms {
		l.stopOverLimit(position{file: file}, limit.Spell(limit.Rooms)+" rooms")
		return false
	}
	frame := l.parse(o.frame(file), "an area")
	fields := l.mapping(frame, []string{"area", "rooms"}, nil)
	area := l.name(fields.get("area"))
	last := l.sequence(fields.get("rooms"), "a room")
	if last == nil {
		return false
	}
	for i := range len(o.rooms) - 1 {
		rooms := l.sequence(l.parse(o.room(file, i), `"rooms"`), "a room")
		if rooms == nil {
			return false
		}
		l.loadRooms(area, rooms)
	}
	l.reading = frame.piece
	l.loadRooms(area, last)
	return true
}

func (l *loader) loadRooms(area string, rooms []value) {
	for _, room := range rooms {
		if l.stopped == nil {
			l.loadRoom(area, room)
		}
	}
}

func (l *loader) loadRoom(area string, v value) {
	fields := l.mapping(v,
		[]string{"id", "number", "title", "description", "exits"},
		[]string{"square", "at", "items", "things", "talk", "art"})
	d := &roomEntry{at: v.at, square: noSquare, Room: &atlas.Room{
		ID:          record.RoomID(l.name(fields.get("id"))),
		Index:       len(l.entries),
		Title:       l.name(fields.get("title")),
		Area:        area,
		Description: l.text(fields.get("description")),
		Things:      l.things(fields.get("things")),
		Talk:        l.texts(fields.get("talk"), "a paragraph of talk"),
		Picture:     l.namedPicture(fields.get("art")),
	}}
	d.Number, _ = l.integer(fields.get("number"), 1, math.MaxInt32)
	d.keys = make([]keyLine, len(fields))
	for i, f := range fields {
		d.keys[i] = keyLine{f.key, f.at.line}
	}
	l.loadPlacement(d, fields.get("square"), fields.get("at"))
	l.loadExits(d, fields.get("exits"))
	l.loadItems(d, fields.get("items"))
	l.entries = append(l.entries, d)
	l.atlas.Rooms = append(l.atlas.Rooms, d.Room)
}

func (l *loader) loadPlacement(d *roomEntry, onGrid, at value) {
	if square, ok := l.integer(onGrid, 0, side*side-1); ok {
		d.square = square
		d.At = &atlas.Coords{X: square % side, Y: square / side}
		if at.present() {
			l.report(at.at, `a room with "square" is already placed; remove "at"`)
		}
		return
	}
	fields := l.mapping(at, []string{"x", "y"}, []string{"floor"})
	x, hasX := l.integer(fields.get("x"), -limit.Coordinate, limit.Coordinate)
	y, hasY := l.integer(fields.get("y"), -limit.Coordinate, limit.Coordinate)
	floor, _ := l.integer(fields.get("floor"), -limit.Coordinate, limit.Coordinate)
	if hasX && hasY {
		d.At = &atlas.Coords{X: x, Y: y, Floor: floor}
	}
}

func (l *loader) loadExits(d *roomEntry, exits value) {
	var names []string
	for _, dir := range atlas.Directions {
		names = append(names, dir.String())
	}
	fields := l.mapping(exits, nil, names)
	for _, dir := range atlas.Directions {
		v := fields.get(dir.String())
		d.exits[dir] = exit{at: v.at, target: l.name(v)}
	}
}

func (l *loader) loadItems(d *roomEntry, items value) {
	for _, entry := range l.sequence(items, "an item") {
		fields := l.mapping(entry, []string{"name", "description"}, nil)
		d.Items = append(d.Items, &atlas.Item{
			Name:        l.name(fields.get("name")),
			Description: l.text(fields.get("description")),
		})
		d.itemsAt = append(d.itemsAt, entry.at)
	}
}

func (l *loader) things(v value) []atlas.Thing {
	var things []atlas.Thing
	for _, entry := range l.sequence(v, "a thing") {
		fields := l.mapping(entry, []string{"names", "description"}, nil)
		thing := atlas.Thing{Description: l.text(fields.get("description"))}
		names := l.sequence(fields.get("names"), "a name")
		if names != nil && len(names) == 0 {
			l.report(fields.get("names").at, "a thing needs at least one name")
		}
		for _, name := range names {
			thing.Names = append(thing.Names, strings.ToLower(l.name(name)))
		}
		things = append(things, thing)
	}
	return things
}
