package atlas

import "slices"

// Step is a room that a search has reached, and the index of the step before it.
type Step struct {
	Room *Room
	From int
}

// Search returns the rooms that can be reached from start, nearest first, where
// next gives those that a room leads on to. Start is the first.
func Search(start *Room, next func(*Room) []*Room) []Step {
	steps, seen := []Step{{Room: start}}, map[*Room]bool{start: true, nil: true}
	for i := 0; i < len(steps); i++ {
		for _, room := range next(steps[i].Room) {
			if !seen[room] {
				steps, seen[room] = append(steps, Step{room, i}), true
			}
		}
	}
	return steps
}

// Onward returns a next for Search, that goes by the exits to rooms that are allowed.
func Onward(allowed func(from, to *Room) bool) func(*Room) []*Room {
	var rooms []*Room
	return func(from *Room) []*Room {
		rooms = slices.DeleteFunc(append(rooms[:0], from.Exits[:]...), func(to *Room) bool { return to == nil || !allowed(from, to) })
		return rooms
	}
}
