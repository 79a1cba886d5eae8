package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// reloads fits players and floors to a new atlas.
type reloads struct {
	*kernel
	facts *facts
	sight *sight
}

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
	o.reloads.setAtlas(d.Atlas, floors)
	o.souls.setHaunts(o.souls.haunts)
	moved := 0
	for i := range before {
		moved += o.reloads.resettle(before[i].players)
	}
	outcome := "Reloaded the world: " + counted(len(d.Atlas.Rooms), "room", "rooms") + ", " + counted(moved, "player", "players") + " moved."
	o.inSlices(slices.Clone(o.everyone.players), func(p *player) {
		if !o.reloads.catchUp(p) {
			o.facts.sendRoom(p)
		}
		o.touch(p)
	}, func() { o.answer(outcome) })
	o.audit("reload", outcome)
}

// resettle puts those who shared a room into the new atlas, and counts the displaced.
func (r *reloads) resettle(players []*player) (displaced int) {
	for _, p := range players {
		if !r.locate(p) {
			p.displaced = true
			displaced++
		}
		r.place(p.room).add(p)
	}
	return displaced
}

// catchUp reports whether p had yet to be told of being displaced.
func (r *reloads) catchUp(p *player) bool {
	if !p.displaced {
		return false
	}
	p.displaced = false
	r.changed(p)
	r.tellDisplaced(p)
	if p.Pending.Stage == record.StageNone {
		r.sight.showPlace(p)
	} else {
		r.facts.sendRoom(p)
	}
	return true
}

// setAtlas sets the atlas, with nobody in its places. Treasure from a room that
// is gone turns up in the church.
func (r *reloads) setAtlas(a *atlas.Atlas, floors []record.Floor) {
	r.atlas, r.places = a, make([]place, len(a.Rooms))
	var strays []record.Floor
	for _, floor := range floors {
		if room := a.Room(floor.Room); room != nil {
			*r.place(room) = place{floor: floor.Treasure, floorSavedIn: r.commit}
		} else {
			strays = append(strays, floor)
		}
	}
	for _, floor := range strays {
		r.save(record.PutFloor{Floor: record.Floor{Room: floor.Room}})
		floor.Treasure.MoveTo(&r.place(a.Church).floor, slices.Clone(floor.Treasure))
	}
	if len(strays) > 0 {
		r.floorChanged(a.Church)
	}
}

// locate sets p's room from p's record. It reports false if that room is
// no longer one to stand in, and p has been put elsewhere.
func (r *reloads) locate(p *player) bool {
	p.room = r.atlas.Room(p.Room)
	switch stage := p.Pending.Stage; {
	case stage != record.StageNone && stage != record.StageLastWords:
		if p.room == r.atlas.Barn {
			return true
		}
		p.room = r.atlas.Barn
	case p.room == nil || p.room == r.atlas.Basement:
		p.room = r.atlas.Village
	default:
		return true
	}
	p.Room = p.room.ID
	return false
}

func (r *reloads) tellDisplaced(p *player) {
	r.notify(p, msg.Text(msg.Question, "The world has shifted, and the place where you stood is gone. You are moved to: "+p.room.Title+"."))
}
