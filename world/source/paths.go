package source

import (
	"fmt"
	"slices"

	"barnmud/world/atlas"
)

// checkPaths warns of each room that no exit or rule leads to from a start, or out of.
// What the conditions allow is for the solver to say.
func (l *loader) checkPaths(d *draft, starts []*atlas.Room, exits func(*atlas.Room) []*atlas.Exit) {
	onward := func(room *atlas.Room) (next []*atlas.Room) {
		if room == nil {
			return starts
		}
		for _, exit := range exits(room) {
			next = append(next, exit.To)
		}
		for _, rule := range rulesOf(room) {
			if rule.Move != nil {
				next = append(next, rule.Move)
			}
		}
		return next
	}
	reached := map[*atlas.Room]bool{}
	for _, step := range atlas.Search(nil, onward) {
		reached[step.Room] = true
	}
	for _, e := range d.entries {
		ends := isLair(e.Room) || slices.ContainsFunc(rulesOf(e.Room), func(rule *atlas.Rule) bool { return rule.End != nil })
		// A goal can be won on the spot, and where it cannot the solver finds a dead end.
		ends = ends || d.adventure != nil && d.adventure.Goal != nil && len(e.Items)+len(rulesOf(e.Room)) > 0
		switch {
		case !reached[e.Room]:
			l.warn(kindUnreachable, e.at, fmt.Sprintf("%q cannot be reached from the start; add an exit to it from a room that can", e.Title))
		case len(d.entries) > 1 && !ends && !slices.ContainsFunc(onward(e.Room), func(to *atlas.Room) bool { return to != e.Room }):
			l.warn(kindNoWayOut, e.where("exits"), fmt.Sprintf("%q has no way out; an exit leads one way, so give it one of its own", e.Title))
		}
	}
}

// isLair reports whether a room is a villain's.
func isLair(room *atlas.Room) bool {
	a := room.Adventure
	return a != nil && a.Villain != nil && a.Villain.Room == room
}

// rulesOf returns the rules that can change anything in a room.
func rulesOf(room *atlas.Room) []*atlas.Rule {
	rules, commands := slices.Clone(room.Entering), slices.Clone(room.Actions)
	for _, c := range room.Creatures {
		if len(c.Wanders) == 0 {
			commands = append(commands, c.Topics...)
		}
	}
	for _, command := range commands {
		rules = append(rules, command.Rules...)
	}
	return rules
}
