package generate

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"barnmud/world/limit"
	"barnmud/world/source"
)

func TestTheStockIsWhole(t *testing.T) {
	s := embedded()
	if len(s.Rooms) < 80 || len(s.Locks) < 25 || len(s.Villains) < 15 {
		t.Errorf("there are %d rooms, %d locks and %d villains", len(s.Rooms), len(s.Locks), len(s.Villains))
	}
	seen := map[string]bool{}
	once := func(kind, name string) {
		key := kind + " " + strings.ToLower(name)
		if seen[key] {
			t.Errorf("the %s is used twice", key)
		}
		seen[key] = true
	}
	filled := func(owner string, texts ...string) {
		if i := slices.Index(texts, ""); i >= 0 {
			t.Errorf("%s lacks text number %d", owner, i)
		}
	}
	for _, r := range s.Rooms {
		once("title", r.Title)
		checkRoom(t, r)
	}
	for _, l := range s.Locks {
		once("flag", l.flag())
		filled(l.Names[0], l.Sight, l.Description, l.Else, l.After)
		if l.Kind != box && !strings.Contains(l.Sight, "{way}") {
			t.Errorf("%s does not say which way it bars", l.Names[0])
		}
		// The first letter is left off for the knocker, who lisps.
		if l.Kind == word && !mentions(l.Wrong, []string{l.Far.Names[0][1:]}) {
			t.Errorf("%s does not send a wrong guesser to the %s", l.Names[0], l.Far.Names[0])
		}
		if l.Key == nil {
			once("flag", l.Far.flag())
			filled(l.Far.Names[0], l.Far.Sight, l.Far.Description, l.Far.Done, l.Far.After)
			continue
		}
		once("item", l.Key.Name)
		filled(l.Key.Name, l.Key.Description, l.Done)
		if !mentions(l.Else, l.Key.words()) {
			t.Errorf("%s gives no clue to the %s", l.Names[0], l.Key.Name)
		}
	}
	for _, v := range s.Villains {
		once("title", v.Lair.Title)
		filled(v.Name, v.Checklist, v.Ready, v.Lair.Description, v.Win, v.Lose)
		count := []string{2: "BOTH", 3: "THREE", 4: "FOUR"}[len(v.Banes)]
		if !strings.Contains(strings.Replace(v.Warning, "3", "THREE", 1), count) || !strings.Contains(v.Warning, strings.ToUpper(v.Name)) {
			t.Errorf("the warning does not name the %s, and %s things", v.Name, count)
		}
		for _, bane := range v.Banes {
			once("item", bane.Name)
			filled(bane.Name, bane.Description)
		}
	}
}

func mentions(text string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(strings.ToLower(text), name) })
}

func checkRoom(t *testing.T, r *room) {
	t.Helper()
	p := &place{}
	for _, th := range r.Things {
		if p.knows(th.Names) {
			t.Errorf("%s: two things answer to one of %q", r.Title, th.Names)
		}
		p.things = append(p.things, th)
	}
	if len(r.Things) < 2 || len(r.Actions) == 0 {
		t.Errorf("%s has too little to look at or do", r.Title)
	}
	if r.Hiding == nil {
		return
	}
	i := slices.IndexFunc(r.Things, func(th thing) bool { return th.Names[0] == r.Hiding.In })
	if i < 0 || !mentions(r.Hiding.Clue, []string{r.Hiding.In}) {
		t.Errorf("%s: %q is not the first name of a thing, or is not in its clue", r.Title, r.Hiding.In)
	}
}

// Each entry is followed into a file, as the solver's refusals would otherwise hide one
// that can never be used.
func TestEveryEntryMakesASoundHouse(t *testing.T) {
	s := embedded()
	var unseen []string
	for _, r := range s.Rooms {
		if unseen = append(unseen, r.Description); r.Hiding != nil {
			unseen = append(unseen, r.Hiding.Found)
		}
	}
	for _, l := range s.Locks {
		unseen = append(unseen, l.Description)
	}
	for _, j := range s.Joins {
		unseen = append(unseen, j.Description)
	}
	for _, cut := range s.Shortcuts {
		unseen = append(unseen, cut.Done)
	}
	for _, v := range s.Villains {
		unseen = append(unseen, v.Lair.Description)
	}
	d, placeholder := newDice(seedOf(0)), regexp.MustCompile(`\{(?i:way|room|word|house)\}`)
	for tries := 0; len(unseen) > 0 && tries < 100_000; tries++ {
		h := draw(s, d, pick(d, s.Villains), limit.HouseMostRooms)
		if h == nil {
			continue
		}
		texts, before := textsOf(h), len(unseen)
		if unseen = slices.DeleteFunc(unseen, func(text string) bool { return texts[text] }); len(unseen) == before {
			continue
		}
		file := h.file()
		if _, problems := source.ReadAdventure("house", file); len(problems) > 0 || placeholder.Match(file) {
			t.Fatalf("%v, with the placeholders %q", problems, placeholder.FindAll(file, -1))
		}
	}
	if len(unseen) > 0 {
		t.Errorf("no house has %q", unseen)
	}
}

func textsOf(h *house) map[string]bool {
	texts := map[string]bool{h.lair.room.Description: true}
	for _, p := range h.places {
		texts[p.room.Description] = true
		for _, th := range p.things {
			texts[th.Description] = true
		}
		for _, c := range p.creatures {
			texts[c.Description] = true
		}
		for _, r := range p.actions {
			texts[r.say] = true
		}
	}
	return texts
}
