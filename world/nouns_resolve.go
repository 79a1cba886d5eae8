package world

import (
	"cmp"
	"slices"
	"strconv"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// resolve returns what a noun means, or tells p why nothing. It returns several only
// if the noun speaks of several.
func (n *nouns) resolve(p *player, noun parse.Noun, meant objectKind, missing func(typed string)) []object {
	var found []object
	fit := parse.Exact
	if noun.Pronoun {
		found = n.standsFor(p, noun, meant)
	} else {
		found, fit = n.find(p, noun, meant)
	}
	if isChosen := func(o object) bool { return slices.Contains(p.chosen, o.name) }; slices.ContainsFunc(found, isChosen) {
		return slices.DeleteFunc(found, func(o object) bool { return !isChosen(o) })
	}
	switch {
	case found == nil && noun.IsAll():
		n.balk(p, teach(msg.Plain, "That takes one thing at a time, by its name. `search` and `inventory` list them."))
	case found == nil && (noun.Pronoun || len(noun.Words) == 0):
		n.balk(p, text(`It is not clear what "`+excerpt(cmp.Or(noun.Text, "that"))+`" means here. Say it by its name.`))
	case found == nil:
		missing(noun.Text)
	case noun.Nth > 0 && (len(found) > 1 || found[0].is(lyingKinds|heldKinds)):
		return n.nth(p, found, noun.Nth)
	case len(found) > 1 && meant&(lyingKinds|heldKinds) != 0 && !slices.ContainsFunc(found, func(o object) bool { return o.is(meant) }):
		return found[:1] // whichever it is, it will be refused
	case len(found) > 1 && !speaksOfSeveral(noun, found[0]):
		n.askWhich(p, objectNames(found))
	default:
		if fit == parse.Slip || fit < parse.Whole && !found[0].is(meant) || noun.Personal && n.couldBeAnother(p, found[0]) {
			n.say(p, aside("("+found[0].called()+")"))
		}
		return found
	}
	return nil
}

func speaksOfSeveral(noun parse.Noun, o object) bool {
	return noun.Count == parse.All || noun.Pronoun || noun.Count == 0 && o.is(lyingKinds|heldKinds) && noun.IsPluralOf(o.name)
}

// nth counts each of a pile, as "2.eye" is one of two glass eyes.
func (n *nouns) nth(p *player, found []object, nth int) []object {
	total := 0
	for _, o := range found {
		if total += max(o.count, 1); total >= nth {
			return []object{o}
		}
	}
	n.balk(p, onlySoMany(total))
	return nil
}

func onlySoMany(count int) msg.Line {
	return text("There " + either(count == 1, "is", "are") + " only " + strconv.Itoa(count) + " of that.")
}

// one returns the thing that typed means, or tells p why none.
func (n *nouns) one(p *player, typed string, meant objectKind) (object, bool) {
	noun := parse.ReadNoun(typed)
	if found, _ := n.best(p, spell.Words(typed), cmp.Or(meant, anyKind), parse.Exact); len(found) == 1 {
		noun = parse.Noun{Text: typed, Words: spell.Words(typed)}
	}
	found := n.resolve(p, noun, meant, func(typed string) { n.nothingCalled(p, typed) })
	if found == nil {
		return object{}, false
	}
	p.remember(found)
	return found[0], true
}

// nameOf returns the creature or thing that typed means, as in "the sexton", or
// tells p why none.
func (n *nouns) nameOf(p *player, typed string) (string, bool) {
	o, ok := n.one(p, typed, 0)
	return o.called(), ok
}

// several returns the things that a list means, each with the count that is wanted of
// it, or tells p why none. "All" is all that the verb is meant for.
func (n *nouns) several(p *player, typed string, meant objectKind, missing func(typed string)) (chosen []object, ok bool) {
	wanted, unwanted := parse.List(typed)
	// A name may have a number or an "and" in it.
	whole := parse.Noun{Text: typed, Words: spell.Words(typed)}
	if found, _ := n.best(p, whole.Words, meant, parse.Exact); found != nil && !wanted[0].IsAll() {
		wanted, unwanted = []parse.Noun{whole}, nil
	} else if len(wanted)+len(unwanted) > 1 && n.names(p, typed, meant) {
		wanted, unwanted = []parse.Noun{parse.ReadNoun(typed)}, nil
	}
	if len(wanted)+len(unwanted) > limit.NounsPerCommand {
		n.balk(p, teach(msg.Plain, "That is too many to name at once. `all` stands for everything."))
		return nil, false
	}
	var spared []string
	for _, noun := range unwanted {
		noun.Count = parse.All
		found := n.resolve(p, noun, meant, missing)
		if found == nil {
			return nil, false
		}
		spared = append(spared, objectNames(found)...)
	}
	for _, noun := range wanted {
		found, ok := n.portions(p, noun, meant, missing)
		if !ok {
			return nil, false
		}
		if chosen == nil {
			chosen = found[:0] // they are sifted in place
		}
		for _, o := range found {
			if !slices.Contains(spared, o.name) && (len(wanted) == 1 || !slices.ContainsFunc(chosen, func(other object) bool { return other.name == o.name })) {
				chosen = append(chosen, o)
			}
		}
	}
	p.remember(chosen)
	return chosen, true
}

// portions is resolve for one noun of a list, and sets the count that is wanted of each thing.
func (n *nouns) portions(p *player, noun parse.Noun, meant objectKind, missing func(string)) ([]object, bool) {
	if noun.IsAll() || noun.Count == parse.All && len(noun.Words) == 1 && parse.Has([]string{"treasure", "item", "thing", "loot", "stuff"}, noun.Words[0]) {
		return slices.Collect(n.objects(p, meant&^(heldItem|lantern), nil)), true
	}
	found := n.resolve(p, noun, meant, missing)
	for i := range found {
		switch o := &found[i]; {
		case o.count == 0 || noun.Count == parse.All || noun.Count == 0 && noun.Nth == 0 && noun.IsPluralOf(o.name):
		case noun.Count > o.count:
			n.balk(p, onlySoMany(o.count))
			return nil, false
		default:
			o.count = max(noun.Count, 1)
		}
	}
	return found, found != nil
}
