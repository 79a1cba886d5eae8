package source

import (
	"fmt"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/record"
)

// claims remembers who first used each key that must be unique.
type claims[K comparable] map[K]position

// claim takes key for the value at a position, and reports if it was taken.
// The zero key stands for a value whose absence has been reported already.
func (c claims[K]) claim(l *loader, key K, at position, what string) bool {
	var absent K
	if key == absent {
		return false
	}
	if first, taken := c[key]; taken {
		l.report(at, fmt.Sprintf("%s is already used at %s", what, l.onDisk(first)))
		return false
	}
	c[key] = at
	return true
}

// spot is a place on the map of an area.
type spot struct {
	area string
	atlas.Coords
}

// indexRooms files each room under its id, title and square, and checks that
// nothing which identifies a room or an item is used twice.
func (l *loader) indexRooms() {
	ids, numbers, spots := claims[record.RoomID]{}, claims[int]{}, claims[spot]{}
	titles, items := claims[string]{}, claims[string]{}
	for _, d := range l.entries {
		if ids.claim(l, d.ID, d.where("id"), fmt.Sprintf("the id %q", d.ID)) {
			l.byID[d.ID] = d.Room
		}
		if titles.claim(l, strings.ToLower(d.Title), d.where("title"), fmt.Sprintf("the title %q", d.Title)) {
			l.byTitle[d.Title] = d
			l.byLowerTitle[strings.ToLower(d.Title)] = d.Room
		}
		numbers.claim(l, d.Number, d.where("number"), fmt.Sprintf("the number %d", d.Number))
		for i, item := range d.Items {
			items.claim(l, strings.ToLower(item.Name), d.itemsAt[i], fmt.Sprintf("the item %q", item.Name))
		}
		if d.square != noSquare {
			l.indexSquare(d)
		}
	}
	// Squares go first, so that a clash is blamed on the room laid over one.
	for _, room := range l.atlas.Squares {
		if room != nil {
			spots[spot{room.Area, *room.At}] = l.entries[room.Index].where("square")
		}
	}
	for _, d := range l.entries {
		if d.At != nil && d.square == noSquare {
			spots.claim(l, spot{d.Area, *d.At}, d.where("at"), "this place on the map")
		}
	}
}

func (l *loader) indexSquare(d *roomEntry) {
	if first := l.atlas.Squares[d.square]; first != nil {
		l.report(d.where("square"), fmt.Sprintf("square %d is already %q", d.square, first.Title))
		return
	}
	l.atlas.Squares[d.square] = d.Room
}

// linkExits points each exit at the room it names, by id or by title.
func (l *loader) linkExits() {
	var names []string
	for _, d := range l.entries {
		names = append(names, d.Title)
	}
	for _, d := range l.entries {
		names = append(names, string(d.ID))
	}
	for _, d := range l.entries {
		for dir, way := range d.exits {
			if way.target == "" {
				continue
			}
			if d.Exits[dir] = l.findRoom(way.target); d.Exits[dir] == nil {
				meant := l.nearest(way.target, names)
				l.report(way.at, fmt.Sprintf("there is no room %q%s", way.target, didYouMean(meant)))
				d.exits[dir].meant = l.findRoom(meant)
			}
		}
	}
}

func (l *loader) findRoom(name string) *atlas.Room {
	if room := l.byID[record.RoomID(name)]; room != nil {
		return room
	}
	return l.byLowerTitle[strings.ToLower(name)]
}

// titled returns the room with the given title, or nil.
func (l *loader) titled(title string) *atlas.Room {
	if d := l.byTitle[title]; d != nil {
		return d.Room
	}
	return nil
}
