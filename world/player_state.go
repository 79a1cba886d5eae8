package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/record"
	"barnmud/world/rules"
)

// A player's items and flags are kept by name, so that they outlast a change to the
// files. These are the evaluator's views of them.
type (
	areaState player
	runState  player
)

// stateIn returns what is true of p in a room of the areas, or of the adventure that
// p is in.
func (p *player) stateIn(room *atlas.Room) rules.State {
	if room.Adventure == nil {
		return (*areaState)(p)
	}
	return (*runState)(p)
}

func (s *areaState) Has(f *atlas.Fact) bool {
	if f.IsItem {
		return holds(s.Items, f)
	}
	return holds(s.Flags, f)
}

func (s *areaState) Gone(f *atlas.Fact) bool { return holds(s.Life.Gone, f) }

func (s *areaState) Put(f *atlas.Fact, has, gone bool) {
	if !f.IsItem {
		mark(&s.Flags, f, has)
		return
	}
	mark(&s.Items, f, has)
	mark(&s.Life.Gone, f, gone)
}

// shared reports whether a fact is an annex's item, and so is kept with the areas'.
func (s *runState) shared(f *atlas.Fact) bool { return f.IsItem && s.room.Adventure.Annex }

func (s *runState) Has(f *atlas.Fact) bool {
	switch run := (*player)(s).run(); {
	case s.shared(f):
		return (*areaState)(s).Has(f)
	case run == nil:
		return false
	case s.isIndexed(f):
		return (*player)(s).indexOf(run).has[f.Index]
	case f.IsItem:
		return holds(run.Items, f)
	default:
		return holds(run.Flags, f)
	}
}

func (s *runState) Gone(f *atlas.Fact) bool {
	if s.shared(f) {
		return (*areaState)(s).Gone(f)
	}
	run := (*player)(s).run()
	if run != nil && s.isIndexed(f) {
		return (*player)(s).indexOf(run).gone[f.Index]
	}
	return run != nil && holds(run.Gone, f)
}

func (s *runState) Put(f *atlas.Fact, has, gone bool) {
	switch run := putRunLast(&s.Character, s.room.Adventure); {
	case s.shared(f):
		(*areaState)(s).Put(f, has, gone)
	case s.isIndexed(f):
		(*player)(s).indexOf(run).put(run, f, has, gone)
	case f.IsItem:
		mark(&run.Items, f, has)
		mark(&run.Gone, f, gone)
	default:
		mark(&run.Flags, f, has)
	}
}

func holds(names []string, f *atlas.Fact) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, f.Name) })
}

func mark(names *[]string, f *atlas.Fact, on bool) {
	if *names = slices.DeleteFunc(*names, func(name string) bool { return strings.EqualFold(name, f.Name) }); on {
		*names = append(*names, f.Name)
	}
}

// run returns the run that p is in, or nil. One who only walks about an annex, with
// no other run, has none yet, which spares the store a save at its door.
func (p *player) run() *record.Run {
	if last := len(p.Runs) - 1; last >= 0 && p.room.Adventure != nil && p.Runs[last].Adventure == p.room.Adventure.Name {
		return &p.Runs[last]
	}
	return nil
}

// keepRun returns p's run in an adventure for the caller to change, and has p saved.
func (k *kernel) keepRun(p *player, a *atlas.Adventure) *record.Run {
	k.changed(p)
	return putRunLast(&p.Character, a)
}

// dropRun forgets p's run in an adventure, and has p saved.
func (k *kernel) dropRun(p *player, a *atlas.Adventure) {
	k.changed(p)
	p.eraseRun(a)
}

// putRunLast returns c's run in an adventure, made if need be, and makes it the last. Like
// eraseRun it saves nothing, for those who do that in their own way: a turn, an admin's move
// and a reload.
func putRunLast(c *record.Character, a *atlas.Adventure) *record.Run {
	last := len(c.Runs) - 1
	if last >= 0 && c.Runs[last].Adventure == a.Name {
		return &c.Runs[last]
	}
	// Items with no run behind them were not come by in this one.
	run := record.Run{Adventure: a.Name, Version: a.Version, Moves: c.Moves}
	run.Helped = a.Annex && slices.ContainsFunc(a.Items, func(item *atlas.Item) bool { return !item.Kept && holds(c.Items, item.Fact) })
	if last >= 0 {
		c.Runs[last].Moves, run.Moves = c.Moves, 0
	}
	if i := slices.IndexFunc(c.Runs, func(r record.Run) bool { return r.Adventure == a.Name }); i >= 0 {
		run = c.Runs[i]
		c.Runs = slices.Delete(c.Runs, i, i+1)
	}
	c.Runs, c.Moves = append(c.Runs, run), run.Moves
	return &c.Runs[len(c.Runs)-1]
}

// eraseRun takes away p's run in an adventure, with all that it holds.
func (p *player) eraseRun(a *atlas.Adventure) {
	if a.Annex {
		for _, item := range a.Items {
			if !item.Kept {
				(*areaState)(p).Put(item.Fact, false, false)
			}
		}
	}
	last := len(p.Runs) - 1
	counting := last < 0 || p.Runs[last].Adventure == a.Name
	p.Runs = slices.DeleteFunc(p.Runs, func(r record.Run) bool { return r.Adventure == a.Name })
	if counting {
		if p.Moves = 0; len(p.Runs) > 0 {
			p.Moves = p.Runs[len(p.Runs)-1].Moves
		}
	}
}

// heldItems names the items that p has to hand: an adventure's own, while in it.
func (p *player) heldItems() []string {
	if run := p.run(); run != nil && !p.room.Adventure.Annex {
		return run.Items
	}
	return p.Items
}

// inOwnWorld reports whether p is in an adventure that is no part of the world.
func (p *player) inOwnWorld() bool { return p.room.Adventure != nil && !p.room.Adventure.Annex }
