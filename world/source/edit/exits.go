package edit

import (
	"fmt"

	"barnmud/world/atlas"
)

// exitOp makes a change that has a room and a way out of it.
func (f *file) exitOp(op Op) error {
	room, err := f.room(op.Room)
	if err != nil {
		return err
	}
	way, ok := atlas.ParseDirection(op.Way)
	if !ok {
		return Refusal(fmt.Sprintf("%q is no direction.", op.Way))
	}
	switch exit := exitOf(room, way); {
	case op.Do == Dig:
		return f.dig(room, way, op)
	case op.Do == Join:
		return f.join(op.Room, way, op.To, op.OneWay)
	case exit == nil:
		return Refusal(fmt.Sprintf("%s has no way %s.", titleOf(room), way))
	case op.Do == Set:
		return f.fill(exit, exitForm, op.Fields)
	}
	d := f.directory()
	if to := d.leadsTo(room, way); !op.OneWay && to != Nowhere && d.leadsTo(d.rooms[to].value, way.Opposite()) == op.Room {
		closeExit(d.rooms[to].value, way.Opposite())
	}
	closeExit(room, way)
	return nil
}

func (f *file) dig(room *node, way atlas.Direction, op Op) error {
	d := f.directory()
	if to := d.leadsTo(room, way); to != Nowhere {
		return Refusal(fmt.Sprintf("The way %s already leads to %s.", way, titleOf(d.rooms[to].value)))
	}
	if err := f.addRoom(op.Fields); err != nil {
		return err
	}
	return f.join(op.Room, way, len(f.rooms())-1, op.OneWay)
}

// join keeps the door of an exit that is already there.
func (f *file) join(from int, way atlas.Direction, to int, oneWay bool) error {
	far, err := f.room(to)
	if err != nil {
		return err
	}
	if err := f.openExit(f.rooms()[from].value, way, to); err != nil || oneWay || exitOf(far, way.Opposite()) != nil {
		return err
	}
	return f.openExit(far, way.Opposite(), from)
}

func (f *file) openExit(room *node, way atlas.Direction, to int) error {
	if exit := exitOf(room, way); exit != nil {
		return f.fill(exit, exitForm, Fields{To: &to})
	}
	name := f.directory().nameOf(to)
	if exits := room.get("exits"); exits.parts() != nil {
		exits.put(nil, name, way.String())
	} else {
		room.put(roomForm.order, newPair(way.String(), name), "exits")
	}
	return nil
}

// closeExit also stops things from leading that way.
func closeExit(room *node, way atlas.Direction) {
	exits := room.get("exits")
	exits.drop(way.String())
	if parts := exits.parts(); len(parts) == 1 && len(parts[0].entries) == 0 {
		room.drop("exits")
	}
	for _, thing := range room.entry("things").members() {
		if leads, ok := atlas.ParseDirection(thing.value.get("leads").name()); ok && leads == way {
			thing.value.drop("leads")
		}
	}
}
