package solve

import (
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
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
