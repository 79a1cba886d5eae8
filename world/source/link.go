package source

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"barnmud/world/atlas"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// claims remembers who first used each key that must be unique.
type claims[K comparable] map[K]position

// claim takes key for the value at a position, and reports if it was taken.
// The zero key stands for a value that is left out.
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

// directory finds a draft's rooms by name. All but byID are keyed in lower case.
type directory struct {
	// byID and byFoldedID have the ids that are written, and byOther those that follow
	// from titles, and the squares.
	byID, byFoldedID, byOther map[string]*roomEntry
	byTitle                   map[string][]*roomEntry
	// byLocalTitle has nil for a title that its file repeats.
	byLocalTitle map[localTitle]*roomEntry
	// names are the titles and ids, to suggest from.
	names []string
}

type localTitle struct{ file, title string }

type roomUse struct {
	ref
	into **atlas.Room
}

func (d *draft) useRoom(r ref, into **atlas.Room) { d.roomUses = append(d.roomUses, roomUse{r, into}) }

// indexRooms gives each room its id, and checks that nothing which identifies a room
// is used twice.
func (l *loader) indexRooms(d *draft) {
	l.reading = nil
	d.directory = directory{
		byID: map[string]*roomEntry{}, byFoldedID: map[string]*roomEntry{}, byOther: map[string]*roomEntry{},
		byTitle: map[string][]*roomEntry{}, byLocalTitle: map[localTitle]*roomEntry{},
	}
	ids, numbers, squares := claims[string]{}, claims[int]{}, claims[string]{}
	for i, e := range d.entries {
		e.Index, e.Adventure, e.ID = i, d.adventure, record.RoomID(e.id)
		if ids.claim(l, e.id, e.where("id"), "the id "+strconv.Quote(e.id)) {
			folded := strings.ToLower(e.id)
			d.byID[e.id], d.byFoldedID[folded] = e, cmp.Or(d.byFoldedID[folded], e)
		} else if e.id != "" {
			l.lostRoom = true
		}
		numbers.claim(l, e.number, e.where("number"), "the number "+strconv.Itoa(e.number))
		if square := "square " + strconv.Itoa(e.Square); e.OnGrid && squares.claim(l, square, e.where("square"), square) {
			d.byOther[square] = e
		} else if e.OnGrid {
			l.lostRoom = true
		}
		local := localTitle{e.at.file, strings.ToLower(e.Title)}
		d.byTitle[local.title], d.names = append(d.byTitle[local.title], e), append(d.names, e.Title)
		if _, repeated := d.byLocalTitle[local]; repeated {
			d.byLocalTitle[local] = nil
		} else {
			d.byLocalTitle[local] = e
		}
	}
	d.deriveIDs()
	l.warnOfOverlaps(d)
}

// warnOfOverlaps names each room that is put where another of its area is.
func (l *loader) warnOfOverlaps(d *draft) {
	type spot struct {
		area string
		atlas.Coords
	}
	taken := map[spot]*roomEntry{}
	// Squares go first, so that a clash is blamed on the room laid over one.
	for _, onGrid := range []bool{true, false} {
		for _, e := range d.entries {
			if e.At == nil || e.OnGrid != onGrid {
				continue
			}
			if first := taken[spot{e.Area, *e.At}]; first == nil {
				taken[spot{e.Area, *e.At}] = e
			} else if !onGrid {
				l.warn(kindOdd, e.where("at"), fmt.Sprintf(`this place on the map is already used at %s; remove "at" to have one found`, l.onDisk(first.at)))
			}
		}
	}
}

// deriveIDs makes an id of the title of each room that has none.
func (d *draft) deriveIDs() {
	repeats := map[string]int{}
	for _, e := range d.entries {
		if e.id != "" {
			d.names = append(d.names, e.id)
			continue
		}
		stem := cmp.Or(slug(e.Title), "room")
		id := stem
		for d.byFoldedID[id] != nil || d.byOther[id] != nil {
			repeats[stem]++
			id = stem + "-" + strconv.Itoa(repeats[stem]+1)
		}
		e.ID, d.byOther[id] = record.RoomID(id), e
	}
}

// slug joins the words of a title with hyphens, in lower case.
func slug(title string) string {
	title = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(title))
	return strings.Join(strings.FieldsFunc(title, func(r rune) bool { return !isLetter(r) }), "-")
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// find returns the room that a name means. If it could mean several, it returns those.
func (d *draft) find(r ref) (room *roomEntry, several []*roomEntry) {
	folded := strings.ToLower(r.name)
	titled := d.byTitle[folded]
	if len(titled) == 1 {
		room = titled[0]
	}
	room = cmp.Or(d.byID[r.name], room, d.byLocalTitle[localTitle{r.at.file, folded}], d.byFoldedID[folded])
	if room == nil && len(titled) > 1 {
		return nil, titled
	}
	return cmp.Or(room, d.byOther[folded]), nil
}

// room returns the room that a name means, or reports that there is none. A name that
// is wrong in many places is reported at the first.
func (l *loader) room(d *draft, r ref) *atlas.Room {
	if !r.given() {
		return nil
	}
	e, several := d.find(r)
	switch {
	case e != nil:
		return e.Room
	case l.lostRoom || !l.firstTime("room "+strings.ToLower(r.name)):
	case several != nil:
		l.reportAs(kindUnknownName, r.at, fmt.Sprintf(`%q could be the room at %s or the one at %s; give each an id, such as "id: %s-1", and use that here`,
			r.name, l.onDisk(several[0].at), l.onDisk(several[1].at), cmp.Or(slug(r.name), "room")))
	default:
		meant := l.nearest(r.name, d.names)
		if first, rest, _ := strings.Cut(strings.ToLower(r.name), " "); meant == "" && spell.IsArticle(first) && d.byTitle[rest] != nil {
			meant = d.byTitle[rest][0].Title
		}
		l.reportAs(kindUnknownName, r.at, fmt.Sprintf("there is no room %q%s", r.name,
			cmp.Or(didYouMean(meant), "; type the title of a room here, or add a room with this title")))
	}
	return nil
}

func (l *loader) linkRooms(d *draft) {
	for _, e := range d.entries {
		for i, exit := range e.Exits {
			exit.To = l.room(d, e.targets[i])
		}
	}
	for _, use := range d.roomUses {
		*use.into = l.room(d, use.ref)
	}
	l.linkCues(d)
	for _, w := range d.wanderers {
		// Its topics are checked in every room that it visits.
		if !l.spendTokens(w.round[0].at, len(w.round)*len(w.Topics)) {
			return
		}
		visited := map[*atlas.Room]bool{w.home: true}
		for _, r := range w.round {
			if room := l.room(d, r); room != nil {
				if w.Wanders = append(w.Wanders, room); !visited[room] {
					room.Creatures, visited[room] = append(room.Creatures, w.Creature), true
				}
			}
		}
		if !slices.Contains(w.Wanders, w.home) {
			w.Wanders = slices.Insert(w.Wanders, 0, w.home)
		}
	}
}
