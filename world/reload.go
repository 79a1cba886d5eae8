package world

import (
	"slices"

	"barnmud/world/content"
	"barnmud/world/msg"
)

// Reload swaps in another atlas, with everyone still playing.
type Reload struct{ Atlas *content.Atlas }

func (d Reload) carryOut(o order) {
	var floors []Floor
	for i, pl := range o.places {
		if len(pl.floor) > 0 {
			floors = append(floors, Floor{o.atlas.Rooms[i].ID, pl.floor})
		}
	}
	var souls []Soul
	for _, h := range o.haunts {
		souls = append(souls, h.soul)
	}
	o.furnish(d.Atlas, floors, souls)

	var moved []*player
	for _, p := range o.everyone.players {
		if !o.findFooting(p) {
			moved = append(moved, p)
		}
		o.place(p.room).add(p)
		o.touch(p)
	}
	for _, p := range moved {
		o.changed(p)
		o.tellDisplaced(p)
		if p.Ordeal.Stage == StageNone {
			o.showPlace(p)
		}
	}
	o.done("reload", "Reloaded the world: "+counted(len(d.Atlas.Rooms), "room", "rooms")+", "+
		counted(len(moved), "player", "players")+" moved.")
}

// furnish sets the atlas, with nobody in its places. Treasure from a room that
// is gone turns up in the church.
func (w *World) furnish(atlas *content.Atlas, floors []Floor, souls []Soul) {
	w.atlas, w.places = atlas, make([]place, len(atlas.Rooms))
	strays := false
	for _, floor := range floors {
		room := atlas.Room(floor.Room)
		if room == nil {
			room, strays = atlas.Church, true
			w.save(PutFloor{Floor{Room: floor.Room}})
		}
		floor.Treasure.moveTo(&w.place(room).floor, slices.Clone(floor.Treasure))
	}
	if strays {
		w.floorChanged(atlas.Church)
	}
	w.raiseHaunts(souls)
}

// findFooting sets p's room from p's record. It reports false if that room is
// no longer one to stand in, and p has been put elsewhere.
func (w *World) findFooting(p *player) bool {
	p.room = w.atlas.Room(p.Room)
	switch stage := p.Ordeal.Stage; {
	case stage != StageNone && stage != StageLastWords:
		if p.room == w.atlas.Barn {
			return true
		}
		p.room = w.atlas.Barn
	case p.room == nil || p.room == w.atlas.Basement:
		p.room = w.atlas.Village
	default:
		return true
	}
	p.Room = p.room.ID
	return false
}

func (w *World) tellDisplaced(p *player) {
	w.notify(p, msg.Text(msg.Question, "The world has shifted, and the place where you stood is gone. You are moved to: "+p.room.Title+"."))
}

// Atlas is the world's present atlas.
func (w *World) Atlas() *content.Atlas { return w.atlas }
