package atlas

import (
	"slices"

	"barnmud/world/limit"
)

// neighbour is a room that lies one way from another, by an exit of either.
type neighbour struct {
	from, room *Room
	way        Direction
}

// LayOut finds a place of its own for each room that has none, by following the exits
// within its area. Rooms that no exit joins to the rest go east of them. Each room's
// Index must be its place in the list.
func LayOut(rooms []*Room) {
	if !slices.ContainsFunc(rooms, func(room *Room) bool { return room.At == nil }) {
		return
	}
	near, placed := make([][]neighbour, len(rooms)), map[string][]*Room{}
	for _, room := range rooms {
		for _, exit := range room.Exits {
			if to := exit.To; to.Area == room.Area {
				near[room.Index] = append(near[room.Index], neighbour{room, to, exit.Way})
				near[to.Index] = append(near[to.Index], neighbour{to, room, exit.Way.Opposite()})
			}
		}
		if room.At != nil {
			placed[room.Area] = append(placed[room.Area], room)
		}
	}
	eastEdge := map[string]int{}
	for area, seeds := range placed {
		eastEdge[area] = spread(seeds, near).east
	}
	for _, room := range rooms {
		if room.At != nil {
			continue
		}
		room.At = &Coords{}
		p, shift := spread([]*Room{room}, near), 0
		if edge, started := eastEdge[room.Area]; started {
			shift = edge + 2 - p.west
		}
		for _, member := range p.rooms {
			member.At.X += shift
		}
		eastEdge[room.Area] = p.east + shift
	}
}

// patch is rooms that are placed by one another.
type patch struct {
	rooms      []*Room
	taken      map[Coords]bool
	west, east int
}

func (p *patch) put(room *Room, at Coords) {
	room.At, p.taken[at], p.rooms = &at, true, append(p.rooms, room)
	p.west, p.east = min(p.west, at.X), max(p.east, at.X)
}

// spread places every room that is joined to the seeds. Those that fit just where an
// exit points go first, so that a crooked passage bends as little of the map as it can.
func spread(seeds []*Room, near [][]neighbour) *patch {
	p := &patch{taken: map[Coords]bool{}, west: seeds[0].At.X, east: seeds[0].At.X}
	for _, seed := range seeds {
		p.put(seed, *seed.At)
	}
	var crowded []neighbour
	for i := 0; i < len(p.rooms); i++ {
		for _, n := range near[p.rooms[i].Index] {
			if at := plus(*n.from.At, n.way.Step()); n.room.At == nil && p.taken[at] {
				crowded = append(crowded, n)
			} else if n.room.At == nil {
				p.put(n.room, at)
			}
		}
		for ; i == len(p.rooms)-1 && len(crowded) > 0; crowded = crowded[1:] {
			if n := crowded[0]; n.room.At == nil {
				p.put(n.room, p.freePlace(n))
			}
		}
	}
	return p
}

// freePlace slides a room on along its exit, or eastward on the floor that stairs lead to.
func (p *patch) freePlace(n neighbour) Coords {
	step := n.way.Step()
	at := plus(*n.from.At, step)
	if step.Floor != 0 {
		step = East.Step()
	}
	for range limit.Nudges {
		if at = plus(at, step); !p.taken[at] {
			return at
		}
	}
	at.X = p.east + 1
	return at
}

func plus(a, b Coords) Coords {
	return Coords{X: a.X + b.X, Y: a.Y + b.Y, Floor: a.Floor + b.Floor}
}
