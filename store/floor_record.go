package store

import (
	"errors"
	"fmt"

	"barnmud/world/record"
)

type floorRecord record.Floor

func (f *floorRecord) key() []byte { return []byte(f.Room) }

func (*floorRecord) derived() []derivedEntry { return nil }

func (f *floorRecord) vet(View, *header) error {
	if f.Room == "" || len(f.Treasure) == 0 {
		return errors.New("a floor needs a room and some treasure")
	}
	return vetPiles(f.Treasure)
}

func (f *floorRecord) add(w writer) error {
	if w.bucket(floors).Get(f.key()) != nil {
		return fmt.Errorf("the floor of %s comes twice", f.Room)
	}
	return w.putFloor((*record.Floor)(f))
}
