package source

import "barnmud/world/atlas"

// WorkWeight is the size of a loaded work's text, or more if that is denser than anyone
// writes, as two bytes can make a rule or a creature. A work keeps at most about eight
// times its weight in memory.
func WorkWeight(a *atlas.Adventure, textBytes int) int {
	const bytesPerPart = 40
	parts := len(a.Facts)
	for _, room := range a.Rooms {
		parts += 1 + len(room.Exits) + len(room.Items) + len(room.Entering) + len(room.Lines) + len(room.Hearing) + countRules(room.Actions)
		for _, thing := range room.Things {
			parts += 1 + len(thing.Looking) + len(thing.Lines)
		}
		for _, c := range room.Creatures {
			parts += 1 + len(c.Talking) + countRules(c.Topics)
		}
	}
	return max(textBytes, parts*bytesPerPart)
}

func countRules(commands []*atlas.Command) (count int) {
	for _, c := range commands {
		count += len(c.Rules)
	}
	return count
}
