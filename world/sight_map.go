package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

func (s *sight) showMap(p *player, _ string) {
	if p.room.At == nil {
		s.say(p, text("No map shows this place."))
		return
	}
	s.say(p, s.mapAround(p))
}

// mapAround maps the rooms near p that share p's area and floor.
func (s *sight) mapAround(p *player) msg.Map {
	chart := msg.Map{Area: p.room.Area, Scope: p.linkScope()}
	here := p.room.At
	if here == nil {
		return chart
	}
	// What lies behind a lock is not drawn.
	near := func(from *atlas.Room, exit *atlas.Exit) bool {
		room := exit.To
		return room.At != nil && room.Area == p.room.Area && room.Adventure == p.room.Adventure && room.At.Floor == here.Floor &&
			passable(p, from, exit) &&
			max(room.At.X-here.X, here.X-room.At.X) <= limit.MapReachX && max(room.At.Y-here.Y, here.Y-room.At.Y) <= limit.MapReachY
	}
	for _, step := range atlas.Search(p.room, s.atlas.Onward(near)) {
		room := step.Room
		cell := msg.Cell{X: room.At.X, Y: room.At.Y, Title: room.Title, You: room == p.room}
		// A hazard is known only from the next square.
		beside := slices.ContainsFunc(p.room.Exits, func(exit *atlas.Exit) bool { return exit.To == room })
		cell.Danger = isVillains(room) || s.hazards.in(room) != nil && (cell.You || beside)
		for _, mate := range p.mates() {
			if mate != p && mate.room == room {
				cell.Party = append(cell.Party, mate.Name)
			}
		}
		for _, exit := range s.exitsFor(p, room) {
			cell.Ways[exit.Way], cell.Shut[exit.Way] = true, !passable(p, room, exit)
		}
		chart.Cells = append(chart.Cells, cell)
	}
	return chart
}
