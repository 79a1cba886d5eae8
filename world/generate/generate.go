// Package generate draws haunted houses from the embedded stock. Any goroutine but the
// world's may call it, as each house has to be proven.
//
// A house is laid out (layout.go), given rooms and a villain (furnish.go), locked
// (locks.go, hide.go) and written as an adventure's file (file.go). A draw that does not
// fit together, that the solver finds fault with, or whose par takes no thought (walk.go)
// is thrown away for the next.
package generate

import (
	"fmt"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/source"
)

// House returns an adventure's file. The same seed and stock give the same bytes.
func House(seed [32]byte) []byte {
	file, _ := proven(seed, "house")
	return file
}

// Adventure returns the house of a seed, loaded under a name. Its rooms' ids start with
// the name and a slash, and their numbers follow from the ids.
func Adventure(seed [32]byte, name string) *atlas.Adventure {
	_, adventure := proven(seed, name)
	return adventure
}

func proven(seed [32]byte, name string) ([]byte, *atlas.Adventure) {
	d := newDice(seed)
	// These are settled first, or those that are easiest to draw would come most often.
	v, rooms := pick(d, embedded().Villains), d.between(limit.HouseLeastRooms, limit.HouseMostRooms)
	var problems source.Problems
	for range limit.HouseDraws {
		h := draw(embedded(), d, v, rooms)
		if h == nil {
			continue
		}
		file := h.file()
		var a *atlas.Adventure
		a, problems = source.ReadAdventure(name, file)
		if len(problems) == 0 && a.Par >= limit.HouseLeastPar && a.Par <= limit.HouseMostPar && a.Par < h.hastyMoves() {
			return file, a
		}
	}
	panic(fmt.Sprint("the embedded stock makes no house: ", problems))
}

// house is one draw, as it takes shape.
type house struct {
	*dice
	stock        *stock
	title, intro string
	villain      *villain
	// places start with the entrance, and leave out the lair.
	places []*place
	lair   *place
	// loose are the items that rules give.
	loose []item
}

// draw returns nil if what it drew does not fit together.
func draw(s *stock, d *dice, v *villain, rooms int) *house {
	h := &house{dice: d, stock: s, villain: v}
	if !h.layOut(rooms - 1) {
		return nil
	}
	gates := h.chooseGates()
	if gates == nil || !h.digLair() || !h.furnish() || !h.lockUp(gates) {
		return nil
	}
	h.name()
	return h
}
