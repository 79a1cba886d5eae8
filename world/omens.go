package world

import (
	"cmp"
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// danger is a danger that settles on a square for a day.
type danger struct{ warning, harm string }

var hazards = [...]danger{
	{"black dogs are baying", "Black dogs come out of the dusk, and one of them gets its teeth in."},
	{"a grey fog lies waiting", "The fog closes over you, and breathes in while you breathe out."},
	{"corpse-lights are dancing", "You follow a corpse-light one step too far, and the ground gives way."},
}

const findsPerDay = 2

// outerSquares are the nine that may hold a hazard or a find.
var outerSquares = [...]int{0, 2, 3, 8, 11, 12, 13, 14, 15}

// omens are one day's hazards and finds. They follow from the date alone, so a
// restart does not move them.
type omens struct {
	day     record.Day
	atlas   *atlas.Atlas
	hazards []*atlas.Room // in step with the table of hazards
	finds   []*atlas.Room
}

func (w *World) omens() *omens {
	if w.todaysOmens.day != w.today() || w.todaysOmens.atlas != w.atlas {
		w.todaysOmens = castOmens(w.atlas, w.today())
	}
	return &w.todaysOmens
}

func castOmens(a *atlas.Atlas, day record.Day) omens {
	o := omens{day: day, atlas: a}
	squares := outerSquares
	slices.SortFunc(squares[:], func(x, y int) int {
		// A square that leads to a builder's own rooms is the last to be chosen.
		return cmp.Or(cmp.Compare(waysOffGrid(a, x), waysOffGrid(a, y)),
			cmp.Compare(scatter(uint64(x), uint64(day)), scatter(uint64(y), uint64(day))))
	})
	for _, square := range squares {
		room := a.Squares[square]
		if with := append(o.hazards, room); len(with) <= len(hazards) && cutsNothingOff(a, with) { //nolint:gocritic // a trial
			o.hazards = with
		} else if len(o.finds) < findsPerDay {
			o.finds = append(o.finds, room)
		}
	}
	return o
}

func waysOffGrid(a *atlas.Atlas, square int) (ways int) {
	for _, to := range a.Squares[square].Exits {
		if to != nil && !slices.Contains(a.Squares[:], to) {
			ways++
		}
	}
	return ways
}

// cutsNothingOff reports whether every square can be reached from the Village
// without passing through a hazard.
func cutsNothingOff(a *atlas.Atlas, hazardous []*atlas.Room) bool {
	reached := []*atlas.Room{a.Village}
	for i := 0; i < len(reached); i++ {
		for _, to := range reached[i].Exits {
			if !slices.Contains(hazardous, reached[i]) && slices.Contains(a.Squares[:], to) && !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	return len(reached) == len(a.Squares)
}

// hazardIn returns today's hazard in a room, or nil.
func (w *World) hazardIn(room *atlas.Room) *danger {
	if i := slices.Index(w.omens().hazards, room); i >= 0 {
		return &hazards[i]
	}
	return nil
}

func (w *World) warnOfHazards(p *player) {
	for _, d := range atlas.Directions {
		if h := w.hazardIn(p.room.Exits[d]); h != nil {
			w.say(p, msg.Text(msg.Danger, "Danger to the "+d.String()+": "+h.warning+"."))
		}
	}
}

// meetOmens lets a square's hazard or find act on one who has just entered it.
func (w *World) meetOmens(p *player) {
	if h := w.hazardIn(p.room); h != nil {
		w.say(p, msg.Text(msg.Danger, h.harm+" You lose 1 health."))
		w.wound(p, record.CauseHazard)
		return
	}
	if !slices.Contains(w.omens().finds, p.room) {
		return
	}
	if p.Found.Day != w.today() {
		p.Found = record.Finds{Day: w.today()}
	}
	if len(p.Found.Rooms) < findsPerDay && !slices.Contains(p.Found.Rooms, p.Room) {
		p.Found.Rooms = append(p.Found.Rooms, p.Room)
		name := w.atlas.Treasures[scatter(uint64(p.ID), uint64(w.today())<<16+uint64(p.room.Index))%uint64(len(w.atlas.Treasures))].Name
		p.Treasure.Add(name, 1)
		w.changed(p)
		w.say(p, line(span(msg.Good, "A find! "), plain("Something glints underfoot, and you pocket the "), span(msg.Item, name), plain(".")))
		w.hint(p, hintTreasure)
	}
}
