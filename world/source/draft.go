package source

import (
	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// draft is the rooms and names of one adventure, or of all the areas, with the lines
// that later checks point at. It keeps no value, which would keep a whole syntax tree.
type draft struct {
	entries []*roomEntry
	story   *atlas.Story
	// adventure is nil for the areas.
	adventure *atlas.Adventure
	plot      plot

	// loose are the items that lie nowhere.
	loose []*atlas.Item
	// factUses, roomUses, speeches and wanderers wait for every name to be known.
	factUses  []factUse
	roomUses  []roomUse
	speeches  []speechUse
	wanderers []wanderer
	secrets   []secretEntry
	directory
	// leads and noticeboards wait for the world's other parts.
	leads, noticeboards []thingUse

	// kept are the phrases of a work that can never be reached.
	kept []keptPhrase

	itemsAt    map[*atlas.Item]position
	rulesAt    map[*atlas.Rule]position
	commandsAt map[*atlas.Command]position
}

func newDraft(adventure *atlas.Adventure) *draft {
	d := &draft{
		adventure: adventure, story: &atlas.Story{}, itemsAt: map[*atlas.Item]position{},
		rulesAt: map[*atlas.Rule]position{}, commandsAt: map[*atlas.Command]position{},
	}
	if adventure != nil {
		d.story = &adventure.Story
	}
	return d
}

func (d *draft) rooms() []*atlas.Room {
	rooms := make([]*atlas.Room, len(d.entries))
	for i, e := range d.entries {
		rooms[i] = e.Room
	}
	return rooms
}

// readRooms reads a file that has a list of rooms. It gives head the other keys, and
// then room each room. It reports whether the whole file could be parsed.
func (l *loader) readRooms(file, text, label string, f *form, head func(mapping), room func(value)) bool {
	l.derailed, l.reading = false, nil
	if l.reportFence(file, text) {
		return false
	}
	mostRooms := l.most.rooms - l.rooms
	o := outlineOf(text, mostRooms)
	if len(o.rooms) > mostRooms {
		l.stopOverLimit(position{file: file}, limit.Spell(l.most.rooms)+" rooms")
		return false
	}
	frame := l.parse(o.frame(file), label)
	if l.reportWrongFolder(frame, f) {
		return false
	}
	fields := l.mapping(frame, f)
	head(fields)
	last := fields.written("rooms")
	if last.present() && !last.isList() {
		l.reportShape(last, `a list, in which each room starts with a dash: "- title: Kitchen"`)
	}
	whole := last.isList()
	each := func(list value) {
		for _, v := range l.entries(list, "a room") {
			if l.rooms++; l.stopped == nil {
				room(v)
			}
		}
	}
	for i := 0; i < len(o.rooms)-1 && !l.derailed && l.stopped == nil; i++ {
		list := l.parse(o.room(file, i), `"rooms"`)
		whole = whole && list.present()
		each(list)
	}
	if l.reading = frame.piece; last.isList() && !l.derailed {
		each(last)
	}
	return whole && l.stopped == nil
}

func (l *loader) reportWrongFolder(frame value, f *form) bool {
	if !frame.isMapping() {
		return false
	}
	keys := l.pairs(frame, "")
	area, adventure := keys.written("area"), keys.written("adventure")
	switch {
	case f == areaForm && adventure.present() && !area.present():
		l.report(adventure.at, "this is an adventure; move its file into the folder "+adventuresDir)
	case f == adventureForm && area.present() && !adventure.present():
		l.report(area.at, `this is an area, which is checked with its world's folder; to make it an adventure, type "adventure:" in place of "area:"`)
	default:
		return false
	}
	return true
}

// link looks up every name of a draft whose rooms are indexed.
func (l *loader) link(d *draft) {
	l.reading = nil
	l.linkRooms(d)
	l.linkFacts(d)
	l.linkSecrets(d)
	for _, e := range d.entries {
		l.checkPhrases(d, e)
	}
	d.factUses, d.roomUses, d.speeches, d.wanderers = nil, nil, nil, nil
	if !l.failed() {
		atlas.LayOut(d.rooms())
	}
}
