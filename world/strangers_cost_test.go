package world_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/limit"
)

func numbered(format string, count int, between string) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(parts, between)
}

func corridor(title string) string {
	var rooms strings.Builder
	for i := range limit.WorkRooms - 2 {
		fmt.Fprintf(&rooms, "  - {title: "+title+", id: r%d, exits: {east: r%d}}\n", i, i, (i+1)%(limit.WorkRooms-2))
	}
	return rooms.String()
}

// costlyFiles are as near to each limit as can be loaded. "pull rope" fills a player's hands.
func costlyFiles() map[string]string {
	const head = "adventure: Costly\ngoal: {needs: never}\nrooms:\n  - title: Far\n    id: far\n    actions: [{do: end it, set: never}]\n  - title: Hall\n    id: hall\n"
	const name = "very old brass key %03d"
	start := "start: hall\n" + head
	long := strings.Repeat("é ", limit.WorkNameLetters/2-2) + "%03d"
	items := numbered(name, limit.WorkItems, ", ")
	hoard := "items: [" + items + "]\n" + start
	rope := "    actions:\n      - {do: pull rope, give: [" + items + "], set: [" + numbered("very old brass flag %03d", limit.WorkFacts-limit.WorkItems-1, ", ") + "]}\n" +
		"      - {do: push rope, take: [" + items + "]}\n"
	var maze strings.Builder
	for i := range limit.WorkRooms - 2 {
		needs := "very old brass key 499"
		fmt.Fprintf(&maze, "  - {title: Room %d, exits: {east: {to: Room %d, needs: %s}, south: {to: Room %d, needs: %[3]s}, up: hall}}\n", i, (i+1)%498, needs, (i+22)%498)
	}
	return map[string]string{
		"lines":   start + "    description: |\n" + strings.Repeat("      a\n", 30_000),
		"words":   start + "    creatures: [{name: Cat, topics: [{about: a, say: b}], talk: \"" + strings.Repeat("[a] b ", 40_000) + "\"}]\n",
		"missing": "villain: {room: far, lose: \"" + strings.Repeat("{missing}", 20_000) + "\"}\n" + hoard + "    exits: {down: far}\n",
		"hoard":   hoard + "    exits: {east: Room 0}\n" + rope + maze.String(),
		"needs":   hoard + rope + "    lines: [" + strings.Repeat("{needs: all, say: a},", 100) + "]\n",
		"floor":   start + "    items: [" + numbered(name, limit.RoomNames, ", ") + "]\n",
		"crowd": hoard + rope + "      - {say: a, do: [" + numbered("rub very old brass lamp %03d with very old brass key", limit.RoomPhrases-2, ", ") + "]}\n" +
			"    things: [" + numbered("{names: very old brass lamp %03d, description: A lamp stands here.}", limit.RoomNames, ", ") + "]\n",
		"accents": "items: [" + numbered(long, 100, ", ") + "]\n" + start + "    actions:\n      - {do: pull rope, give: [" + numbered(long, 100, ", ") + "]}\n" +
			"      - {say: a, do: [" + numbered("rub "+long[6:], limit.PhrasesCompared, ", ") + "]}\n" +
			"    things: [" + numbered("{names: "+long+", description: A lamp.}", limit.RoomNameBytes/len(long), ", ") + "]\n",
		"titles":    start + "    exits: {east: r0}\n" + corridor(long[len(long)-49:]),
		"hidden":    hoard + rope + "    items: [" + numbered("{name: very old brass key %03d, needs: all}", 100, ", ") + "]\n",
		"creatures": start + "    creatures: [" + numbered("{name: very old cat %03d, talk: 'A [b] and [c].', topics: {about: [b, c], say: b}}", limit.RoomNames, ", ") + "]\n",
	}
}

var costlyLines = []string{
	"look", "talk", "pull rope", "push rope", "inventory", "map", "search", "get all", "down", "go to room 400", "use key", "use very old brass key 499", "rub lamp with key", "rub", "ask cat about x",
	"say very old brass", "why is the very old brass lamp so very odd and dull?", "xyzzy old brass odd dull kye lmap", "look a, b, c, d, e, f, g, h", "give very old brass key old brass lamp very old",
}

func enterCostly(t testing.TB, text string) (*driver, *session, func()) {
	d, a := newDriver(t, 1), loadWork(t, "costly", text)
	ann := d.createWithPanels("Ann")
	enter := func() {
		d.answer(ann, world.Visit{Session: ann.id, Adventure: a})
		d.send(ann, "restart", "pull rope")
	}
	return d, ann, enter
}

func TestNoFileFillsAListenersQueue(t *testing.T) {
	t.Parallel()
	for name, text := range costlyFiles() {
		d, ann, enter := enterCostly(t, text)
		enter()
		for _, line := range append(costlyLines, "restart", "pull rope") {
			ann.heard = nil
			d.send(ann, line)
			bytes := 0
			for _, m := range ann.heard {
				bytes += m.Size()
			}
			if bytes > limit.QueueBytes/2 {
				t.Errorf("%s: %q brought %d bytes", name, line, bytes)
			}
		}
	}
}

// BenchmarkCostlyFiles times the world's step alone.
func BenchmarkCostlyFiles(b *testing.B) {
	files := costlyFiles()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		d, ann, enter := enterCostly(b, files[name])
		for _, line := range costlyLines {
			b.Run(name+"/"+line, func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					enter()
					ann.heard, d.commits = nil, nil
					b.StartTimer()
					d.world.Step(d.now, d.steps, world.Line{Session: ann.id, Text: line})
				}
			})
		}
	}
}
