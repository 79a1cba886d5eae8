package generate

import (
	"slices"

	"barnmud/world/atlas"
)

// span is the size of the square that a house's walls enclose.
const span = 3

var compass = []atlas.Direction{atlas.North, atlas.East, atlas.South, atlas.West}

// place is a square of the map, and all that has been put there.
type place struct {
	at    atlas.Coords
	floor floor
	exits []*exit
	zone  *zone
	room  *room

	// sights are sentences to follow the room's own.
	sights    []string
	warning   string
	things    []thing
	items     []item
	creatures []*lock
	actions   []rule
	entering  []rule
	hearing   []rule
	// errands counts what a player has to come here for.
	errands int
}

type exit struct {
	from, to *place
	way      atlas.Direction
	back     *exit
	gated    bool

	needs, otherwise, door string
}

func (p *place) exit(way atlas.Direction) *exit {
	for _, e := range p.exits {
		if e.way == way {
			return e
		}
	}
	return nil
}

func (p *place) toward(way atlas.Direction) atlas.Coords {
	step := way.Step()
	return atlas.Coords{X: p.at.X + step.X, Y: p.at.Y + step.Y, Floor: p.at.Floor + step.Floor}
}

func connect(from *place, way atlas.Direction, to *place) *exit {
	there, back := &exit{from: from, to: to, way: way}, &exit{from: to, to: from, way: way.Opposite()}
	there.back, back.back = back, there
	from.exits, to.exits = append(from.exits, there), append(to.exits, back)
	return there
}

func (h *house) placeAt(at atlas.Coords) *place {
	if h.lair != nil && h.lair.at == at {
		return h.lair
	}
	if i := slices.IndexFunc(h.places, func(p *place) bool { return p.at == at }); i >= 0 {
		return h.places[i]
	}
	return nil
}

func (h *house) on(f floor) []*place {
	return where(h.places, func(p *place) bool { return p.floor == f })
}

// isFree keeps the grounds outside the walls and away from the front, and the rest within.
func (h *house) isFree(at atlas.Coords, f floor) bool {
	within := at.X >= 0 && at.X < span && at.Y >= 0
	return h.placeAt(at) == nil && at.Y < span && within == (f != grounds)
}

// layOut grows each floor from one square, and then closes a loop or two.
func (h *house) layOut(size int) bool {
	h.places = []*place{{at: atlas.Coords{X: span / 2, Y: span - 1}, floor: ground}}
	h.spread(ground, 3)
	built := []floor{ground}
	for _, next := range []struct {
		from, to floor
		ways     []atlas.Direction
	}{
		{ground, upstairs, []atlas.Direction{atlas.Up}},
		{upstairs, attic, []atlas.Direction{atlas.Up}},
		{ground, cellar, []atlas.Direction{atlas.Down}},
		{ground, grounds, compass},
	} {
		if (next.to == h.villain.Floor || !h.oneIn(4)) && h.grow(next.from, next.to, next.ways) {
			h.spread(next.to, 1)
			built = append(built, next.to)
		}
	}
	for range size - len(h.places) {
		h.spread(pick(h.dice, built), 1)
	}
	loops := 0
	for want := h.between(1, 3); loops < want; loops++ {
		gap := pick(h.dice, h.gaps(append([]atlas.Direction{atlas.Up}, compass...)))
		if gap == nil {
			break
		}
		connect(gap.from, gap.way, gap.to)
	}
	return loops > 0 && len(h.places) == size
}

func (h *house) spread(f floor, more int) {
	for range more {
		h.grow(f, f, compass)
	}
}

// grow adds a place to one floor, beside a place of the same or another.
func (h *house) grow(from, to floor, ways []atlas.Direction) bool {
	for _, p := range shuffled(h.dice, h.on(from)) {
		for _, way := range shuffled(h.dice, ways) {
			if at := p.toward(way); h.isFree(at, to) && (from == to || !p.leavesFloor()) {
				added := &place{at: at, floor: to}
				connect(p, way, added)
				h.places = append(h.places, added)
				return true
			}
		}
	}
	return false
}

func (p *place) leavesFloor() bool {
	return slices.ContainsFunc(p.exits, func(e *exit) bool { return e.to.floor != p.floor })
}

// gaps returns the exits that there could be between neighbours.
func (h *house) gaps(ways []atlas.Direction) (gaps []*exit) {
	for _, p := range h.places {
		for _, way := range ways {
			q := h.placeAt(p.toward(way))
			if q != nil && q != h.lair && p.exit(way) == nil && (p.floor == q.floor || !p.leavesFloor() && !q.leavesFloor()) {
				gaps = append(gaps, &exit{from: p, to: q, way: way})
			}
		}
	}
	return gaps
}

// digLair puts the villain at a dead end of its own, behind a gate.
func (h *house) digLair() bool {
	f := h.villain.Floor
	var sites []*exit
	for _, p := range where(h.on(f), func(p *place) bool { return p.zone.gate != nil && !p.hasGate() }) {
		for _, way := range compass {
			if h.isFree(p.toward(way), f) {
				sites = append(sites, &exit{from: p, way: way})
			}
		}
	}
	site := best(h.dice, sites, func(e *exit) int { return len(compass) + 2 - len(e.from.exits) })
	if site == nil {
		return false
	}
	lair := h.villain.Lair
	h.lair = &place{at: site.from.toward(site.way), floor: f, room: &room{Title: lair.Title, Description: lair.Description}}
	connect(site.from, site.way, h.lair)
	return true
}
