package source

import (
	"fmt"

	"barnmud/world/atlas"
)

// warnOfOverlaps names each room that is put where another of its area is.
func (l *loader) warnOfOverlaps(d *draft) {
	type spot struct {
		area string
		atlas.Coords
	}
	taken := map[spot]*roomEntry{}
	// Squares go first, so that a clash is blamed on the room laid over one.
	for _, onGrid := range []bool{true, false} {
		for _, e := range d.entries {
			if e.At == nil || e.OnGrid != onGrid {
				continue
			}
			if first := taken[spot{e.Area, *e.At}]; first == nil {
				taken[spot{e.Area, *e.At}] = e
			} else if !onGrid {
				l.warn(kindOdd, e.where("at"), fmt.Sprintf(`this place on the map is already used at %s; remove "at" to have one found`, l.onDisk(first.at)))
			}
		}
	}
}
