package world

import (
	"cmp"
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// hazards has each day's dangers and finds.
type hazards struct {
	*kernel
	lives  *lives
	cached dailySquares
}

// danger is one kind of hazard. It settles on a square for a day.
type danger struct {
	warning, harm string
	// names and look are for one who looks at it.
	names []string
	look  string
}

var dangers = [...]danger{
	{
		"black dogs are baying", "Black dogs come out of the dusk, and one of them gets its teeth in.",
		[]string{"black dogs", "hounds", "danger"}, "You can count the eyes, and the number is odd.",
	},
	{
		"a grey fog lies waiting", "The fog closes over you, and breathes in while you breathe out.",
		[]string{"grey fog", "gray fog", "mist", "danger"}, "It lies quite still, against the wind, like a cat at a hole.",
	},
	{
		"corpse-lights are dancing", "You follow a corpse-light one step too far, and the ground gives way.",
		[]string{"corpse-lights", "danger"}, "They dip and beckon, and always over the softest ground.",
	},
}

// object is the danger as something to look at, with a sentence on what it costs.
func (d *danger) object(cost string) object {
	return object{kind: peril, name: d.names[0], others: d.names[1:], description: d.look + cost}
}

func (d *danger) warningTowards(way atlas.Direction) msg.Line {
	return msg.Text(msg.Danger, "Danger "+towards(way)+": "+d.warning+".")
}

const findsPerDay = 2

// dailySquares are one day's hazards and finds. They follow from the date alone, so a
// restart does not move them.
type dailySquares struct {
	day       record.Day
	atlas     *atlas.Atlas
	hazardous []*atlas.Room // in step with dangers
	finds     []*atlas.Room
}

func chooseSquares(a *atlas.Atlas, day record.Day) dailySquares {
	o := dailySquares{day: day, atlas: a}
	squares := slices.Clone(a.Hazards)
	luck := func(room *atlas.Room) uint64 {
		if room.OnGrid {
			return scatter(uint64(room.Square), uint64(day))
		}
		return scatter(uint64(room.Number), uint64(day))
	}
	slices.SortFunc(squares, func(x, y *atlas.Room) int {
		// A square that leads to a builder's own rooms is the last to be chosen.
		return cmp.Or(cmp.Compare(waysOffGrid(a, x), waysOffGrid(a, y)), cmp.Compare(luck(x), luck(y)))
	})
	for _, room := range squares[:min(len(squares), limit.HazardTrials)] {
		if with := append(o.hazardous, room); len(with) <= len(dangers) && cutsNothingOff(a, with) { //nolint:gocritic // a trial
			o.hazardous = with
		} else if len(o.finds) < findsPerDay && len(a.Treasures) > 0 {
			o.finds = append(o.finds, room)
		}
	}
	return o
}

// sameLand reports whether two rooms are both on the grid, or else of one area.
func sameLand(x, y *atlas.Room) bool {
	return x.OnGrid == y.OnGrid && y.Adventure == nil && (x.OnGrid || x.Area == y.Area)
}

func waysOffGrid(a *atlas.Atlas, square *atlas.Room) (ways int) {
	for _, exit := range a.Exits(square) {
		if !sameLand(square, exit.To) {
			ways++
		}
	}
	return ways
}

// cutsNothingOff reports whether all the land that can be reached from the refuge can
// be reached without passing through a hazard.
func cutsNothingOff(a *atlas.Atlas, hazardous []*atlas.Room) bool {
	reach := func(avoided []*atlas.Room) int {
		return len(atlas.Search(a.Refuge, a.Onward(func(from *atlas.Room, exit *atlas.Exit) bool {
			return !slices.Contains(avoided, from) && (sameLand(hazardous[0], exit.To) || !a.Refuge.OnGrid && exit.To.Adventure == nil)
		})))
	}
	return reach(hazardous) == reach(nil)
}

func (z *hazards) squares() *dailySquares {
	if z.cached.day != z.today() || z.cached.atlas != z.atlas {
		z.cached = chooseSquares(z.atlas, z.today())
	}
	return &z.cached
}

// in returns today's hazard in a room, or nil.
func (z *hazards) in(room *atlas.Room) *danger {
	if i := slices.Index(z.squares().hazardous, room); i >= 0 {
		return &dangers[i]
	}
	return nil
}

func (z *hazards) warn(p *player) {
	for _, exit := range z.exitsFor(p, p.room) {
		if i := slices.Index(z.squares().hazardous, exit.To); i >= 0 {
			z.say(p, warnings[i][exit.Way])
		}
	}
}

var warnings = func() (all [len(dangers)][len(atlas.Directions)]msg.Message) {
	for i, h := range dangers {
		for _, d := range atlas.Directions {
			all[i][d] = h.warningTowards(d)
		}
	}
	return all
}()

// meet lets a square's hazard or find act on one who has just entered it.
func (z *hazards) meet(p *player) {
	if h := z.in(p.room); h != nil {
		z.say(p, msg.Text(msg.Danger, h.harm+" You lose 1 health."))
		z.lives.wound(p, record.CauseHazard)
		return
	}
	if !slices.Contains(z.squares().finds, p.room) {
		return
	}
	if p.Found.Day != z.today() {
		p.Found = record.Finds{Day: z.today()}
	}
	if len(p.Found.Rooms) < findsPerDay && !slices.Contains(p.Found.Rooms, p.Room) {
		p.Found.Rooms = append(p.Found.Rooms, p.Room)
		name := z.atlas.Treasures[scatter(uint64(p.ID), uint64(z.today())<<16+uint64(p.room.Number))%uint64(len(z.atlas.Treasures))].Name
		p.Treasure.Add(name, 1)
		z.changed(p)
		z.say(p, line(span(msg.Good, "A find! "), plain("Something glints underfoot, and you pocket the "), span(msg.Item, name), plain(".")))
		z.hint(p, hintTreasure)
	}
}
