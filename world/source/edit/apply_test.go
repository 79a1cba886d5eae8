package edit_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"barnmud/assets"
	"barnmud/world/limit"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

func TestTheExampleCanBeWonAndTheBlankWalked(t *testing.T) {
	if v, _ := source.CheckWork("moon", edit.Example, nil); !v.Publishable || len(v.Problems) > 0 {
		t.Errorf("%s %v", v.Summary(), v.Problems)
	}
	if a := load(t, edit.Blank("Moon: #1", "null")); a.Title != "Moon: #1" || a.By != "null" || len(a.Rooms) != 1 {
		t.Errorf("the blank is %q by %q", a.Title, a.By)
	}
}

func TestReadAgreesWithTheLoader(t *testing.T) {
	for name, text := range samples(t) {
		agree(t, text, load(t, text))
		if same, err := edit.Apply(text); same != text {
			t.Errorf("no change has changed %s: %v", name, err)
		}
	}
}

func TestTheEmbeddedAdventuresAreReadAndEdited(t *testing.T) {
	world, err := source.Load(assets.FS)
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range world.Adventures {
		text := readFile(t, "../../../assets/adventures/"+a.Name+".yaml")
		agree(t, text, a)
		var ops []edit.Op
		for i := range min(len(a.Rooms), limit.EditsAtOnce) {
			ops = append(ops, edit.Op{Do: edit.Set, Part: edit.RoomPart, Room: i, Fields: edit.Fields{Title: new(fmt.Sprint("No. ", i))}})
		}
		renamed, err := edit.Apply(text, ops...)
		if err != nil || !slices.Equal(passages(read(t, renamed)), passages(read(t, text))) || strings.Count(renamed, "\n") != strings.Count(text, "\n") {
			t.Errorf("renaming the rooms of %s has changed more: %v", a.Name, err)
		}
	}
}

func TestReadTakesMistakes(t *testing.T) {
	o := read(t, "start: Attic\nvillain: {}\nrooms:\n  - Hall\n  - title: Yard\n    colour: red\n    exits:\n      w: Hall\n      up: Moon\n\n  -\n")
	yard := o.Rooms[1]
	if o.Start != edit.Nowhere || o.Villain.Room != edit.Nowhere || len(o.Rooms) != 3 || yard.Lines != (edit.Lines{Line: 5, LastLine: 9}) ||
		yard.At != (edit.Square{X: 1}) || yard.Exits[1].To != edit.Nowhere || yard.Exits[1].Target != "Moon" || yard.Exits[1].Line != 9 {
		t.Error(spelt(o))
	}
	if text := spelt(read(t, edit.Example)); strings.Count(text, "null") != 1 {
		t.Errorf("only the goal may be null in %s", text)
	}
}

func TestWhatCannotBeReadIsRefusedWithItsLine(t *testing.T) {
	for text, line := range map[string]int{
		"a: 1\nb: [x\n": 2, "a: 1\nb: c: d\n": 2, "a:\n    b: 1\n  c: 2\n": 3, "a: 1\nb: &x y\n": 2, "a:\n\tb: 1\n": 2,
		"a: 1\n---\nb: 2\n": 3, "just words\n": 1, "a: 1\r\n\r\n\r\nb: \"open\r\n": 4,
	} {
		if _, err := edit.Read(text); !errors.Is(err, edit.SyntaxError{Line: line}) {
			t.Errorf("%q: %v, and not line %d", text, err, line)
		}
	}
}

func TestWhatWouldBeSlowToScanIsRefused(t *testing.T) {
	for _, marks := range []string{strings.Repeat("<", limit.RepeatedMarks+1), ">" + strings.Repeat("0", limit.RepeatedMarks+1)} {
		if _, err := edit.Read("intro: " + marks + "\n"); err == nil || !strings.Contains(err.Error(), "may be repeated at most") {
			t.Errorf("%s gave %v", marks, err)
		}
	}
}

func TestOnlyWhatChangesIsRewritten(t *testing.T) {
	describe := func(text string) edit.Op {
		return edit.Op{Do: edit.Set, Part: edit.RoomPart, Fields: edit.Fields{Description: &text}}
	}
	for _, c := range []struct {
		name, before string
		op           edit.Op
		after        string
	}{
		{"a value", "rooms:\n- Title: A\n  Description:   old  # note\n", describe("new: one"), "rooms:\n- Title: A\n  Description:   \"new: one\"  # note\n"},
		{
			"a value for a block", "rooms:\n- title: A\n  description: old # note\n      # deep\n  art: x\n", describe("one\n\ntwo"),
			"rooms:\n- title: A\n  # note\n  # deep\n  description: >\n    one\n\n    two\n  art: x\n",
		},
		{
			"verse in brackets", "rooms:\n- {title: A} # note\n- {title: B}\n", describe("one\n two"),
			"rooms:\n# note\n- title: A\n  description: |\n    one\n     two\n- {title: B}\n",
		},
		{"an empty file", "# note", edit.Op{Do: edit.Add, Part: edit.RoomPart}, "# note\nrooms:\n  - title: Room 1\n"},
		{
			"a dig", "rooms:\r\n  - title: A\r\n    exits: {e: A}\r\n\r\n# end", edit.Op{Do: edit.Dig, Way: "NW", Fields: edit.Fields{Title: new("B")}},
			"rooms:\r\n  - title: A\r\n    exits: {e: A, northwest: B}\r\n\r\n  - title: B\r\n    exits:\r\n      southeast: A\r\n\r\n# end",
		},
		{
			"a title", "start: mill-pond\nrooms:\n- title: Mill Pond\n  exits: {n: MILL POND, s: {Room: b}}\n- {id: b, title: B, creatures: {name: C, wanders: [B, Mill Pond]}}\n",
			edit.Op{Do: edit.Set, Part: edit.RoomPart, Fields: edit.Fields{Title: new("Weir")}},
			"start: Weir\nrooms:\n- title: Weir\n  exits: {n: Weir, s: {Room: b}}\n- {id: b, title: B, creatures: {name: C, wanders: [B, Weir]}}\n",
		},
		{
			"a room", "rooms:\n- title: A\n  exits:\n    n: B # cold\n    s: {to: A, needs: [Key, Map]}\n  items: Map\n\n# About B.\n- title: B # far\n  items: [Key]\n\n- title: C\n",
			edit.Op{Do: edit.Remove, Part: edit.RoomPart, Room: 1},
			"rooms:\n- title: A\n  exits:\n    # cold\n    s: {to: A, needs: [Map]}\n  items: Map\n\n# About B.\n# far\n\n- title: C\n",
		},
		{
			"a room whose twin is known by number", "rooms:\n- title: A\n- title: A\n- {title: A, exits: {n: a-2}}\n", edit.Op{Do: edit.Remove, Part: edit.RoomPart},
			"rooms:\n- title: A\n  id: a-1\n- {title: A, exits: {n: a-1}}\n",
		},
		{
			"an item's name", "goal: {needs: the key}\nrooms:\n- title: Key\n  items: [Key]\n  entering: {take: KEY, say: Key}\n",
			edit.Op{Do: edit.Set, Part: edit.ItemPart, Fields: edit.Fields{Name: new("Pin, bent")}},
			"goal: {needs: \"Pin, bent\"}\nrooms:\n- title: Key\n  items: [\"Pin, bent\"]\n  entering: {take: \"Pin, bent\", say: Key}\n",
		},
		{
			"an ending for a move", "rooms:\n- title: A\n  actions:\n  - move: A\n    do: jump\n",
			edit.Op{Do: edit.Set, Part: edit.ActionPart, Fields: edit.Fields{Move: new(0), Win: new("Hooray.")}},
			"rooms:\n- title: A\n  actions:\n  - do: jump\n    win: Hooray.\n",
		},
		{
			"a square", "rooms:\n- title: A\n", edit.Op{Do: edit.Set, Part: edit.RoomPart, Fields: edit.Fields{At: &edit.Square{X: -1, Floor: 2}}},
			"rooms:\n- title: A\n  at: {x: -1, y: 0, floor: 2}\n",
		},
	} {
		if got, err := edit.Apply(c.before, c.op); got != c.after {
			t.Errorf("%s: %v\n%s\nand not\n%s", c.name, err, got, c.after)
		}
	}
}

func TestChangesThatMakeNoSenseAreRefused(t *testing.T) {
	for want, op := range map[string]edit.Op{
		"no longer there":          {Do: edit.Set, Part: edit.ItemPart, Index: 3},
		"room is no longer":        {Do: edit.Join, Way: "up", To: 9},
		"no direction":             {Do: edit.Dig, Way: "left"},
		"already leads to Kitchen": {Do: edit.Dig, Way: "n"},
		"has no way up":            {Do: edit.Unjoin, Way: "u"},
		"already a room called":    {Do: edit.Add, Part: edit.RoomPart, Fields: edit.Fields{Title: new("kitchen")}},
		"needs a title":            {Do: edit.Set, Part: edit.RoomPart, Fields: edit.Fields{Title: new(" ")}},
		"already an item":          {Do: edit.Add, Part: edit.ItemPart, Fields: edit.Fields{Name: new("the sandwich")}},
		"The villain is in":        {Do: edit.Remove, Part: edit.RoomPart, Room: 2},
		"control character":        {Do: edit.Set, Part: edit.RoomPart, Fields: edit.Fields{Description: new("a\x1b[2J")}},
		"at most 200 letters":      {Do: edit.Add, Part: edit.CreaturePart, Fields: edit.Fields{Name: new(strings.Repeat("x", 201))}},
		"at most 256 KiB":          {Do: edit.Set, Part: edit.RoomPart, Fields: edit.Fields{Description: new(strings.Repeat("x ", limit.WorkBytes/2))}},
		`has no "door"`:            {Do: edit.Set, Part: edit.RoomPart, Fields: edit.Fields{Door: new("gate")}},
		"only one of these":        {Do: edit.Add, Part: edit.ActionPart, Fields: edit.Fields{Phrases: &[]string{"go"}, Win: new("A."), Lose: new("B.")}},
		"no way to":                {Do: edit.Move, Part: edit.GoalPart},
	} {
		_, err := edit.Apply(edit.Example, op)
		if refusal, _ := errors.AsType[edit.Refusal](err); !strings.Contains(string(refusal), want) {
			t.Errorf("%s: %v, and not %q", spelt(op), err, want)
		}
	}
}

// costly returns files of nearly the most bytes, each of which would make a careless reader take the square of its size.
func costly() map[string]string {
	const head = "adventure: A\nrooms:\n- title: A\n"
	files := map[string]string{}
	for name, c := range map[string][3]string{
		"list": {"  items: [Key", ",a", "]"}, "names": {"  items: Key\n  actions: {do: x, needs: [Key", ", Key ", "]}"},
		"keys": {"", "  k: v\n", ""}, "brackets": {"  items: ", "[", ""}, "dashes": {"  items:\n  ", "- ", "x"},
		"comments": {"  items: [Key,\n", "#\n", "  ]"}, "deep comments": {"", "      #\n", ""}, "blanks": {"  description: a\n", "\n", "    b"},
		"block": {"  description: |\n", "    a\n\n", ""}, "plain": {"  description: a\n", "    a\n\n", ""}, "quoted": {`  description: "`, `\n `, `"`},
		"indent": {"  items:\n" + strings.Repeat(" ", 400) + "- Key\n", "#\n", ""},
		"arrows": {"  description: ", "<", ""}, "spaces": {"  description: a", " ", "b"}, "colons": {"  description: a", ":a", ""},
		"moves": {"  actions:\n", "  - move: A\n", ""}, "exits": {"  exits:\n", "  - n: A\n", ""}, "rooms": {"", "- A\n", ""},
		"wanders": {"  creatures: {name: C, wanders: [A", ",  A ", "]}"}, "items": {"  items:\n  - Key\n", "  - key #\n", ""},
	} {
		files[name] = head + c[0] + strings.Repeat(c[1], (limit.WorkBytes-1000)/len(c[1])) + c[2] + "\n- title: B\n"
	}
	var rooms strings.Builder
	for i := range limit.WorkRooms - 2 {
		fmt.Fprintf(&rooms, "- title: R%d\n  description: %s\n  exits: {n: A, s: R%d, up: {to: A, needs: Key}}\n", i, strings.Repeat("word ", 85), i/2)
	}
	files["sound"] = head + "  items: Key\n" + rooms.String()
	return files
}

func editCostly(text string) {
	_, _ = edit.Read(text)
	for _, typed := range []string{"title C", "remove room", "rename Key to Pin", "goal b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u"} {
		_, _ = edit.Command(text, 0, typed)
	}
}

func TestNoFileTakesMuchMemory(t *testing.T) {
	for name, text := range costly() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _ = edit.Command(text, 0, "remove room")
		runtime.ReadMemStats(&after)
		if all := (after.TotalAlloc - before.TotalAlloc) >> 20; all > 200 {
			t.Errorf("%s has allocated %d MiB in all", name, all)
		}
	}
}

func BenchmarkCostlyFiles(b *testing.B) {
	for name, text := range costly() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				editCostly(text)
			}
		})
	}
}
