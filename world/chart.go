package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
)

// A map reaches this far from the player, which takes in the whole kingdom.
const mapReachX, mapReachY = 4, 3

func (w *World) showMap(p *player, _ string) {
	if p.room.At == nil {
		w.say(p, text("No map shows this place."))
		return
	}
	w.say(p, w.chart(p))
}

// chart maps the rooms near p that share p's area and floor.
func (w *World) chart(p *player) msg.Map {
	chart := msg.Map{Area: p.room.Area}
	here := p.room.At
	if here == nil {
		return chart
	}
	near := func(room *atlas.Room) bool {
		return room != nil && room.At != nil && room.Area == p.room.Area && room.At.Floor == here.Floor &&
			max(room.At.X-here.X, here.X-room.At.X) <= mapReachX && max(room.At.Y-here.Y, here.Y-room.At.Y) <= mapReachY
	}
	rooms := []*atlas.Room{p.room}
	for i := 0; i < len(rooms); i++ {
		room := rooms[i]
		cell := msg.Cell{X: room.At.X, Y: room.At.Y, Title: room.Title, You: room == p.room}
		// A hazard is known only from the next square.
		cell.Danger = room == w.atlas.Basement || w.hazardIn(room) != nil && (cell.You || slices.Contains(p.room.Exits[:], room))
		for _, mate := range p.mates() {
			if mate != p && mate.room == room {
				cell.Party = append(cell.Party, mate.Name)
			}
		}
		for d, to := range room.Exits {
			cell.Ways[d] = to != nil
			if near(to) && !slices.Contains(rooms, to) {
				rooms = append(rooms, to)
			}
		}
		chart.Cells = append(chart.Cells, cell)
	}
	return chart
}
