package world

import (
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// place is what changes about a room.
type place struct {
	crowd
	floor record.Piles
	// floorSavedIn is the commit of the floor's latest change.
	floorSavedIn Commit
	scenery      *scenery
}

func (w *World) place(room *atlas.Room) *place { return &w.places[room.Index] }

// floorOf returns the treasure in a room, for a player to be told of.
func (w *World) floorOf(room *atlas.Room) record.Piles {
	w.reveal(w.place(room).floorSavedIn)
	return w.place(room).floor
}

func (pl *place) crowded() bool { return len(pl.players) > limit.Crowd }

// scenery is the part of a place's description that never changes. It is built
// once, as showing a place is most of what the server does.
type scenery struct{ title, description, exits msg.Message }

func newScenery(room *atlas.Room) *scenery {
	exits := newListing("Exits: ", len(atlas.Directions))
	for _, d := range atlas.Directions {
		if room.Exits[d] != nil {
			exits.add(msg.Span{Text: d.String(), Style: msg.Exit, Command: d.String()})
		}
	}
	return &scenery{msg.Text(msg.Title, room.Title), text(room.Description), exits.line()}
}

// showPlace describes where p stands, in the shape that clients' mappers read:
// the title first and the exits last.
func (w *World) showPlace(p *player) {
	here := w.place(p.room)
	if here.scenery == nil {
		here.scenery = newScenery(p.room)
	}
	w.say(p, here.scenery.title)
	w.say(p, here.scenery.description)
	w.warnOfHazards(p)
	w.showLying(p)
	w.showNeighbours(p)
	w.showHaunts(p)
	w.showCarried(p)
	w.say(p, here.scenery.exits)
	w.sendRoom(p)
}

// neighbours appends the names of the others in p's place who can be named, and
// says how many more there are.
func (w *World) neighbours(p *player, names []string) (named []string, more int) {
	here := w.place(p.room)
	most := len(here.players) - 1
	if here.crowded() {
		most = limit.Named
	}
	for _, other := range here.players {
		if len(names) == most {
			break
		}
		if other != p {
			w.reveal(other.namedIn)
			names = append(names, other.Name)
		}
	}
	return names, len(here.players) - 1 - len(names)
}

func (w *World) showNeighbours(p *player) {
	names, more := w.neighbours(p, make([]string, 0, limit.Crowd))
	l := newListing("Here: ", 1)
	if len(names) > 0 {
		l.add(span(msg.Name, strings.Join(names, ", ")))
	}
	l.more(more, "more")
	w.sayListing(p, l)
}
