package source_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"barnmud/assets/assettest"
)

// TestALargeAreaLoadsInEveryStyle has more rooms than can be parsed as one piece.
// In a room's pattern @ is its number, and % the id of the next.
func TestALargeAreaLoadsInEveryStyle(t *testing.T) {
	const rooms = 500
	const (
		block = "- id: t@\n  number: @\n  title: T@\n  exits: {w: Last Ferry, e: %}\n  description: "
		flow  = "{id: t@, number: @, title: T@, at: {x:@,y:0}, exits: {w: Last Ferry, e: %}, description: "
		json  = `{"id":"t@","number":@,"title":"T@","exits":{"w":"Last Ferry","e":"%"},"description":`
	)
	for _, style := range []struct{ name, head, room, between, tail, description string }{
		{"not indented", roomsHead, block + "it's [a", "\n", "", "it's [a"},
		{"the name last", "Rooms: # all\n\n", block + "d", "\n", "\narea: A\n", "d"},
		{"document marks", "---\n" + roomsHead, block + "d", "\n", "\n...\n", "d"},
		{"comments", repeat("# it's out\n", 30_000) + roomsHead, block + "d # it's", "\n# - id: \"\n\n\n", "", "d"},
		{"prose like structure", roomsHead, block + "|2\n    # a\n\n\n    - \"b: [\n\n", "\n", "", "# a\n\n- \"b: ["},
		{"a quoted dash", roomsHead, block + "\"a\n- b\n# c\"", "\n", "", "a - b # c"},
		{"a dash alone", roomsHead, strings.Replace(block, "- ", "-\n  ", 1) + "d", "\n", "", "d"},
		{"a room a line", roomsHead, "  - " + flow + "d}", "\n", "", "d"},
		{"brackets", "area: A\nrooms: [\n", "  " + flow + "a\n" + repeat(" ", 99) + "'tis}", ", # {\n", ",\n]", "a 'tis"},
		{"JSON on a line", `{"area":"A","rooms":[`, json + `"\"}, {\ud83c\udf83"}`, ",", "]}", `"}, {🎃`},
		{"JSON on many", "{\n  \"rooms\": [\n", "    " + strings.ReplaceAll(json, ",", ",\n      ") + "\"d\"\n    }", ",\n", "\n  ],\n  \"area\": \"A\"\n}", "d"},
	} {
		t.Run(style.name, func(t *testing.T) {
			written := make([]string, rooms)
			for i := range written {
				written[i] = strings.NewReplacer("@", fmt.Sprint(1000+i), "%", fmt.Sprint("t", 1000+(i+1)%rooms)).Replace(style.room)
			}
			files := assettest.World(t)
			edit(t, files[kingdom], "north: Bitter Orchard", "north: Bitter Orchard\n      east: t1000")
			files[tunnel] = &fstest.MapFile{Data: []byte(style.head + strings.Join(written, style.between) + style.tail)}
			loaded := mustLoad(t, files).Rooms
			for i, room := range loaded[len(loaded)-rooms:] {
				if room.Number != 1000+i || room.Area != "A" || room.Description != style.description {
					t.Fatalf("room %d is %+v", i, room)
				}
			}
			first := edit(t, files[tunnel], "t1001", "nowhere")
			wantProblem(t, mustFail(t, files), tunnel, first, `there is no room "nowhere"`)
			last := edit(t, files[tunnel], "T1499", "")
			wantProblem(t, mustFail(t, files), tunnel, last, "is empty")
		})
	}
}
