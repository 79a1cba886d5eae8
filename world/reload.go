package world

import (
	"cmp"
	"slices"
	"strings"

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

// Reload swaps in another atlas, with everyone still playing. Rooms that the two
// share are left as they are, with everyone in them.
type Reload struct{ Atlas *atlas.Atlas }

// The swap touches only pointers. Telling everyone is done in slices.
func (d Reload) carryOut(o admin) {
	var changed []*atlas.Room
	for room, pl := range o.places {
		isGuests := room.Adventure != nil && o.guests[room.Adventure.Name] == room.Adventure && d.Atlas.Adventure(room.Adventure.Name) == nil
		if pl.scenery = nil; d.Atlas.Room(room.ID) != room && !isGuests {
			changed = append(changed, room)
		}
	}
	slices.SortFunc(changed, func(x, y *atlas.Room) int { return cmp.Compare(x.ID, y.ID) })
	var floors []record.Floor
	var crowds []uprooted
	for _, room := range changed {
		pl := o.places[room]
		delete(o.places, room)
		crowds = append(crowds, uprooted{pl.players, room.Adventure == nil && !o.isBarn(room)})
		if len(pl.floor) > 0 {
			floors = append(floors, record.Floor{Room: room.ID, Treasure: pl.floor})
		}
	}
	o.setAtlas(d.Atlas, floors)
	o.reloadedIn = o.commit
	o.souls.setHaunts(o.souls.haunts)
	moved := 0
	for _, crowd := range crowds {
		moved += o.reloads.resettle(crowd)
	}
	outcome := "Reloaded the world: " + counted(d.Atlas.RoomCount(), "room", "rooms") + ", " + counted(moved, "player", "players") + " moved."
	if left := d.Atlas.LeftOut; len(left) > 0 {
		outcome += " " + counted(len(left), "adventure has", "adventures have") + " mistakes; 'admin status' says which."
	}
	o.inSlices(slices.Clone(o.everyone.players), func(p *player) {
		if !o.reloads.catchUp(p) {
			o.facts.sendRoom(p)
		}
		o.adventures.checkVersion(p)
		o.touch(p)
	}, func() { o.answer(outcome) })
	o.audit("reload", outcome)
}

// uprooted are the players of one room of the old atlas.
type uprooted struct {
	players []*player
	// alike is true if none can be in a run or at the barn's questions.
	alike bool
}

// resettle puts a room's players into the new atlas, and counts the displaced.
func (r *reloads) resettle(crowd uprooted) (displaced int) {
	var to *atlas.Room
	var pl *place
	var stays bool
	for _, p := range crowd.players {
		// Those who are alike follow the first, which spares a crowd of thousands as many lookups.
		if to == nil || !crowd.alike || to.Adventure != nil {
			stays = r.locate(p)
			to, pl = p.room, r.place(p.room)
		}
		if p.room = to; !stays {
			p.Room, p.displaced = to.ID, true
			displaced++
		}
		pl.add(p)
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

// setAtlas sets the atlas, and lays treasure on its floors. That of a room which is gone
// turns up at the bank.
func (w *World) setAtlas(a *atlas.Atlas, floors []record.Floor) {
	w.atlas = a
	w.commands.verbs = w.verbSet()
	var strays []record.Floor
	for _, floor := range floors {
		if room := a.Room(floor.Room); room != nil {
			*w.place(room) = place{floor: floor.Treasure, versions: [3]savedFloor{{floor: slices.Clone(floor.Treasure)}}}
		} else {
			strays = append(strays, floor)
		}
	}
	lostProperty := cmp.Or(a.Bank, a.Refuge)
	for _, floor := range strays {
		w.save(record.PutFloor{Floor: record.Floor{Room: floor.Room}})
		floor.Treasure.MoveTo(&w.place(lostProperty).floor, slices.Clone(floor.Treasure))
	}
	if len(strays) > 0 {
		w.floorChanged(lostProperty)
	}
}

// locate sets p's room from p's record. It reports false if that room is
// no longer one to stand in, and p has been put elsewhere.
func (r *reloads) locate(p *player) bool {
	p.room = r.room(p.Room)
	stage := p.Pending.Stage
	midBarn := stage != record.StageNone && stage != record.StageLastWords
	switch {
	case midBarn && r.atlas.Barn != nil:
		if r.inBarn(p) {
			return true
		}
		p.room = r.atlas.Barn.Room
	case midBarn || p.room == nil || isVillains(p.room) && p.room != p.room.Adventure.Start:
		if midBarn {
			p.Pending = record.Pending{}
		}
		p.room = r.shelter(p)
	default:
		if a := p.room.Adventure; a != nil && (!a.Annex || len(p.Runs) > 0) {
			putRunLast(&p.Character, a)
		}
		return true
	}
	p.Room = p.room.ID
	return false
}

// runStoodIn returns the run that c's room belongs to, even if that room is gone, or nil.
func runStoodIn(c *record.Character) *record.Run {
	adventure, _, inOne := strings.Cut(string(c.Room), "/")
	if last := len(c.Runs) - 1; inOne && last >= 0 && c.Runs[last].Adventure == adventure {
		return &c.Runs[last]
	}
	return nil
}

// shelter returns where p goes from a room that is gone. If it was an adventure's, the
// run starts again; if that has gone too, p is back where they set out from.
func (r *reloads) shelter(p *player) *atlas.Room {
	run := runStoodIn(&p.Character)
	if run == nil {
		return r.atlas.Refuge
	}
	if a := r.adventure(run.Adventure); a != nil {
		resetRun(p, a)
		return a.Start
	}
	// The run is kept, in case the adventure comes back.
	run.Room = p.Room
	if from := r.atlas.Room(run.From); from != nil && from.Adventure == nil && !r.isBarn(from) {
		return from
	}
	return r.atlas.Refuge
}

func (r *reloads) tellDisplaced(p *player) {
	if p.inOwnWorld() {
		r.notify(p, msg.Text(msg.Question, changedNotice))
		return
	}
	r.notify(p, msg.Text(msg.Question, "The world has shifted, and the place where you stood is gone. You are moved to: "+p.room.Title+"."))
}
