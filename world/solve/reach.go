package solve

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// reach is rooms and facts, outside which a player can never stand or have anything.
type reach struct{ rooms, facts set }

func (g *game) newReach() reach { return reach{newSet(len(g.Rooms)), g.newState()} }

// link is one way to come to a room, to gain facts or to win.
type link struct {
	// from is nil for the goal, which can be met anywhere.
	from  *atlas.Room
	needs []*atlas.Fact
	// At most one of these three is set, and none for the goal or the villain.
	exit *atlas.Exit
	item *atlas.Item
	rule *atlas.Rule
	// command is what is typed for a rule, or nil for an entering rule.
	command *atlas.Command

	to    *atlas.Room
	gains []*atlas.Fact
	wins  bool
}

// links lists them all. Those of the villain and the goal come first.
func (g *game) links() (all []link) {
	if g.Villain != nil {
		all = append(all, link{from: g.Villain.Room, needs: g.Villain.Needs, wins: true})
	}
	if g.Goal != nil {
		all = append(all, link{needs: g.Goal.Needs, wins: true})
	}
	for _, room := range g.Rooms {
		add := func(rules []*atlas.Rule, command *atlas.Command) {
			for _, r := range rules {
				if acts(r) {
					all = append(all, link{from: room, needs: r.Needs, rule: r, command: command, to: r.Move, gains: gains(r), wins: r.End != nil && r.End.Won})
				}
			}
		}
		for _, exit := range room.Exits {
			all = append(all, link{from: room, needs: exit.Needs, exit: exit, to: exit.To})
		}
		for _, item := range room.Items {
			all = append(all, link{from: room, needs: item.Needs, item: item, gains: []*atlas.Fact{item.Fact}})
		}
		add(room.Entering, nil)
		for _, command := range commands(room) {
			add(command.Rules, command)
		}
	}
	return all
}

// endings lists the ways to win.
func (g *game) endings() []link {
	return slices.DeleteFunc(g.links(), func(l link) bool { return !l.wins })
}

// hope returns the reach of a player whom no rule hinders but for what it needs, and
// whether even they might win. If there are too many steps, it allows everything.
func (g *game) hope(from position) (seen reach, mayWin bool) {
	seen = g.newReach()
	seen.rooms.add(from.room.Index)
	seen.facts.addAll(from.state)
	waiting, atLair := g.links(), false
	for steps, before := limit.ReducedSteps, -1; before != len(waiting); {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(l link) bool {
			steps -= 1 + len(l.needs)/4
			g.meter.spend(1 + len(l.needs)/4)
			switch {
			case l.isVillain() && !atLair, !l.isVillain() && l.from != nil && !seen.rooms.has(l.from.Index):
				return false
			case !seen.facts.hasAll(l.needs), l.item != nil && from.state.has(len(g.Facts)+l.item.Index):
				return false
			case l.rule != nil && loses(l.rule):
				return true
			}
			mayWin = mayWin || l.wins
			for _, f := range l.gains {
				seen.facts.add(f.Index)
			}
			if l.to != nil && g.isLair(l.to) {
				atLair = true
			} else if l.to != nil {
				seen.rooms.add(l.to.Index)
			}
			return true
		})
		if steps < 0 {
			everything := set{^uint64(0)}
			return reach{slices.Repeat(everything, len(seen.rooms)), slices.Repeat(everything, len(seen.facts))}, true
		}
	}
	return seen, mayWin
}

func (l link) isVillain() bool { return l.wins && l.rule == nil && l.from != nil }
