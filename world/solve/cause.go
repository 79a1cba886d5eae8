package solve

import (
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/rules"
)

// detective follows what a win needs back to the first thing that cannot be had.
type detective struct {
	*game
	seen reach
	// into and giving are the links to each room, and to each fact.
	into, giving [][]link
	// wanted are the facts asked after so far, each for the sake of the one before.
	wanted []*atlas.Fact
	asked  set
}

// unwinnable explains why a player who is held within a reach cannot win.
func (g *game) unwinnable(seen reach) Finding {
	d := &detective{game: g, seen: seen, into: make([][]link, len(g.Rooms)), giving: make([][]link, len(g.Facts)), asked: g.newState()}
	for _, l := range g.links() {
		if l.to != nil {
			d.into[l.to.Index] = append(d.into[l.to.Index], l)
		}
		for _, f := range l.gains {
			d.giving[f.Index] = append(d.giving[f.Index], l)
		}
	}
	finding := Finding{Message: "there is no way to win: add a villain, a goal, or a rule with win"}
	if endings := g.endings(); len(endings) > 0 {
		finding = d.whyNotWin(endings[0])
	}
	finding.Kind = Unwinnable
	return finding
}

func (l link) finding(format string, args ...any) Finding {
	return Finding{Message: fmt.Sprintf(format, args...), Room: l.from, Exit: l.exit, Item: l.item, Rule: l.rule}
}

func (d *detective) stands(room *atlas.Room) bool { return d.seen.rooms.has(room.Index) }

func (d *detective) whyNotWin(l link) Finding {
	if l.rule != nil {
		return d.whyNot(l, "the rule that wins")
	}
	if missing := d.seen.facts.firstMissing(l.needs); missing != nil {
		return d.whyNotHave(missing)
	}
	if l.from == nil {
		return d.whyNotTogether(l, "the goal")
	}
	if !slices.ContainsFunc(d.into[l.from.Index], d.mayPass) {
		return d.whyNotEnter(l.from, link{from: l.from}, d.lair())
	}
	if len(l.needs) == 0 {
		in := d.into[l.from.Index]
		return d.whyHindered(in[slices.IndexFunc(in, d.mayPass)])
	}
	return d.whyNotTogether(l, "beating "+the(d.Villain.Name))
}

// mayPass reports whether a link's room, and each thing that it needs, is within reach.
func (d *detective) mayPass(l link) bool { return d.stands(l.from) && d.seen.facts.hasAll(l.needs) }

func (d *detective) lair() string { return the(d.Villain.Name) + "'s room" }

func (d *detective) whyNotHave(f *atlas.Fact) Finding {
	d.wanted = append(d.wanted, f)
	d.asked.add(f.Index)
	links := d.giving[f.Index]
	switch {
	case len(links) > 0:
		// The nearest miss says the most.
		nearest := max(slices.IndexFunc(links, func(l link) bool { return d.stands(l.from) }), 0)
		return d.whyNot(links[nearest], source(links[nearest], f))
	case f.IsItem:
		finding := Finding{Message: named(f) + " is needed, but it lies in no room and no rule gives it"}
		if i := slices.IndexFunc(d.Items, func(item *atlas.Item) bool { return item.Fact == f }); i >= 0 {
			finding.Item = d.Items[i]
		}
		return finding
	}
	return Finding{Message: named(f) + " is needed, but no rule sets it"}
}

// source names what would give a fact.
func source(l link, f *atlas.Fact) string {
	switch {
	case l.item != nil:
		return named(f)
	case f.IsItem:
		return "the rule that gives " + named(f)
	}
	return "the rule that sets " + named(f)
}

// whyNot explains why an item is never picked up, or a rule is of no use.
func (d *detective) whyNot(l link, subject string) Finding {
	entered := l.rule != nil && l.command == nil && slices.ContainsFunc(d.into[l.from.Index], d.mayPass)
	switch {
	case d.isLair(l.from) && (!d.stands(l.from) || entered):
		return l.finding("%s is in %s, and going in there ends the game: move it to another room", subject, d.lair())
	case !d.stands(l.from) && !entered:
		return d.whyNotEnter(l.from, l, subject)
	}
	missing := d.seen.facts.firstMissing(l.needs)
	switch {
	case missing == nil:
		return d.whyHindered(l)
	case !d.asked.hasFact(missing):
		return d.whyNotHave(missing)
	case missing == d.wanted[len(d.wanted)-1]:
		return l.finding("%s needs %s itself, so nobody can ever get it", subject, named(missing))
	}
	return l.finding("%s needs %s, which cannot be had without %s: each waits for the other", subject, named(missing), named(d.wanted[len(d.wanted)-1]))
}

// whyNotEnter explains why nobody comes to a room, which holds the subject.
func (d *detective) whyNotEnter(room *atlas.Room, at link, subject string) Finding {
	edge, throughLair := d.edgeOfReach(room)
	switch {
	case edge == nil && throughLair:
		return at.finding("%s can be reached only through %s, and going in there ends the game: add another way to %s", subject, d.lair(), place(room))
	case edge == nil && len(d.into[room.Index]) == 0:
		return at.finding("%s cannot be reached, because no exit leads to %s: an exit goes only one way, so add one from another room", subject, place(room))
	case edge == nil:
		return at.finding("%s cannot be reached, because no way leads from %s to %s: an exit goes only one way, so add one that joins them", subject, place(d.Start), place(room))
	}
	missing := d.seen.facts.firstMissing(edge.needs)
	switch {
	case missing == nil:
		return d.whyHindered(*edge)
	case !d.asked.hasFact(missing):
		return d.whyNotHave(missing)
	}
	verb, door := "is", "the door"
	if at.item != nil {
		verb = "lies"
	}
	if edge.exit == nil {
		door = "the rule"
	}
	if last := d.wanted[len(d.wanted)-1]; missing != last {
		return edge.finding("%s %s behind %s that needs %s, which cannot be had without %s (%s): move one of them to this side", subject, verb, door, named(missing), named(last), edge.where())
	}
	return edge.finding("%s %s behind %s that needs it (%s): move it to this side", subject, verb, door, edge.where())
}

// edgeOfReach returns the link, nearest to a room, by which a way to it leaves the reach.
func (d *detective) edgeOfReach(room *atlas.Room) (edge *link, throughLair bool) {
	queued := newSet(len(d.Rooms))
	queued.add(room.Index)
	for queue := []*atlas.Room{room}; len(queue) > 0; queue = queue[1:] {
		for _, l := range d.into[queue[0].Index] {
			switch {
			case d.stands(l.from):
				return &l, false
			case d.isLair(l.from):
				throughLair = throughLair || l.from != room
			case !queued.has(l.from.Index):
				queued.add(l.from.Index)
				queue = append(queue, l.from)
			}
		}
	}
	return nil, throughLair
}

// whyHindered explains a link that is of no use, though all that it needs can be had.
func (d *detective) whyHindered(l link) Finding {
	if l.rule != nil && l.rule.End != nil && !l.wins {
		return l.finding("%s is needed to win, but it loses the game", l.name())
	}
	if l.isShadowed() {
		return l.finding("%s is never used, because an earlier rule always applies first: put this one before it", l.name())
	}
	if l.to != nil && !d.isLair(l.to) && !d.stands(l.to) {
		if finding, deadly := d.whyDeadly(l.to); deadly {
			return finding
		}
	}
	if unless := slices.DeleteFunc(slices.Clone(l.unless()), func(f *atlas.Fact) bool { return !d.seen.facts.hasFact(f) }); len(unless) > 0 {
		return l.finding("%s does not work with %s, and nobody can be there with the rest of what it needs and without that", l.name(), series(unless, "or"))
	}
	if len(l.needs) > 0 {
		return d.whyNotTogether(l, l.name())
	}
	return l.finding("%s is needed to win, but other rules always get in its way", l.name())
}

// whyDeadly explains a room that nobody enters and lives, if it has a rule that loses.
func (d *detective) whyDeadly(room *atlas.Room) (Finding, bool) {
	i := slices.IndexFunc(room.Entering, func(r *atlas.Rule) bool { return loses(r) && d.seen.facts.hasAll(r.Needs) })
	if i < 0 {
		return Finding{}, false
	}
	l := link{from: room, rule: room.Entering[i]}
	if safe := l.rule.Unless; len(safe) > 0 && !slices.ContainsFunc(safe, d.seen.facts.hasFact) {
		if !d.asked.hasFact(safe[0]) {
			return d.whyNotHave(safe[0]), true
		}
		return l.finding("going into %s without %s loses the game, and there is no other way to get it", place(room), named(safe[0])), true
	}
	return l.finding("the way to win leads through %s, but going in there always loses the game", place(room)), true
}

// whyNotTogether explains needs that can each be had, but not when they are wanted.
func (d *detective) whyNotTogether(l link, subject string) Finding {
	if len(l.needs) == 0 {
		return l.finding("%s needs nothing, but no move ever meets it", subject)
	}
	for _, taker := range d.links() {
		if taker.rule == nil || taker.rule == l.rule || taker.rule.End != nil || !d.mayPass(taker) {
			continue
		}
		for _, f := range losses(taker.rule) {
			if slices.Contains(l.needs, f) {
				return taker.finding("%s needs %s, but %s takes %s away first", subject, series(l.needs, "and"), taker.name(), named(f))
			}
		}
	}
	if len(l.needs) == 1 {
		return l.finding("%s needs %s, but nobody who has that can get there: look for an exit with no way back", subject, named(l.needs[0]))
	}
	return l.finding("%s needs %s, and each can be had, but never all at once where they are needed: look for an exit with no way back, or an unless", subject, series(l.needs, "and"))
}

func (l link) unless() []*atlas.Fact {
	switch {
	case l.exit != nil:
		return l.exit.Unless
	case l.item != nil:
		return l.item.Unless
	}
	return l.rule.Unless
}

// isShadowed reports whether an earlier rule holds whenever a link's rule does.
func (l link) isShadowed() bool {
	if l.rule == nil {
		return false
	}
	list := l.from.Entering
	if l.command != nil {
		list = l.command.Rules
	}
	return slices.ContainsFunc(list[:slices.Index(list, l.rule)], func(r *atlas.Rule) bool {
		return includes(l.rule.Needs, r.Needs) && includes(l.rule.Unless, r.Unless)
	})
}

func (m *move) link() link { return link{from: m.room, exit: m.exit, item: m.item, command: m.command} }

// deadEnd describes a way whose last move leaves no way to win.
func (g *game) deadEnd(way []*move) Finding {
	_, positions, _ := g.replay(g.start(), way)
	before, m, p := positions[len(way)-1], way[len(way)-1], g.newPlayer(0)
	l := m.link()
	if p.state = before.state; m.command != nil {
		l.rule, _ = rules.Choose(m.command.Rules, p)
	}
	p.try(before.state, m)
	after := p.reached()
	seen, _ := g.hope(after)
	stranded := !seen.rooms.has(before.room.Index)
	if p.state = before.state; m.exit != nil && !stranded && !slices.Equal(before.state, after.state) {
		l = link{from: after.room}
		l.rule, _ = rules.Choose(after.room.Entering, p)
	}
	var cause string
	switch spent, gained := g.facts(before.state.without(after.state)), g.facts(after.state.without(before.state)); {
	case stranded:
		cause = "there is no way back from " + place(after.room) + " to " + place(before.room) + g.leftBehind(before, seen)
	case len(spent) > 0 && len(gained) > 0:
		cause = l.where() + " takes " + series(spent, "and") + " away, in return for " + series(gained, "and")
	case len(spent) > 0:
		cause = l.where() + " takes " + series(spent, "and") + " away"
	case len(gained) > 0:
		cause = l.where() + " leaves the player with " + series(gained, "and") + ", which spoils the way to win"
	default:
		cause = "every way on from " + place(after.room) + " is shut, or spoils the game"
	}
	shown := typed(way[max(len(way)-limit.CommandsShown, 0):])
	if skipped := len(way) - len(shown); skipped > 0 {
		shown[0] = fmt.Sprintf("%d moves and then %s", skipped, shown[0])
	}
	finding := l.finding("there is no way to win after %s: %s", strings.Join(shown, ", "), cause)
	finding.Kind = DeadEnd
	return finding
}

// leftBehind names what the first way to win needs, and a stranded player cannot get.
func (g *game) leftBehind(before position, seen reach) string {
	endings := g.endings()
	missing := slices.DeleteFunc(slices.Clone(endings[0].needs), func(f *atlas.Fact) bool { return seen.facts.hasFact(f) || before.state.hasFact(f) })
	if len(missing) == 0 {
		return ""
	}
	return ", and the player still needs " + series(missing, "and")
}

// facts returns those that are true in a state.
func (g *game) facts(state set) []*atlas.Fact {
	return slices.DeleteFunc(slices.Clone(g.Facts), func(f *atlas.Fact) bool { return !state.hasFact(f) })
}

const simplify = "there are too many ways to play it; fewer rules with take, clear or unless would help"

func unprovenWin() Finding {
	return Finding{Kind: Unproven, Message: "no way to win was found, but there may be one: " + simplify}
}

func unprovenSafe(doubt *move) Finding {
	l := doubt.link()
	if doubt.command != nil {
		l.rule = doubt.command.Rules[0]
	}
	finding := l.finding("it can be won, but it is not settled whether a player can get stuck, as by %s: %s", l.where(), simplify)
	finding.Kind = Unproven
	return finding
}
