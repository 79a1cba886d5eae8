package store

import (
	"errors"
	"fmt"

	"barnmud/world"
)

// Floors returns every room's dropped treasure.
func (v View) Floors() ([]world.Floor, error) {
	var all []world.Floor
	for room, value := range forward(v.bucket(floors), nil) {
		floor, err := decode[world.Floor](floors, room, value)
		if err != nil {
			return nil, err
		}
		all = append(all, *floor)
	}
	return all, nil
}

func (w writer) putFloor(floor *world.Floor) error {
	if len(floor.Treasure) == 0 {
		return w.bucket(floors).Delete([]byte(floor.Room))
	}
	return put(w, floors, []byte(floor.Room), floor)
}

type floorRecord world.Floor

func (f *floorRecord) key() []byte           { return []byte(f.Room) }
func (*floorRecord) derived() []derivedEntry { return nil }

func (f *floorRecord) vet(View, *header) error {
	if f.Room == "" || len(f.Treasure) == 0 {
		return errors.New("a floor needs a room and some treasure")
	}
	return vetHoard(f.Treasure)
}

func (f *floorRecord) add(w writer) error {
	if w.bucket(floors).Get(f.key()) != nil {
		return fmt.Errorf("the floor of %s comes twice", f.Room)
	}
	return w.putFloor((*world.Floor)(f))
}
