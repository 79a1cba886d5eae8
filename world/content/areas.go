package content

import (
	"math"
	"strings"
)

const (
	// side is the length of the kingdom, in squares.
	side     = 4
	noSquare = -1
	// maxCoord keeps a slip of the finger from stretching a map for miles.
	maxCoord = 10_000
)

// draft is a room as its file gives it, with the lines that later checks
// point at.
type draft struct {
	*Room
	at     position
	fields mapping
	square int
	// exits are indexed by Direction.
	exits [4]exit
	// itemsAt runs parallel to Room.Items.
	itemsAt []position
}

// exit is a way out as it is written, before the room it names is looked up.
type exit struct {
	value
	target string
	// meant is the room that a misspelt or missing exit most likely leads to.
	meant *Room
}

// where returns the line of one of the room's keys, or else of the room.
func (d *draft) where(key string) position {
	if v := d.fields.get(key); v.present() {
		return v.at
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
		fields := l.mapping(l.parse(file), []string{"area", "rooms"}, nil)
		area := l.text(fields.get("area"))
		rooms := l.sequence(fields.get("rooms"), "a room")
		whole = whole && rooms != nil
		for _, room := range rooms {
			l.loadRoom(area, room)
		}
	}
	return whole
}

func (l *loader) loadRoom(area string, v value) {
	fields := l.mapping(v,
		[]string{"id", "number", "title", "description", "exits"},
		[]string{"square", "at", "items", "things", "talk", "art"})
	d := &draft{at: v.at, fields: fields, square: noSquare, Room: &Room{
		ID:          RoomID(l.text(fields.get("id"))),
		Index:       len(l.drafts),
		Title:       l.text(fields.get("title")),
		Area:        area,
		Description: l.text(fields.get("description")),
		Things:      l.things(fields.get("things")),
		Talk:        l.texts(fields.get("talk"), "a paragraph of talk"),
		Picture:     l.namedPicture(fields.get("art")),
	}}
	d.Number, _ = l.integer(fields.get("number"), 1, math.MaxInt32)
	l.loadPlacement(d)
	l.loadExits(d)
	l.loadItems(d)
	l.drafts = append(l.drafts, d)
	l.atlas.Rooms = append(l.atlas.Rooms, d.Room)
}

func (l *loader) loadPlacement(d *draft) {
	at := d.fields.get("at")
	if square, ok := l.integer(d.fields.get("square"), 0, side*side-1); ok {
		d.square = square
		d.At = &Coords{X: square % side, Y: square / side}
		if at.present() {
			l.report(at.at, `a room with "square" is already placed; remove "at"`)
		}
		return
	}
	fields := l.mapping(at, []string{"x", "y"}, []string{"floor"})
	x, hasX := l.integer(fields.get("x"), -maxCoord, maxCoord)
	y, hasY := l.integer(fields.get("y"), -maxCoord, maxCoord)
	floor, _ := l.integer(fields.get("floor"), -maxCoord, maxCoord)
	if hasX && hasY {
		d.At = &Coords{X: x, Y: y, Floor: floor}
	}
}

func (l *loader) loadExits(d *draft) {
	var names []string
	for _, dir := range Directions {
		names = append(names, dir.String())
	}
	fields := l.mapping(d.fields.get("exits"), nil, names)
	for _, dir := range Directions {
		v := fields.get(dir.String())
		d.exits[dir] = exit{value: v, target: l.text(v)}
	}
}

func (l *loader) loadItems(d *draft) {
	for _, entry := range l.sequence(d.fields.get("items"), "an item") {
		fields := l.mapping(entry, []string{"name", "description"}, nil)
		d.Items = append(d.Items, &Item{
			Name:        l.text(fields.get("name")),
			Description: l.text(fields.get("description")),
		})
		d.itemsAt = append(d.itemsAt, entry.at)
	}
}

func (l *loader) things(v value) []Thing {
	var things []Thing
	for _, entry := range l.sequence(v, "a thing") {
		fields := l.mapping(entry, []string{"names", "description"}, nil)
		thing := Thing{Description: l.text(fields.get("description"))}
		names := l.sequence(fields.get("names"), "a name")
		if names != nil && len(names) == 0 {
			l.report(fields.get("names").at, "a thing needs at least one name")
		}
		for _, name := range names {
			thing.Names = append(thing.Names, strings.ToLower(l.text(name)))
		}
		things = append(things, thing)
	}
	return things
}
