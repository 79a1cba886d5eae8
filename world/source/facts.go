package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/spell"
)

// role is what a rule does with a name.
type role uint8

const (
	// needed is tested, and may also be everything.
	needed role = iota
	tested
	// handled is given or taken.
	handled
	raised
	cleared
)

// Each of these stands for all of an adventure's items, unless it is a name of its own.
const (
	everything = "all"
	allItems   = "all items"
)

type factUse struct {
	names []ref
	role  role
	into  *[]*atlas.Fact
}

func (d *draft) useFacts(names []ref, as role, into *[]*atlas.Fact) {
	if len(names) > 0 {
		d.factUses = append(d.factUses, factUse{names, as, into})
	}
}

// glossary finds a story's facts by name.
type glossary struct {
	*draft
	// facts is by name in lower case, and items by name as a player's words are matched.
	facts map[string]*atlas.Fact
	items map[string]*atlas.Item
	known []string
	// handled has the names, in lower case, that some rule gives or takes.
	handled map[string]bool
}

func (g *glossary) add(fact *atlas.Fact) {
	fact.Index = len(g.story.Facts)
	g.story.Facts, g.known = append(g.story.Facts, fact), append(g.known, fact.Name)
	g.facts[strings.ToLower(fact.Name)] = fact
}

func (l *loader) linkFacts(d *draft) {
	g := &glossary{draft: d, facts: map[string]*atlas.Fact{}, items: map[string]*atlas.Item{}, handled: map[string]bool{}}
	l.indexItems(g)
	unused := map[*atlas.Fact]position{}
	for _, use := range d.factUses {
		for _, r := range use.names {
			if use.role == handled {
				g.handled[strings.ToLower(r.name)] = true
			}
			if use.role == raised && g.facts[strings.ToLower(r.name)] == nil {
				flag := &atlas.Fact{Name: r.name}
				g.add(flag)
				unused[flag] = r.at
			}
		}
	}
	for _, use := range d.factUses {
		listed := map[*atlas.Fact]bool{nil: true}
		for _, r := range use.names {
			for _, fact := range l.facts(g, r, use.role) {
				if !listed[fact] {
					*use.into, listed[fact] = append(*use.into, fact), true
				}
				if use.role <= tested {
					delete(unused, fact)
				}
			}
		}
	}
	for _, fact := range d.story.Facts {
		if at, ok := unused[fact]; ok && !l.failed() {
			l.warn(kindUnused, at, fmt.Sprintf(`%q is set, but no "needs" or "unless" asks for it`, fact.Name))
		}
	}
}

// indexItems lists the items in the order of their rooms, and then those that lie
// nowhere. A name is one item, however often it is written.
func (l *loader) indexItems(g *glossary) {
	for _, e := range g.entries {
		here := map[*atlas.Fact]bool{}
		e.Items = slices.DeleteFunc(e.Items, func(item *atlas.Item) bool {
			if first := l.indexItem(g, item); first != item {
				l.warn(kindOdd, g.itemsAt[item], fmt.Sprintf("the item %q is already at %s, and a player can have only one; for two, give each its own name",
					item.Name, l.onDisk(g.itemsAt[first])))
			}
			repeated := here[item.Fact]
			here[item.Fact] = true
			return repeated
		})
	}
	for _, item := range g.loose {
		l.indexItem(g, item)
	}
	// A description and other names are given once, at the top or in any room.
	for _, e := range g.entries {
		for _, item := range e.Items {
			first := g.story.Items[item.Index]
			item.Description, item.Names = cmp.Or(item.Description, first.Description), first.Names
		}
	}
}

// indexItem returns the first item that has this one's name.
func (l *loader) indexItem(g *glossary, item *atlas.Item) *atlas.Item {
	if fact := g.facts[strings.ToLower(item.Name)]; fact != nil {
		first := g.story.Items[fact.Index]
		item.Fact, first.Description, first.Kept = fact, cmp.Or(first.Description, item.Description), first.Kept || item.Kept
		if first.Names == nil {
			first.Names = item.Names
		}
		return first
	}
	switch bare := spell.Bare(item.Name); {
	case l.released:
		g.items[bare] = cmp.Or(g.items[bare], item)
	case bare == "" || bare == everything:
		l.report(g.itemsAt[item], fmt.Sprintf(`a player could not ask for %q with "get"; give it another name`, item.Name))
	case g.items[bare] != nil:
		l.report(g.itemsAt[item], fmt.Sprintf("%q reads the same as the item %q at %s; give it another name",
			item.Name, g.items[bare].Name, l.onDisk(g.itemsAt[g.items[bare]])))
	default:
		g.items[bare] = item
	}
	g.add(item.Fact)
	g.story.Items = append(g.story.Items, item)
	return item
}

// facts returns what a name stands for, or reports why it cannot have the role.
func (l *loader) facts(g *glossary, r ref, as role) []*atlas.Fact {
	folded := strings.ToLower(r.name)
	fact := g.facts[folded]
	if fact == nil && as == needed && g.adventure != nil && (folded == everything || folded == allItems) {
		return l.everyItem(g, r.at)
	}
	if fact == nil {
		if item := g.items[spell.Bare(r.name)]; item != nil {
			fact = item.Fact
		}
	}
	switch {
	case fact == nil:
		if !l.lostName && l.firstTime("fact "+folded) {
			l.reportAs(kindUnknownName, r.at, l.unknownFact(g, r.name, as))
		}
	case fact.IsItem && as >= raised:
		l.report(r.at, fmt.Sprintf(`%q is an item, and "set" and "clear" are for flags; type "give" or "take", or choose another name`, r.name))
	case !fact.IsItem && as == handled:
		l.report(r.at, fmt.Sprintf(`%q is a flag, and "give" and "take" are for items; type "set" or "clear"`, r.name))
	default:
		return []*atlas.Fact{fact}
	}
	return nil
}

func (l *loader) everyItem(g *glossary, at position) (facts []*atlas.Fact) {
	if !l.spendTokens(at, len(g.story.Items)) {
		return nil
	}
	for _, item := range g.story.Items {
		if !item.Kept {
			facts = append(facts, item.Fact)
		}
	}
	return facts
}

func (l *loader) unknownFact(g *glossary, name string, as role) string {
	hint := l.suggest(name, g.known)
	// A name is reported only at its first use, which may be a lock that a later rule gives the key to.
	if as == handled || as <= tested && g.handled[strings.ToLower(name)] {
		return fmt.Sprintf("there is no item %q%s", name, cmp.Or(hint, fmt.Sprintf(`; add "items: [%s]" to a room, or at the top of the file`, name)))
	}
	if as == cleared {
		return fmt.Sprintf("nothing sets the flag %q%s", name, cmp.Or(hint, fmt.Sprintf(`; add "set: %s" to a rule`, name)))
	}
	return fmt.Sprintf("there is no item %q, and nothing sets it as a flag%s", name,
		cmp.Or(hint, fmt.Sprintf(`; add "items: [%s]" to a room, or "set: %[1]s" to a rule`, name)))
}

// checkSets only warns, as a file may be copied to a world that has no use for its flags.
func (l *loader) checkSets(areas *atlas.Story, flags []ref, deed string) {
	for _, r := range flags {
		if areas.Flag(r.name) == nil {
			l.warn(kindUnused, r.at, fmt.Sprintf(`no area knows the flag %q, so %s will not set it; add "flags: [%[1]s]" at the top of one`, r.name, deed))
		}
	}
}
