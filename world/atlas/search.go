package atlas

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

// Onward returns a next for Search, that goes by the exits that are allowed.
func (a *Atlas) Onward(allowed func(from *Room, exit *Exit) bool) func(*Room) []*Room {
	var rooms []*Room
	return func(from *Room) []*Room {
		rooms = rooms[:0]
		for _, exit := range a.Exits(from) {
			if allowed(from, exit) {
				rooms = append(rooms, exit.To)
			}
		}
		return rooms
	}
}
