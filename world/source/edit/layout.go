package edit

import (
	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// link is a room that lies one way from another, by an exit of either.
type link struct {
	from, to int
	way      atlas.Direction
}

// plan places rooms as the loader does, which cannot itself lay out a file with mistakes.
type plan struct {
	rooms  []Room
	links  [][]link
	placed []bool
	// patch is the rooms that are being placed by one another.
	patch      []int
	taken      map[Square]bool
	west, east int
}

func layOut(rooms []Room, entries []*entry) {
	p := &plan{rooms: rooms, links: make([][]link, len(rooms)), placed: make([]bool, len(rooms))}
	var pinned []int
	for i, room := range rooms {
		for _, exit := range room.Exits {
			if way, _ := atlas.ParseDirection(exit.Way); exit.To != Nowhere {
				p.links[i] = append(p.links[i], link{i, exit.To, way})
				p.links[exit.To] = append(p.links[exit.To], link{exit.To, i, way.Opposite()})
			}
		}
		if at, ok := pin(entries[i].value.get("at")); ok {
			rooms[i].At, pinned = at, append(pinned, i)
		}
	}
	edge, started := 0, len(pinned) > 0
	if started {
		p.spread(pinned)
		edge = p.east
	}
	for i := range rooms {
		if p.placed[i] {
			continue
		}
		p.spread([]int{i})
		shift := 0
		if started {
			shift = edge + 2 - p.west
		}
		for _, member := range p.patch {
			rooms[member].At.X += shift
		}
		edge, started = p.east+shift, true
	}
}

func (p *plan) put(room int, at Square) {
	p.rooms[room].At, p.placed[room], p.taken[at], p.patch = at, true, true, append(p.patch, room)
	p.west, p.east = min(p.west, at.X), max(p.east, at.X)
}

// spread places every room that is joined to the seeds, and first those that fit just where an exit points.
func (p *plan) spread(seeds []int) {
	x := p.rooms[seeds[0]].At.X
	p.patch, p.taken, p.west, p.east = nil, map[Square]bool{}, x, x
	for _, seed := range seeds {
		p.put(seed, p.rooms[seed].At)
	}
	var crowded []link
	for i := 0; i < len(p.patch); i++ {
		for _, l := range p.links[p.patch[i]] {
			if at := p.rooms[l.from].At.step(l.way); !p.placed[l.to] && p.taken[at] {
				crowded = append(crowded, l)
			} else if !p.placed[l.to] {
				p.put(l.to, at)
			}
		}
		for ; i == len(p.patch)-1 && len(crowded) > 0; crowded = crowded[1:] {
			if l := crowded[0]; !p.placed[l.to] {
				p.put(l.to, p.freeSquare(l))
			}
		}
	}
}

// freeSquare slides a room on along its exit, or eastward on the floor that stairs lead to.
func (p *plan) freeSquare(l link) Square {
	at, way := p.rooms[l.from].At.step(l.way), l.way
	if way.Step().Floor != 0 {
		way = atlas.East
	}
	for range limit.Nudges {
		if at = at.step(way); !p.taken[at] {
			return at
		}
	}
	at.X = p.east + 1
	return at
}

func (s Square) step(way atlas.Direction) Square {
	by := way.Step()
	return Square{s.X + by.X, s.Y + by.Y, s.Floor + by.Floor}
}
