package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// Reload swaps in another atlas, with everyone still playing.
type Reload struct{ Atlas *atlas.Atlas }

// The swap touches only pointers. Telling everyone is done in slices.
func (d Reload) carryOut(o admin) {
	var floors []record.Floor
	for i := range o.places {
		if floor := o.places[i].floor; len(floor) > 0 {
			floors = append(floors, record.Floor{Room: o.atlas.Rooms[i].ID, Treasure: floor})
		}
	}
	before := o.places
	o.furnish(d.Atlas, floors)
	o.raiseHaunts(o.haunts)
	moved := 0
	for i := range before {
		moved += o.resettle(before[i].players)
	}
	outcome := "Reloaded the world: " + counted(len(d.Atlas.Rooms), "room", "rooms") + ", " + counted(moved, "player", "players") + " moved."
	o.inSlices(slices.Clone(o.everyone.players), func(p *player) {
		if !o.catchUpWithReload(p) {
			o.sendRoom(p)
		}
		o.touch(p)
	}, func() { o.answer(outcome) })
	o.audit("reload", outcome)
}

// resettle puts those who shared a room into the new atlas, and counts the displaced.
func (w *World) resettle(players []*player) (displaced int) {
	for _, p := range players {
		if !w.findFooting(p) {
			p.displaced = true
			displaced++
		}
		w.place(p.room).add(p)
	}
	return displaced
}

// catchUpWithReload reports whether p had yet to be told of being displaced.
func (w *World) catchUpWithReload(p *player) bool {
	if !p.displaced {
		return false
	}
	p.displaced = false
	w.changed(p)
	w.tellDisplaced(p)
	if p.Pending.Stage == record.StageNone {
		w.showPlace(p)
	} else {
		w.sendRoom(p)
	}
	return true
}

// furnish sets the atlas, with nobody in its places. Treasure from a room that
// is gone turns up in the church.
func (w *World) furnish(a *atlas.Atlas, floors []record.Floor) {
	w.atlas, w.places = a, make([]place, len(a.Rooms))
	var strays []record.Floor
	for _, floor := range floors {
		if room := a.Room(floor.Room); room != nil {
			*w.place(room) = place{floor: floor.Treasure, floorSavedIn: w.commit}
		} else {
			strays = append(strays, floor)
		}
	}
	for _, floor := range strays {
		w.save(record.PutFloor{Floor: record.Floor{Room: floor.Room}})
		floor.Treasure.MoveTo(&w.place(a.Church).floor, slices.Clone(floor.Treasure))
	}
	if len(strays) > 0 {
		w.floorChanged(a.Church)
	}
}

// findFooting sets p's room from p's record. It reports false if that room is
// no longer one to stand in, and p has been put elsewhere.
func (w *World) findFooting(p *player) bool {
	p.room = w.atlas.Room(p.Room)
	switch stage := p.Pending.Stage; {
	case stage != record.StageNone && stage != record.StageLastWords:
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
func (w *World) Atlas() *atlas.Atlas { return w.atlas }
