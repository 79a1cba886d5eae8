package source

import (
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
)

// thingUse is where a thing says that it leads somewhere, or shows notices.
type thingUse struct {
	room *atlas.Room
	way  atlas.Direction
	at   position
}

func (l *loader) things(d *draft, room *atlas.Room, v value) (things []atlas.Thing) {
	for _, entry := range l.entries(v, "a thing") {
		fields := l.mapping(entry, thingForm)
		thing := atlas.Thing{
			Names: lowered(l.someRefs(fields.written("names"))), Description: l.text(fields.get("description")),
			Shows: l.showing(d, room, fields.get("shows")), Looking: l.rules(d, fields.get("looking"), d.inPassing()),
			Lines: l.rules(d, fields.get("lines"), onlyWords),
		}
		leads := fields.get("leads")
		if way, ok := l.direction(leads); ok {
			thing.Leads, d.leads = &way, append(d.leads, thingUse{room, way, leads.at})
		}
		things = append(things, thing)
	}
	return things
}

func (l *loader) showing(d *draft, room *atlas.Room, v value) atlas.Showing {
	word := l.name(v)
	switch shows := atlas.Showing(strings.ToLower(word)); {
	case shows == "":
	case shows == atlas.Notices && d.adventure != nil:
		l.report(v.at, `only a thing in an area can show notices; one in an adventure can have "shows: winners"`)
	case shows == atlas.Winners && d.adventure == nil:
		l.report(v.at, `only a thing in an adventure can show its winners; one in an area can have "shows: notices"`)
	case shows == atlas.Notices:
		d.noticeboards = append(d.noticeboards, thingUse{room: room, at: v.at})
		return shows
	case shows == atlas.Winners:
		return shows
	default:
		known := []string{string(atlas.Notices), string(atlas.Winners)}
		l.report(v.at, fmt.Sprintf("a thing can show notices or winners, but not %q%s", word, l.suggest(word, known)))
	}
	return ""
}

// placeNoticeboard comes after the barn is placed.
func (l *loader) placeNoticeboard(a *atlas.Atlas, d *draft) {
	for _, board := range d.noticeboards {
		switch first := d.noticeboards[0]; {
		case a.Barn != nil && board.room == a.Barn.Room:
			l.report(board.at, fmt.Sprintf("%q is the barn, where nobody could leave a notice; choose another room", board.room.Title))
		case board.room != first.room:
			l.report(board.at, fmt.Sprintf("notices are already shown at %s, and only one room can have them", l.onDisk(first.at)))
		default:
			a.Noticeboard = board.room
		}
	}
}

// checkLeads reports each thing that leads where its room has no exit. In an area that is
// only a warning, as the exit may be that of an adventure which the host has removed.
func (l *loader) checkLeads(d *draft, exits func(*atlas.Room) []*atlas.Exit) {
	for _, lead := range d.leads {
		text := fmt.Sprintf(`this leads %s, but %q has no exit %[1]s; add one, or remove "leads"`, lead.way, lead.room.Title)
		switch {
		case slices.ContainsFunc(exits(lead.room), func(exit *atlas.Exit) bool { return exit.Way == lead.way }):
		case d.adventure == nil:
			l.warn(kindOdd, lead.at, text)
		default:
			l.report(lead.at, text)
		}
	}
}
