package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

func (f *file) rooms() []*entry { return f.root().entry("rooms").members() }

// room returns the room with an index, as a mapping.
func (f *file) room(i int) (*node, error) {
	rooms := f.rooms()
	if i < 0 || i >= len(rooms) {
		return nil, errNoRoom
	}
	return rooms[i].asMapping("title"), nil
}

func titleOf(room *node) string { return cmp.Or(room.get("title").name(), room.name()) }

// directory finds rooms by name, as the loader does. All but byID are keyed in lower case.
type directory struct {
	rooms  []*entry
	titles []string
	// byTitle has Nowhere for a title that is repeated.
	byID, byFoldedID, byTitle, byDerivedID map[string]int
}

func (f *file) directory() *directory {
	d := &directory{f.rooms(), make([]string, len(f.rooms())), map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}}
	for i, e := range slices.Backward(d.rooms) {
		if id := e.value.get("id").name(); id != "" {
			d.byID[id], d.byFoldedID[strings.ToLower(id)] = i, i
		}
		d.titles[i] = titleOf(e.value)
		title := strings.ToLower(d.titles[i])
		if _, repeated := d.byTitle[title]; repeated {
			i = Nowhere
		}
		d.byTitle[title] = i
	}
	repeats := map[string]int{}
	for i, e := range d.rooms {
		if e.value.get("id").name() == "" {
			d.byDerivedID[d.freeID(slug(d.titles[i]), repeats)] = i
		}
	}
	return d
}

// freeID returns a stem, or the stem and a number, that is no room's id.
func (d *directory) freeID(stem string, repeats map[string]int) string {
	for id := stem; ; id = stem + "-" + strconv.Itoa(repeats[stem]+1) {
		_, written := d.byFoldedID[id]
		if _, derived := d.byDerivedID[id]; !written && !derived {
			return id
		}
		repeats[stem]++
	}
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

func slug(title string) string {
	words := strings.FieldsFunc(apostrophes.Replace(strings.ToLower(title)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	return cmp.Or(strings.Join(words, "-"), "room")
}

func (d *directory) find(name string) int {
	if i, ok := d.byID[name]; ok {
		return i
	}
	folded := strings.ToLower(name)
	titled, isTitle := d.byTitle[folded]
	identified, isID := d.byFoldedID[folded]
	derived, isDerived := d.byDerivedID[folded]
	switch {
	case name == "":
	case isID && (!isTitle || titled == Nowhere):
		return identified
	case isTitle:
		return titled
	case isDerived:
		return derived
	}
	return Nowhere
}

// nameOf returns a name that means a room. One that has none is given an id.
func (d *directory) nameOf(i int) *node {
	room := d.rooms[i].asMapping("title")
	for _, name := range []string{titleOf(room), room.get("id").name()} {
		if d.find(name) == i {
			return newName(name)
		}
	}
	id := d.freeID(slug(titleOf(room))+"-"+strconv.Itoa(i+1), map[string]int{})
	room.put(roomForm.order, newName(id), "id")
	d.byID[id], d.byFoldedID[id] = i, i
	return newName(id)
}

// target returns the entry that names the room to which an exit leads, or nil.
func target(exit *entry) *entry {
	if exit == nil || exit.value.parts() == nil {
		return exit
	}
	return exit.value.entry("to", "room")
}

func exitOf(room *node, way atlas.Direction) *entry { return room.get("exits").entry(way.String()) }

// leadsTo returns the room that lies one way from another.
func (d *directory) leadsTo(room *node, way atlas.Direction) int {
	if to := target(exitOf(room, way)); to != nil {
		return d.find(to.value.name())
	}
	return Nowhere
}

// mention is a place where the file names a room.
type mention struct {
	*entry
	// erase takes it out of the file. It is nil for the villain's room, and a wanderer's.
	erase func()
}

func (f *file) mentions() (all []mention) {
	note := func(e *entry, erase func()) {
		if e != nil {
			all = append(all, mention{e, erase})
		}
	}
	note(f.root().entry("start"), func() { f.root().drop("start") })
	note(f.root().get("villain").entry("room"), nil)
	for _, e := range f.rooms() {
		room := e.value
		for _, way := range atlas.Directions {
			note(target(exitOf(room, way)), func() { closeExit(room, way) })
		}
		room.each(func(n *node) {
			note(n.entry("move"), func() { n.drop("move") })
			for _, stop := range n.entry("wanders").members() {
				note(stop, nil)
			}
		})
	}
	return all
}

// rearrange makes a change to the rooms or their titles, after which every mention of a
// room still means that room. Those of a room that is gone are erased.
func (f *file) rearrange(change func()) {
	before, mentions := f.directory(), f.mentions()
	change()
	after, places := f.directory(), map[*entry]int{}
	for i, e := range after.rooms {
		places[e] = i
	}
	names, lost := map[int]string{}, map[*entry]bool{}
	for _, m := range mentions {
		name := m.value.name()
		was := before.find(name)
		if was == Nowhere {
			continue
		}
		switch at, stands := places[before.rooms[was]]; {
		case !stands && m.erase != nil:
			m.erase()
		case !stands:
			lost[m.entry] = true
		case after.find(name) != at, name == before.titles[was] && name != after.titles[at]:
			if names[at] == "" {
				names[at] = after.nameOf(at).text
			}
			m.value = newName(names[at])
		}
	}
	if len(lost) > 0 {
		f.eachRule(func(n *node) { n.pull("wanders", func(e *entry) bool { return lost[e] }) })
	}
}

// checkTitle refuses a title that another room has.
func (f *file) checkTitle(title string, self *node) error {
	if self != nil && strings.EqualFold(titleOf(self), fold(title)) {
		return nil
	}
	if _, taken := f.directory().byTitle[strings.ToLower(fold(title))]; taken {
		return Refusal(fmt.Sprintf("There is already a room called %s. Choose another title.", fold(title)))
	}
	return nil
}

// spareTitle returns a title for a room that is given none.
func (f *file) spareTitle() string {
	d := f.directory()
	for n := len(d.rooms) + 1; ; n++ {
		if _, taken := d.byTitle["room "+strconv.Itoa(n)]; !taken {
			return "Room " + strconv.Itoa(n)
		}
	}
}

func (f *file) addRoom(fields Fields) error {
	if len(f.rooms()) >= limit.WorkRooms {
		return errTooManyRooms
	}
	if fields.Title == nil || fold(*fields.Title) == "" {
		fields.Title = new(f.spareTitle())
	}
	e := &entry{value: &node{shape: mapping}}
	if err := cmp.Or(f.checkTitle(*fields.Title, nil), f.fill(e, roomForm, fields)); err != nil {
		return err
	}
	// A room that stands alone gets an entry of its own, by which rearrange can follow it.
	if lone := f.root().entry("rooms"); len(lone.members()) > 0 && !lone.value.is(list) {
		lone.value = newList(false, lone.value)
	}
	f.rearrange(func() { f.root().push(adventureForm.order, "rooms", e.value) })
	f.root().get("rooms").spaced = true
	return nil
}

func (f *file) setRoom(i int, fields Fields) error {
	room, err := f.room(i)
	if err != nil {
		return err
	}
	if fields.Title == nil {
		return f.fill(f.rooms()[i], roomForm, fields)
	}
	if err = f.checkTitle(*fields.Title, room); err == nil {
		f.rearrange(func() { err = f.fill(f.rooms()[i], roomForm, fields) })
	}
	return err
}

func (f *file) removeRoom(i int) error {
	room, err := f.room(i)
	switch {
	case err != nil:
		return err
	case len(f.rooms()) == 1:
		return Refusal("An adventure needs a room, and that is the only one.")
	case f.directory().find(f.root().get("villain").get("room").name()) == i:
		return Refusal(fmt.Sprintf("The villain is in %s. Move or remove the villain first.", titleOf(room)))
	}
	f.rearrange(func() { f.root().pull("rooms", func(e *entry) bool { return e.value == room }) })
	return nil
}
