package source

import (
	"cmp"
	"fmt"
	"slices"

	"barnmud/world/atlas"
)

// checkPaths proves that nobody can be stranded or kept from winning. If every
// room has a way to the Village and a way from it, then every room can be
// reached from each start square too.
func (l *loader) checkPaths() {
	a := l.atlas
	if a.Village == nil {
		return
	}
	onward, backward := make([][]*atlas.Room, len(l.entries)), make([][]*atlas.Room, len(l.entries))
	for _, d := range l.entries {
		for _, dir := range atlas.Directions {
			// A misspelt exit is one mistake, however many rooms lie behind it.
			if to := cmp.Or(d.Exits[dir], d.exits[dir].meant); to != nil {
				onward[d.Index] = append(onward[d.Index], to)
				backward[to.Index] = append(backward[to.Index], d.Room)
			}
		}
	}
	reached, canLeave := walk(onward, a.Village), walk(backward, a.Village)
	reachedSafely := walk(onward, a.Village, a.Basement, a.Barn)
	for _, d := range l.entries {
		if !reached[d.Index] {
			l.report(d.at, fmt.Sprintf("%q cannot be reached from the start; add an exit to it from a room that can", d.Title))
		}
		if !canLeave[d.Index] {
			l.report(d.where("exits"), fmt.Sprintf("%q has no way back to the %s; add an exit to a room that has", d.Title, village))
		}
		for i, item := range d.Items {
			if reached[d.Index] && !reachedSafely[d.Index] && slices.Contains(a.Armour, item) {
				l.report(d.itemsAt[i], fmt.Sprintf("%q cannot be had without entering the %s or the barn", item.Name, basement))
			}
		}
	}
}

// walk returns, by index, which rooms the ways lead to from start without
// entering one that is avoided.
func walk(ways [][]*atlas.Room, start *atlas.Room, avoided ...*atlas.Room) []bool {
	reached := make([]bool, len(ways))
	for _, step := range atlas.Search(start, func(from *atlas.Room) []*atlas.Room {
		return slices.DeleteFunc(slices.Clone(ways[from.Index]), func(to *atlas.Room) bool { return slices.Contains(avoided, to) })
	}) {
		reached[step.Room.Index] = true
	}
	return reached
}
