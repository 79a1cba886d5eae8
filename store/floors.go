package store

import (
	"fmt"

	"barnmud/world/record"
)

// Floors returns every room's dropped treasure. It passes over a floor that
// cannot be read.
func (v View) Floors() ([]record.Floor, error) {
	var all []record.Floor
	for room, value := range v.Scan(floors) {
		if floor, err := decode[record.Floor](floors, room, value); !passOver(err) {
			all = append(all, *floor)
		}
	}
	return all, nil
}

func (w Writer) putFloor(floor *record.Floor) error {
	if len(floor.Treasure) == 0 {
		return w.Bucket(floors).Delete([]byte(floor.Room))
	}
	return put(w, floors, []byte(floor.Room), floor)
}

type floorRecord record.Floor

func (f *floorRecord) Home() []byte { return []byte(f.Room) }

func (f *floorRecord) Check(View, record.LastIDs) error { return (*record.Floor)(f).Validate() }

func (*floorRecord) Entries() []IndexEntry { return nil }

func (f *floorRecord) Add(w Writer) error {
	if w.Bucket(floors).Get(f.Home()) != nil {
		return fmt.Errorf("the floor of %s comes twice", f.Room)
	}
	return w.putFloor((*record.Floor)(f))
}
