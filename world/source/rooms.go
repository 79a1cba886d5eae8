package source

import (
	"math"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// side is the length of the grid, in squares.
const side = 4

// roomEntry is a room as its file gives it.
type roomEntry struct {
	*atlas.Room
	at   position
	keys []keyLine
	// id and number are as they are written, and zero if they are left out.
	id     string
	number int
	// targets run parallel to Room.Exits.
	targets []ref
}

type keyLine struct {
	key  string
	line int
}

// where returns the line of one of the room's keys, or else of the room.
func (e *roomEntry) where(key string) position {
	for _, given := range e.keys {
		if given.key == key {
			return position{e.at.file, given.line}
		}
	}
	return e.at
}

// readRoom adds a room to the draft that home chooses for it.
func (l *loader) readRoom(v value, f *form, area string, home func(*roomEntry) *draft) {
	before := l.errors
	fields := l.mapping(v, f)
	e := &roomEntry{at: v.at, id: l.name(fields.get("id")), Room: &atlas.Room{
		Title:       l.name(fields.written("title")),
		Area:        area,
		Description: l.text(fields.get("description")),
		Talk:        l.talk(fields.get("talk")),
		Picture:     l.namedPicture(fields.get("art")),
	}}
	if l.errors > before && (e.Title == "" || e.id == "" && fields.written("id").present()) {
		l.lostRoom = true
	}
	e.number, _ = l.integer(fields.get("number"), 1, math.MaxInt32)
	e.keys = make([]keyLine, len(fields))
	for i, f := range fields {
		e.keys[i] = keyLine{f.key, f.at.line}
	}
	d := home(e)
	l.readPlacement(e, fields.get("square"), fields.get("at"))
	l.readExits(d, e, fields.get("exits"))
	e.Items, e.Things = l.items(d, fields.get("items")), l.things(d, e.Room, fields.get("things"))
	e.Actions = l.commands(d, fields.get("actions"), "an action", actionForm, "", anyOutcome)
	e.Entering = l.rules(d, fields.get("entering"), onEntering)
	e.Lines, e.Hearing = l.rules(d, fields.get("lines"), onlyWords), l.rules(d, fields.get("hearing"), onlyWords)
	e.Gathers = l.boolean(fields.get("gathers"))
	l.readSecrets(d, e.Room, fields.get("secrets"))
	l.readCreatures(d, e, fields.get("creatures"))
	d.entries = append(d.entries, e)
}

func (l *loader) readPlacement(e *roomEntry, onGrid, at value) {
	if square, ok := l.integer(onGrid, 0, side*side-1); ok {
		e.Square, e.OnGrid = square, true
		e.At = &atlas.Coords{X: square % side, Y: square / side}
		if at.present() {
			l.report(at.at, `a room with "square" is already placed; remove "at"`)
		}
		return
	}
	l.lostRoom = l.lostRoom || onGrid.present()
	if at.isList() {
		l.reportShape(at, "written as "+atForm.example)
		return
	}
	fields := l.mapping(at, atForm)
	x, hasX := l.integer(fields.written("x"), -limit.Coordinate, limit.Coordinate)
	y, hasY := l.integer(fields.written("y"), -limit.Coordinate, limit.Coordinate)
	floor, _ := l.integer(fields.get("floor"), -limit.Coordinate, limit.Coordinate)
	if hasX && hasY {
		e.At = &atlas.Coords{X: x, Y: y, Floor: floor}
	}
}

func (l *loader) readExits(d *draft, e *roomEntry, exits value) {
	ways := l.mapping(exits, exitsForm)
	for _, way := range atlas.Directions {
		v := ways.written(way.String())
		if !v.present() {
			continue
		}
		exit := &atlas.Exit{Way: way}
		if v.isMapping() {
			fields := l.mapping(v, exitForm)
			l.readCondition(d, fields, &exit.Condition)
			exit.Else, exit.Description = l.text(fields.get("else")), l.text(fields.get("description"))
			exit.Hidden, exit.Door = l.boolean(fields.get("hidden")), l.door(fields.get("door"))
			v = fields.written("to")
		}
		e.Exits, e.targets = append(e.Exits, exit), append(e.targets, l.ref(v))
	}
}

// door reads a door's name. One that is only said to be there is a plain "door".
func (l *loader) door(v value) string {
	if yes, ok := truth(v); yes {
		return "door"
	} else if ok {
		return ""
	}
	return l.name(v)
}

func (l *loader) items(d *draft, v value) (items []*atlas.Item) {
	l.warnOfCommas(v)
	for _, entry := range l.entries(v, "an item") {
		item, name := &atlas.Item{}, entry
		if entry.isMapping() {
			fields := l.mapping(entry, itemForm)
			name, item.Names = fields.written("name"), lowered(l.refs(fields.get("names")))
			item.Description, item.Kept = l.text(fields.get("description")), l.boolean(fields.get("kept"))
			l.readCondition(d, fields, &item.Condition)
		} else if l.reportGlued(entry, itemForm) {
			continue
		}
		if item.Fact = (&atlas.Fact{Name: l.name(name), IsItem: true}); item.Name != "" {
			items, d.itemsAt[item] = append(items, item), entry.at
		}
	}
	return items
}
