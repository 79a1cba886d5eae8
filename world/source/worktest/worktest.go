// Package worktest makes the costliest files that fit the limits on a player's adventure,
// for tests and benchmarks.
package worktest

import (
	"fmt"
	"strconv"
	"strings"

	"barnmud/world/limit"
)

// File is a costly adventure.
type File struct {
	Name, Text string
	// Words are in its verdict's summary, or in one of its problems.
	Words string
}

var repeat = strings.Repeat

// each joins count copies of a pattern, with its number for every @ and the next for every %.
func each(count int, pattern string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(strings.ReplaceAll(pattern, "@", strconv.Itoa(i)), "%", strconv.Itoa((i+1)%count)))
	}
	return text.String()
}

const (
	head = "adventure: Worst\nrooms:\n"
	// winning is a first room in which the game is won at once.
	winning = head + "- title: Start\n  actions: {do: bow, win: true}\n"
	stopped = "the check stops here"
)

// filled has as many rooms as fit, each with some more keys.
func filled(more string) string {
	return some((limit.WorkBytes-len(winning))/len("- title: R000\n\n"+more), more)
}

func some(rooms int, more string) string { return winning + each(rooms, "- title: R@\n"+more+"\n") }

// Reading returns the files that cost the parser and the checker most.
func Reading() []File {
	long := repeat("a", limit.WorkNameLetters-4)
	return []File{
		{"most tokens", filled("  talk: [" + repeat("a,", 4900) + "]"), "120,000 keys"},
		{"one long list", head + "- [" + repeat("a,", 130_000) + "]", "120,000 keys"},
		{"most keys", filled("  junk:\n" + each(4900, "   k@:\n")), stopped},
		{"most dashes", filled("  junk:\n" + repeat("  -\n", 9900)), stopped},
		{"most documents", repeat("---\na\n", 4900), "1 mistake"},
		{"deep keys", filled("  talk: " + repeat("{"+repeat("k", 100)+": ", 13) + "[" + repeat("a,", 4800) + "]" + repeat("}", 13)), "must be text"},
		{"most prose", filled("  talk:\n  - >\n" + repeat("    a b\n", 32_000)), "par 1"},
		{"most arrows", filled("  talk: [" + repeat(repeat("<", limit.RepeatedMarks)+"a", 4000) + "]"), "par 1"},
		{"most zeros", filled("  talk:\n  - >" + repeat("0", limit.RepeatedMarks) + "2\n    " + repeat("0", 260_000)), "par 1"},
		{"most accents", filled("  talk: a" + repeat("\u0323\u0301", 50_000)), "par 1"},
		{"most lines", winning + repeat("a\n", 130_000), "mistake"},
		{"most cues", filled("  creatures:\n  - name: c\n    topics: {about: a}\n    talk: a" + repeat("[a]", 87_000)), "par 1"},
		{"swelling names", filled("  items: [" + each(200, "@"+repeat("\ufdfa", limit.WorkNameLetters-4)+",") + "]"), "limit"},
		{"near names", head + each(limit.WorkRooms, "- title: "+long+"@\n  exits: {n: "+long+"x@}\n"), "there is no room"},
		{"most wandering", filled("  creatures:\n  - name: c\n    wanders: [" + repeat("Start,", 300) + "]\n    topics: {about: [" + each(300, "t@,") + "]}"), "120,000 keys"},
		{"most phrases", some(105, "  actions: {set: f, do: ["+each(limit.RoomPhrases, "x@,")+"]}"), "par 1"},
		{"most topics", some(100, "  creatures:\n  - name: "+long+"\n    topics: {set: f, about: ["+each(limit.RoomPhrases, "x@,")+"]}\n  - d"), "par 1"},
		{"most creatures", filled("  creatures: [" + repeat("c,", 4900) + "]"), "120,000 keys"},
		{"most lines to say", some(12, "  lines: ["+repeat("a,", 4900)+"]"), "par 1"},
		{"a crowd", some(280, "  creatures: ["+repeat("c,", limit.RoomNames)+"]"), "par 1"},
	}
}

// ring is rooms that each lead to the next and back.
func ring(rooms int, more func(room int) string) string {
	var text strings.Builder
	for i := range rooms {
		fmt.Fprintf(&text, "- title: R%d\n  exits: {e: R%d, w: R%d}\n%s", i, (i+1)%rooms, (i+rooms-1)%rooms, more(i))
	}
	return text.String()
}

// dials returns actions that each turn a flag on and off.
func dials(count int, prefix string) string {
	return each(count, strings.ReplaceAll("  - {do: turn #@, needs: #@, clear: #@}\n  - {do: turn #@, set: #@}\n", "#", prefix))
}

// goal needs some numbered names.
func goal(count int, prefix string) string {
	return "goal: {needs: [" + each(count, prefix+"@,") + "]}\n"
}

// Searching returns the files that cost the solver most.
func Searching() []File {
	room := head + "- title: R\n  actions:\n"
	items := func(rooms int) func(int) string {
		return func(room int) string {
			if room >= rooms {
				return ""
			}
			return "  items: i" + strconv.Itoa(room) + "\n"
		}
	}
	// Only one of the last two flags can be on, which nothing but a whole search shows.
	jam := "  - {do: push, set: p, clear: q}\n  - {do: pull, set: q, clear: p}\n  - {do: bow, needs: [p, q], win: true}\n"
	ballast := func(count int) string { return "items: [" + each(count, "b@,") + "]\n" }
	return []File{
		{"a million positions", "goal: {}\n" + head + ring(488, items(11)), "par 21"},
		{"19 dials", goal(19, "d") + room + dials(19, "d"), "par 19"},
		{"40 dials", goal(40, "d") + room + dials(40, "d"), "par 40"},
		{"jammed dials", room + dials(200, "d") + jam, "unproven"},
		{"wide positions", ballast(limit.WorkItems) + room + dials(40, "d") + jam, "unproven"},
		{"wide and many positions", ballast(40) + room + dials(21, "d") + jam, "unproven"},
		{"most kept moves", ballast(40) + room + dials(17, "d") + each(8, "  - {do: poke @, set: d0}\n") + jam, "unwinnable"},
		{"most moves", room + dials(17, "d") + each(150, "  - {do: poke @, set: d0}\n") + jam, "unproven"},
		{"dials in every room", head + ring(limit.WorkRooms, func(i int) string {
			return "  actions:\n" + dials(1, "d"+strconv.Itoa(i)+"x") + repeat(jam, max(1-i, 0))
		}), "unproven"},
		{"most items", "goal: {}\n" + head + ring(limit.WorkRooms, items(limit.WorkItems)), "winnable"},
		{"most trades", "goal: {needs: won}\n" + head + ring(limit.WorkRooms, func(i int) string {
			return strings.NewReplacer("@", strconv.Itoa(i), "%", strconv.Itoa((i+7)%limit.WorkRooms)).Replace(
				"  items: [i@]\n  actions:\n  - {do: swap, needs: i@, take: i@, give: i%}\n") + repeat("  - {do: bow, needs: all, set: won}\n", max(1-i, 0))
		}), "unproven"},
		{"most rules", goal(20, "d") + room + dials(20, "d") + each(400, "  - {do: [x,y,z], needs: d0, set: f@}\n"), "par"},
	}
}
