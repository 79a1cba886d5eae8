package source

import (
	"fmt"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// checkWorkCounts and checkRoomCounts bound what one command in a work can cost the world.
func (l *loader) checkWorkCounts(d *draft) {
	a, bytes := d.adventure, 0
	for _, fact := range a.Facts {
		bytes += len(fact.Name)
	}
	switch {
	case len(a.Items) > limit.WorkItems:
		l.reportAs(kindLimit, d.itemsAt[a.Items[limit.WorkItems]], fmt.Sprintf("the adventure is over the limit of %d items", limit.WorkItems))
	case len(a.Facts) > limit.WorkFacts:
		l.reportAs(kindLimit, d.plot.at, fmt.Sprintf("the adventure is over the limit of %s items and flags", limit.Spell(limit.WorkFacts)))
	case bytes > limit.WorkFactBytes:
		l.reportAs(kindLimit, d.plot.at, "the names of the adventure's items and flags are over the limit of "+limit.SpellBytes(limit.WorkFactBytes))
	}
	titles := 0
	for _, e := range d.entries {
		if titles += len(e.Title); titles > limit.WorkTitleBytes {
			l.reportAs(kindLimit, e.at, "the titles of the adventure's rooms are over the limit of "+limit.SpellBytes(limit.WorkTitleBytes))
			break
		}
	}
	for _, item := range a.Items {
		if len(item.Names) > limit.ItemNames {
			l.reportAs(kindLimit, d.itemsAt[item], fmt.Sprintf(`%q is over the limit of %d other "names"`, item.Name, limit.ItemNames))
		}
	}
}

func (l *loader) checkRoomCounts(e *roomEntry) {
	var names []string
	phrases := len(e.Actions)
	for _, item := range e.Items {
		names = append(append(names, item.Name), item.Names...)
	}
	for _, thing := range e.Things {
		names = append(names, thing.Names...)
	}
	for _, c := range e.Creatures {
		names, phrases = append(append(names, c.Name), c.Names...), phrases+len(c.Topics)
	}
	if len(names) > limit.RoomNames || len(strings.Join(names, "")) > limit.RoomNameBytes {
		l.reportAs(kindLimit, e.at, fmt.Sprintf("%q is over the limit of %d names, or %s of them, for the items, things and creatures of one room",
			e.Title, limit.RoomNames, limit.SpellBytes(limit.RoomNameBytes)))
	}
	if phrases > limit.RoomPhrases {
		l.reportAs(kindLimit, e.at, fmt.Sprintf("%q is over the limit of %d phrases for the actions and topics of one room", e.Title, limit.RoomPhrases))
	}
}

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
