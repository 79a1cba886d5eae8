package solve

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// analysis sorts an adventure's facts by reading its rules.
//
// A helpful fact is one that never hurts: a player with more of them, and the same
// control facts, can copy or skip each move of one with fewer, and so wins whenever
// the other does. They count as never lost, which is allowed for a fact that nothing
// depends on, and for a key that is spent on its one use. All others are control facts.
type analysis struct {
	*game
	// control has both of a state's bits for each control fact.
	helpful, control set
	// cyclic are the control facts that can come and go without end.
	cyclic set
	// unused are the facts that nothing depends on, and keys the facts that only one
	// rule does, which needs and spends them.
	unused set
	keys   []key
	// opening are the facts that an exit, an item or a rule needs.
	opening set
	// sources has, for each fact, everything gained by each way of gaining it.
	sources [][][]*atlas.Fact
	// work is what is left for comparing rules, which may be quadratic.
	work int
}

type key struct {
	fact *atlas.Fact
	use  *atlas.Rule
}

// ruleList is rules of which the first that holds applies, without any at its end
// that only say.
type ruleList struct {
	rules []*atlas.Rule
	// forced is set if the player cannot choose to leave them untried.
	forced bool
}

func (g *game) ruleLists() (lists []ruleList) {
	add := func(rules []*atlas.Rule, forced bool) {
		if rules = acting(rules); len(rules) > 0 {
			lists = append(lists, ruleList{rules, forced})
		}
	}
	for _, room := range g.Rooms {
		add(room.Entering, true)
		for _, command := range commands(room) {
			add(command.Rules, false)
		}
	}
	return lists
}

// acting leaves out the rules after the last that acts.
func acting(rules []*atlas.Rule) []*atlas.Rule {
	for len(rules) > 0 && !acts(rules[len(rules)-1]) {
		rules = rules[:len(rules)-1]
	}
	return rules
}

func (g *game) analyse() *analysis {
	a := &analysis{
		game: g, helpful: g.newState(), control: g.newState(), cyclic: g.newState(), unused: g.newState(),
		opening: g.newState(), sources: make([][][]*atlas.Fact, len(g.Facts)), work: limit.ReducedSteps,
	}
	for i := range g.Facts {
		a.helpful.add(i)
	}
	lists := g.ruleLists()
	a.readPlaces()
	a.readLosses(lists)
	for before := set(nil); !slices.Equal(before, a.helpful); {
		before = slices.Clone(a.helpful)
		for _, list := range lists {
			a.readOrder(list)
		}
		for _, k := range a.keys {
			if !a.onlyHelps(k.use) {
				a.helpful.remove(k.fact.Index)
			}
		}
		if a.work < 0 {
			clear(a.helpful)
			clear(a.unused)
			break
		}
	}
	a.keys = slices.DeleteFunc(a.keys, func(k key) bool { return !a.helpful.hasFact(k.fact) })
	for i := range g.Facts {
		if a.helpful.has(i) {
			a.cyclic.remove(i)
		} else {
			a.control.add(i)
			a.control.add(len(g.Facts) + i)
		}
	}
	return a
}

// conditions returns those of the exits and the items.
func (g *game) conditions() (all []atlas.Condition) {
	for _, room := range g.Rooms {
		for _, exit := range room.Exits {
			all = append(all, exit.Condition)
		}
		for _, item := range room.Items {
			all = append(all, item.Condition)
		}
	}
	return all
}

// readPlaces rules out the facts that shut an exit or hide an item.
func (a *analysis) readPlaces() {
	for _, c := range a.conditions() {
		a.demote(c.Unless, nil)
		for _, f := range c.Needs {
			a.opening.add(f.Index)
		}
	}
	for i := range a.lying.members() {
		a.sources[i] = [][]*atlas.Fact{{a.Facts[i]}}
	}
}

// readLosses rules out the facts that can be lost, but for keys and unused ones.
func (a *analysis) readLosses(lists []ruleList) {
	// use is each fact's one user, unless it is shared.
	use, shared := make([]*atlas.Rule, len(a.Facts)), a.newState()
	share := func(facts []*atlas.Fact) {
		for _, f := range facts {
			shared.add(f.Index)
		}
	}
	for _, c := range a.conditions() {
		share(slices.Concat(c.Needs, c.Unless))
	}
	for _, e := range a.endings() {
		if e.rule == nil {
			share(e.needs)
		}
	}
	losers, given, read := make([][]*atlas.Rule, len(a.Facts)), a.newState(), map[*atlas.Rule]bool{}
	for _, list := range lists {
		for i, r := range list.rules {
			share(r.Unless)
			for _, f := range r.Needs {
				// Once a key is spent, its rule makes way for any that follow.
				if i < len(list.rules)-1 || use[f.Index] != nil && use[f.Index] != r {
					shared.add(f.Index)
				}
				use[f.Index] = r
				a.opening.add(f.Index)
			}
			if !read[r] {
				read[r] = true
				a.readChanges(r, losers, given)
			}
		}
	}
	for i, f := range a.Facts {
		switch {
		case !shared.has(i) && use[i] == nil:
			a.unused.add(i)
		case len(losers[i]) == 0:
		case !shared.has(i) && len(losers[i]) == 1 && losers[i][0] == use[i]:
			a.keys = append(a.keys, key{f, use[i]})
		default:
			a.helpful.remove(i)
		}
		if len(losers[i]) > 0 && given.has(i) {
			a.cyclic.add(i)
		}
	}
}

func (a *analysis) readChanges(r *atlas.Rule, losers [][]*atlas.Rule, given set) {
	gained := gains(r)
	for _, f := range gained {
		given.add(f.Index)
		a.sources[f.Index] = append(a.sources[f.Index], gained)
	}
	if r.End == nil {
		for _, f := range losses(r) {
			losers[f.Index] = append(losers[f.Index], r)
		}
	}
}

// readOrder rules out the facts that can keep a wanted rule from applying, or make an
// unwanted one apply by force.
func (a *analysis) readOrder(list ruleList) {
	for i, r := range list.rules {
		if a.work < 0 {
			return
		}
		before := a.work
		a.work -= 1 + countNames(list.rules[i:i+1], nil)
		earlier := list.rules[:i]
		if acts(r) && !loses(r) {
			spared := func(f *atlas.Fact) bool { return a.finishes(f, r) }
			a.demote(r.Unless, spared)
			for _, other := range earlier {
				a.work -= 1 + len(other.Needs)*(1+len(r.Needs)/8)
				a.demote(other.Needs, func(f *atlas.Fact) bool { return slices.Contains(r.Needs, f) || spared(f) })
			}
		}
		if list.forced && a.harms(r) {
			a.demote(r.Needs, nil)
			for _, other := range earlier {
				a.work -= 1 + len(other.Unless)
				a.demote(other.Unless, nil)
			}
		}
		a.meter.spend(before - a.work)
	}
}

func (a *analysis) demote(facts []*atlas.Fact, spared func(*atlas.Fact) bool) {
	for _, f := range facts {
		if a.helpful.hasFact(f) && (spared == nil || a.work < 0 || !spared(f)) {
			a.helpful.remove(f.Index)
		}
	}
}

// finishes reports whether whoever gains a fact has nothing more to gain from a rule,
// as with a lever that sets "power on" unless "power on".
func (a *analysis) finishes(f *atlas.Fact, r *atlas.Rule) bool {
	if !a.onlyHelps(r) {
		return false
	}
	wanted := gains(r)
	for _, gained := range a.sources[f.Index] {
		if a.work -= 1 + len(wanted)*len(gained); a.work < 0 || !includes(gained, wanted) {
			return false
		}
	}
	return true
}

func includes(all, some []*atlas.Fact) bool {
	return !slices.ContainsFunc(some, func(f *atlas.Fact) bool { return !slices.Contains(all, f) })
}

// harms reports whether a rule loses the run, moves the player or changes a control fact.
func (a *analysis) harms(r *atlas.Rule) bool {
	for _, facts := range [...][]*atlas.Fact{r.Take, r.Give, r.Clear, r.Set} {
		a.work -= len(facts)
		for _, f := range facts {
			if !a.helpful.hasFact(f) {
				return true
			}
		}
	}
	return loses(r) || r.Move != nil
}

func (a *analysis) onlyHelps(r *atlas.Rule) bool { return r.End == nil && !a.harms(r) }

// safe reports whether a move can never turn a position that can be won into a dead
// end, as it only helps or can be walked back.
func (a *analysis) safe(m *move) bool {
	switch {
	case m.item != nil:
		return a.helpful.hasFact(m.item.Fact)
	case m.command != nil:
		return !slices.ContainsFunc(m.command.Rules, func(r *atlas.Rule) bool { return r.End == nil && a.harms(r) })
	case a.isLair(m.room) || slices.ContainsFunc(m.room.Entering, a.harms) || slices.ContainsFunc(m.exit.To.Entering, a.harms):
		return false
	}
	return slices.ContainsFunc(m.exit.To.Exits, func(back *atlas.Exit) bool {
		return back.To == m.room && includes(m.exit.Needs, back.Needs) && includes(m.exit.Unless, back.Unless)
	})
}

// swayed reports whether helpful facts may bring on an entering rule of a room that
// would not apply without them.
func (a *analysis) swayed(room *atlas.Room) bool {
	rules := acting(room.Entering)
	for i, r := range rules {
		if slices.ContainsFunc(r.Needs, a.helpful.hasFact) || i < len(rules)-1 && slices.ContainsFunc(r.Unless, a.helpful.hasFact) {
			return true
		}
	}
	return false
}

// lift adds to a state the facts that there is no point in gaining: unused ones, and
// keys whose work is done. So a player who spends a key is never sent to fetch it again.
func (a *analysis) lift(at position) position {
	if a.meetsGoal(at.state) {
		// Any change at all now wins.
		return at
	}
	state := slices.Clone(at.state)
	state.addAll(a.unused)
	for more := true; more; {
		more = false
		for _, k := range a.keys {
			if !state.hasFact(k.fact) && state.hasAll(k.use.Give) && state.hasAll(k.use.Set) {
				state.add(k.fact.Index)
				more = true
			}
		}
	}
	for i := range a.Facts {
		if state.has(i) {
			state.remove(len(a.Facts) + i)
		}
	}
	return position{at.room, state}
}
