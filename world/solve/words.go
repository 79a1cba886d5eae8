package solve

import (
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/rules"
	"barnmud/world/spell"
)

// the puts "the" before a name that has no article of its own.
func the(name string) string {
	if first, _, more := strings.Cut(strings.ToLower(name), " "); more && (spell.IsArticle(first) || slices.Contains([]string{"some", "your", "my", "his", "her", "their"}, first)) {
		return name
	}
	return "the " + name
}

func place(room *atlas.Room) string { return the(room.Title) }

func named(f *atlas.Fact) string {
	if f.IsItem {
		return the(f.Name)
	}
	return `the flag "` + f.Name + `"`
}

func series(facts []*atlas.Fact, conjunction string) string {
	var names []string
	for _, f := range facts[:min(len(facts), limit.Named)] {
		names = append(names, named(f))
	}
	if more := len(facts) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

// where says how a link is used, and in which room.
func (l link) where() string {
	switch {
	case l.exit != nil:
		return l.exit.Way.String() + " from " + place(l.from)
	case l.item != nil:
		return `"get ` + l.item.Name + `" in ` + place(l.from)
	case l.command != nil:
		return `"` + l.command.Typed + `" in ` + place(l.from)
	}
	return "entering " + place(l.from)
}

func (l link) name() string {
	switch {
	case l.exit != nil:
		return "the exit " + l.where()
	case l.item != nil:
		return named(l.item.Fact) + " in " + place(l.from)
	}
	return "the rule for " + l.where()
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
