package edit

import (
	"fmt"
	"slices"
	"strings"

	"barnmud/world/spell"
)

// factKeys are those whose values name items and flags.
var factKeys = []string{"needs", "unless", "take", "give", "clear"}

// glossary finds items and flags by name, as the loader does.
type glossary struct {
	items, flags []string
	// byName is keyed in lower case, and byBare, which has only items, as spell.Bare leaves a name.
	byName, byBare map[string]string
}

// nameOf returns the name of an item or a creature, which may be bare.
func nameOf(part *node) string {
	if part.is(scalar) {
		return part.name()
	}
	return part.get("name").name()
}

// itemEntries returns each item in a room, and then each that lies nowhere.
func (f *file) itemEntries() (items []*entry) {
	for _, room := range f.rooms() {
		items = append(items, room.value.entry("items").members()...)
	}
	return append(items, f.root().entry("items").members()...)
}

// eachRule calls visit for every mapping that may have conditions or outcomes.
func (f *file) eachRule(visit func(*node)) {
	for _, key := range []string{"villain", "goal", "items", "rooms"} {
		f.root().get(key).each(visit)
	}
}

func (f *file) glossary() *glossary {
	g := &glossary{items: []string{}, flags: []string{}, byName: map[string]string{}, byBare: map[string]string{}}
	for _, e := range f.itemEntries() {
		g.noteItem(nameOf(e.value))
	}
	f.eachRule(func(rule *node) {
		for _, name := range rule.get("set").names() {
			g.noteFlag(name)
		}
	})
	return g
}

func (g *glossary) noteItem(name string) {
	if g.note(name) {
		g.items, g.byBare[spell.Bare(name)] = append(g.items, name), name
	}
}

func (g *glossary) noteFlag(name string) {
	if g.note(name) {
		g.flags = append(g.flags, name)
	}
}

func (g *glossary) forgetItem(name string) {
	g.items = slices.DeleteFunc(g.items, func(item string) bool { return item == name })
	delete(g.byName, strings.ToLower(name))
	delete(g.byBare, spell.Bare(name))
}

// note reports whether a name is new.
func (g *glossary) note(name string) bool {
	folded := strings.ToLower(name)
	if name == "" || g.byName[folded] != "" {
		return false
	}
	g.byName[folded] = name
	return true
}

// find returns the item or flag that a name means, or "".
func (g *glossary) find(name string) string {
	if fact := g.byName[strings.ToLower(name)]; fact != "" {
		return fact
	}
	return g.byBare[spell.Bare(name)]
}

func (g *glossary) isItem(fact string) bool { return fact != "" && g.byBare[spell.Bare(fact)] == fact }

// checkItemName refuses a name that an item, whose name is now old, cannot have.
func (g *glossary) checkItemName(name, old string) error {
	bare, other := spell.Bare(name), g.find(name)
	switch {
	case name == "" || name == old:
	case bare == "" || bare == "all":
		return Refusal(fmt.Sprintf("A player could not ask for %q. Give the item another name.", name))
	case other == "" || old != "" && other == g.find(old):
	case g.isItem(other):
		return Refusal(fmt.Sprintf("There is already an item called %s. Choose another name.", other))
	default:
		return Refusal(fmt.Sprintf("%q is a flag that a rule sets. Give the item another name.", other))
	}
	return nil
}

// renameItem writes a new name wherever the glossary's item is named.
func (f *file) renameItem(g *glossary, old, name string) {
	item := g.find(old)
	rename := func(e *entry) {
		if e != nil && e.value.is(scalar) && g.find(e.value.name()) == item {
			e.value = newName(name)
		}
	}
	for _, e := range f.itemEntries() {
		if nameOf(e.value) == name {
			continue
		}
		rename(e)
		rename(e.value.entry("name"))
	}
	f.eachRule(func(rule *node) {
		for _, key := range factKeys {
			for _, e := range rule.entry(key).members() {
				rename(e)
			}
		}
	})
}

// forget stops rules from naming what a glossary has, and the file has no longer.
func (f *file) forget(before *glossary) {
	after := f.glossary()
	f.eachRule(func(rule *node) {
		for _, key := range factKeys {
			rule.pull(key, func(e *entry) bool {
				gone := before.find(e.value.name()) != "" && after.find(e.value.name()) == ""
				f.forgot = f.forgot || gone
				return gone
			})
		}
	})
}
