package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/parse"
)

// nouns finds what a player's words name.
type nouns struct {
	*kernel
	creatures *creatures
	hazards   *hazards
	souls     *souls
	words     worldWords
}

// find returns the things that some words fit best, and how well. Those of the kinds
// that the verb is meant for come first, and need a worse fit.
func (n *nouns) find(p *player, noun parse.Noun, meant objectKind) ([]object, parse.Fit) {
	words := noun.Words
	if found, fit := n.best(p, words, meant, parse.Part); found != nil {
		return n.preferShown(p, words, meant, found), fit
	}
	if other := n.byName[naming.Fold(noun.Text)]; other != nil && other.room == p.room {
		n.reveal(other.namedIn)
		return []object{playerObject(other)}, parse.Exact
	}
	if found, fit := n.best(p, words, anyKind&^meant, parse.Whole); found != nil {
		return n.preferShown(p, words, anyKind&^meant, found), fit
	}
	if found, fit := n.waresCalled(p, words); found != nil {
		return found, fit
	}
	// "The wicker chair" and "the coats on the pegs" are named by one word.
	head := words
	if at := slices.IndexFunc(words, endsName); at > 0 {
		head = words[:at]
		if found, fit := n.best(p, head, anyKind, parse.Whole); found != nil {
			return found, fit
		}
		if o, _ := n.surroundings(p, head); o.is(thisRoom) {
			return []object{o}, parse.Whole
		}
	}
	for ; len(head) > 1 && n.mention(p.room, head[:1]) != ""; head = head[1:] {
		if found, fit := n.best(p, head[1:], anyKind&^heldKinds&^lyingTreasure, parse.Whole); found != nil {
			return found, fit
		}
	}
	if o, ok := n.surroundings(p, words); ok {
		return []object{o}, parse.Whole
	}
	// A treasure's own name is no slip for another's.
	if len(noun.Text) < 2 || len(words) == 1 && (parse.IsSmall(words[0]) || n.isWorldWord(words[0]) || n.atlas.IsThingWord(words[0])) || n.atlas.ThingNamed(noun.Text) != "" {
		return nil, parse.None
	}
	if found, fit := n.best(p, words, meant, parse.Slip); found != nil {
		return found, fit
	}
	found, fit := n.best(p, words, anyKind&^meant, parse.Slip)
	if found == nil && meant == 0 {
		return n.wholeOf(p, words)
	}
	return found, fit
}

// preferShown puts the start of an item's name, which is on the screen, before a word of
// another's other name, which is not: "plate" is the platebody, and not the shin plates.
func (n *nouns) preferShown(p *player, words []string, kinds objectKind, found []object) []object {
	const items = lyingItem | heldItem
	isShown := func(o object) bool { return parse.Fits(words, parse.Start, o.name) != parse.None }
	if !found[0].is(items) || slices.ContainsFunc(found, isShown) || parse.Fits(words, parse.Exact, found[0].name, found[0].others...) == parse.Exact {
		return found
	}
	for o := range n.objects(p, kinds&items, words) {
		if isShown(o) {
			return []object{o}
		}
	}
	return found
}

// wholeOf returns the thing that some words name a part of, as "the coat pockets" and
// "the writing on the wall" do. It counts as a slip, so that the player is told.
func (n *nouns) wholeOf(p *player, words []string) ([]object, parse.Fit) {
	whole := words[:min(1, len(words))]
	// The "of" has gone from "the pockets of the coats".
	if len(words) == 2 && !n.names(p, words[0], fixture|creature) && n.names(p, words[1], fixture) && strings.Contains(p.command, " of ") {
		whole = words[1:]
	}
	// Someone is no part of the place that they are in.
	if parse.Has([]string{"person", "people", "someone", "somebody", "man", "woman", "child", "figure"}, strings.Join(whole, "")) {
		return nil, parse.None
	}
	if at := slices.IndexFunc(words, parse.IsSmall); at > 0 {
		whole = words[at+1:]
	} else if len(words) != 2 {
		return nil, parse.None
	}
	if found, _ := n.best(p, whole, fixture|creature, parse.Whole); found != nil {
		return found, parse.Slip
	}
	return nil, parse.None
}

// endsName reports whether a word starts what follows a name: "the path west", "the coats on the pegs".
func endsName(word string) bool {
	_, isWay := atlas.ParseDirection(word)
	return parse.IsSmall(word) || isWay && len(word) > 2
}

// best returns the things of some kinds that share the best fit, if that is good enough.
func (n *nouns) best(p *player, words []string, kinds objectKind, least parse.Fit) (found []object, best parse.Fit) {
	if len(words) == 0 || kinds == 0 {
		return nil, parse.None
	}
	for o := range n.objects(p, kinds, words) {
		fit := parse.Fits(words, max(least, best), o.name, o.others...)
		switch {
		case fit == parse.None, fit == parse.Part && !o.is(lyingKinds|heldKinds):
			continue
		case fit > best:
			found, best = found[:0], fit
		case fit == parse.Exact && (o.kind != found[0].kind || o.kind == fixture || parse.Fits(words, parse.Exact, found[0].name) == parse.Exact):
			continue
		}
		if fit == parse.Exact && parse.Fits(words, parse.Exact, o.name) == parse.Exact && len(found) > 0 {
			found = found[:0] // its own name outranks another's other name
		}
		if o = o.calledBy(words); !slices.ContainsFunc(found, func(other object) bool { return other.name == o.name }) {
			found = append(found, o)
		}
	}
	return found, best
}

// names reports whether text is whole words for a thing of some kinds.
func (n *nouns) names(p *player, text string, kinds objectKind) bool {
	found, _ := n.best(p, parse.ReadNoun(text).Words, kinds, parse.Whole)
	return found != nil
}

// quietly returns the one thing that typed surely means, and tells p nothing.
func (n *nouns) quietly(p *player, typed string) (object, bool) {
	var found []object
	if noun := parse.ReadNoun(typed); noun.Pronoun {
		found = n.standsFor(p, noun, 0)
	} else {
		found, _ = n.find(p, noun, 0)
	}
	if i := slices.IndexFunc(found, func(o object) bool { return slices.Contains(p.chosen, o.name) }); i >= 0 {
		return found[i], true
	}
	if len(found) != 1 {
		return object{}, false
	}
	return found[0], true
}
