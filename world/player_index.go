package world

import (
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// runIndex answers for a run's lists of names without searching them, as a stranger's
// rules may test a thousand facts a thousand times in one command.
type runIndex struct {
	adventure *atlas.Adventure
	// items has the adventure's, by name in lower case and by phrase.
	items map[string]*atlas.Item
	// lists are the run's own, as they were when has and gone were made. Only put changes
	// one in place without changing its length.
	lists     [3][]string
	has, gone []bool
}

func listsOf(run *record.Run) [3][]string { return [3][]string{run.Items, run.Flags, run.Gone} }

// isIndexed reports whether a fact is of the stranger's adventure that the player is in.
func (s *runState) isIndexed(f *atlas.Fact) bool {
	a := s.room.Adventure
	return a.ByPlayer && f.Index < len(a.Facts) && a.Facts[f.Index] == f
}

// indexOf returns the index of the run that p is in, brought up to date.
func (p *player) indexOf(run *record.Run) *runIndex {
	if a := p.room.Adventure; p.index == nil || p.index.adventure != a {
		p.index = &runIndex{adventure: a, items: map[string]*atlas.Item{}, has: make([]bool, len(a.Facts)), gone: make([]bool, len(a.Facts))}
		for _, item := range a.Items {
			p.index.items[parse.Phrase(item.Name)] = item
		}
		for _, item := range a.Items {
			p.index.items[strings.ToLower(item.Name)] = item
		}
	}
	for i, now := range listsOf(run) {
		if was := p.index.lists[i]; len(now) != len(was) || len(now) > 0 && &now[0] != &was[0] {
			p.index.read(run)
			break
		}
	}
	return p.index
}

func (x *runIndex) read(run *record.Run) {
	x.lists = listsOf(run)
	setOf := func(names []string) map[string]bool {
		set := make(map[string]bool, len(names))
		for _, name := range names {
			set[strings.ToLower(name)] = true
		}
		return set
	}
	items, flags, gone := setOf(run.Items), setOf(run.Flags), setOf(run.Gone)
	for i, fact := range x.adventure.Facts {
		name := strings.ToLower(fact.Name)
		x.has[i], x.gone[i] = fact.IsItem && items[name] || !fact.IsItem && flags[name], fact.IsItem && gone[name]
	}
}

// put changes both the run and its index.
func (x *runIndex) put(run *record.Run, f *atlas.Fact, has, gone bool) {
	change := func(names *[]string, was *bool, on bool) {
		if on && !*was {
			*names = append(*names, f.Name)
		} else if *was && !on {
			mark(names, f, false)
		}
		*was = on
	}
	if f.IsItem {
		change(&run.Items, &x.has[f.Index], has)
		change(&run.Gone, &x.gone[f.Index], gone)
	} else {
		change(&run.Flags, &x.has[f.Index], has)
	}
	x.lists = listsOf(run)
}
