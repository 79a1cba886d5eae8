package record_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"barnmud/world/record"
)

func TestASaveInRecycledMemoryIsAnExactCopyThatSharesNothing(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	words := func() (list []string) {
		for range dice.IntN(3) {
			list = append(list, string(rune('a'+dice.IntN(26))))
		}
		return list
	}
	asJSON := func(c *record.Character) string {
		text, err := json.Marshal(c)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	for range 500 {
		c := &record.Character{Life: record.Life{Items: words(), Gone: words(), Pending: record.Pending{Shown: words()}}}
		c.Flags = words()
		lists := [][]string{c.Items, c.Gone, c.Pending.Shown, c.Flags}
		for _, name := range words() {
			run := record.Run{Adventure: name, Items: words(), Gone: words(), Flags: words()}
			c.Runs, lists = append(c.Runs, run), append(lists, run.Items, run.Gone, run.Flags)
		}
		want, put := asJSON(c), c.Put()
		for _, list := range lists {
			clear(list)
		}
		clear(c.Runs)
		if got := asJSON(put.Character); got != want {
			t.Fatalf("saved %s\n want %s", got, want)
		}
		record.Recycle([]record.Change{put})
	}
}
