package store

import (
	"barnmud/world/record"
)

// Floors returns every room's dropped treasure. It passes over a floor that
// cannot be read.
func (v View) Floors() ([]record.Floor, error) {
	var all []record.Floor
	for room, value := range forward(v.bucket(floors), nil) {
		floor, err := decode[record.Floor](floors, room, value)
		if err == nil {
			all = append(all, *floor)
		} else if err := passOver(err); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (w writer) putFloor(floor *record.Floor) error {
	if len(floor.Treasure) == 0 {
		return w.bucket(floors).Delete([]byte(floor.Room))
	}
	return put(w, floors, []byte(floor.Room), floor)
}
