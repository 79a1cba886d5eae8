package edit

import "barnmud/world/atlas"

// layOut places rooms as the loader does, which cannot itself load a file with mistakes.
func layOut(rooms []Room, entries []*entry) {
	bare := make([]*atlas.Room, len(rooms))
	for i := range rooms {
		bare[i] = &atlas.Room{Index: i}
		if at, ok := pin(entries[i].value.get("at")); ok {
			bare[i].At = &atlas.Coords{X: at.X, Y: at.Y, Floor: at.Floor}
		}
	}
	for i, room := range rooms {
		for _, exit := range room.Exits {
			if way, _ := atlas.ParseDirection(exit.Way); exit.To != Nowhere {
				bare[i].Exits = append(bare[i].Exits, &atlas.Exit{Way: way, To: bare[exit.To]})
			}
		}
	}
	atlas.LayOut(bare)
	for i, room := range bare {
		rooms[i].At = Square{room.At.X, room.At.Y, room.At.Floor}
	}
}
