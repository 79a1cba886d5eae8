package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/spell"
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

// addressee returns the creature, soul or player that p last spoke to or of, if still in sight.
func (n *nouns) addressee(p *player) (object, bool) {
	if other := n.byName[naming.Fold(p.whom)]; other != nil && other != p && other.room == p.room {
		n.reveal(other.namedIn)
		return playerObject(other), true
	}
	if found, _ := n.best(p, spell.Words(p.whom), creature|lostSoul, parse.Exact); found != nil {
		return found[0], true
	}
	return object{}, false
}

// hearer returns whom "you", "him" or "her" most likely means: the addressee, or else
// the only one here. The world's own people come before players.
func (n *nouns) hearer(p *player) (object, bool) {
	if o, ok := n.addressee(p); ok {
		return o, true
	}
	for _, kind := range []objectKind{creature, lostSoul, person} {
		if found := slices.Collect(n.objects(p, kind, nil)); len(found) > 0 {
			return found[0], len(found) == 1
		}
	}
	return object{}, false
}

// recall returns what a pronoun stands for, of the things that are still in sight.
func (n *nouns) recall(p *player, pronoun parse.Noun, meant objectKind) (found []object) {
	if o, ok := n.hearer(p); ok && pronoun.Personal {
		return []object{o}
	}
	for _, name := range p.it {
		if again, fit := n.find(p, parse.Noun{Text: name, Words: spell.Words(name)}, meant); fit >= parse.Whole && (meant&lyingKinds == 0 || !again[0].is(beingKinds)) {
			found = append(found, again[0])
		}
	}
	if found != nil {
		return found
	}
	// With one thing that the verb is meant for, that is it.
	for o := range n.objects(p, meant, nil) {
		if found = append(found, o); len(found) > 1 {
			return nil
		}
	}
	return found
}

// resolve returns what a noun means, or tells p why nothing. It returns several only
// if the noun speaks of several.
func (n *nouns) resolve(p *player, noun parse.Noun, meant objectKind, missing func(typed string)) []object {
	var found []object
	fit := parse.Exact
	if noun.Pronoun {
		found = n.recall(p, noun, meant)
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
		if fit == parse.Slip || fit < parse.Whole && !found[0].is(meant) {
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
	found := n.resolve(p, noun, meant, func(typed string) { n.notHere(p, typed) })
	if found == nil {
		return object{}, false
	}
	p.remember(found)
	return found[0], true
}

// quietly returns the one thing that typed surely means, and tells p nothing.
func (n *nouns) quietly(p *player, typed string) (object, bool) {
	var found []object
	if noun := parse.ReadNoun(typed); noun.Pronoun {
		found = n.recall(p, noun, 0)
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

// nameOf returns the creature or thing that typed means, as in "the sexton", or
// tells p why none.
func (n *nouns) nameOf(p *player, typed string) (string, bool) {
	o, ok := n.one(p, typed, 0)
	return o.called(), ok
}

// remember has "it" and "them" stand for some things. Someone who is named becomes "him"
// or "her" as well.
func (p *player) remember(found []object) {
	if len(found) == 1 && found[0].is(beingKinds) {
		p.whom = found[0].name
	}
	p.it = p.it[:0]
	for _, o := range found[:min(len(found), limit.NounsPerCommand)] {
		p.it = append(p.it, o.name)
	}
}

// notHere is what is said of anything that is named and not in sight.
func (k *kernel) notHere(p *player, target string) {
	p.it = p.it[:0] // or "it" would go on meaning something older
	if parse.IsClause(target) {
		k.balk(p, teach(msg.Plain, "That is more than the game can follow. Name a thing in a word or two: `search` lists them."))
		return
	}
	if k.mayHaveTold(p.room, target) {
		k.balk(p, joined(text(`You can make nothing more of "`+excerpt(target)+`" here. `), teach(msg.Plain, "`search` lists what is worth a look.")))
		return
	}
	answer := text(`You don't see "` + excerpt(target) + `" here.`)
	switch t := k.treasureCalled(p, target); {
	case t == nil:
		answer = k.withPointer(p, answer, target)
	case p.Bank.Count(t.Name) > 0:
		answer = joined(answer, text(" Your bank has "+the(t.Name)+t.Name+", worth "+strconv.Itoa(t.Worth)+"."))
	default:
		answer = joined(answer, teach(msg.Plain, " `inventory` lists what you carry, and `search` what is here."))
	}
	k.balk(p, answer)
}

// treasureCalled returns the world's treasure that some text ends like, or nil.
func (k *kernel) treasureCalled(p *player, typed string) *atlas.Treasure {
	if p.room.Adventure != nil {
		return nil
	}
	words, all := parse.ReadNoun(typed).Words, k.atlas.Treasures
	for i := range all[:min(len(all), limit.KindsSearched)] {
		if isTitle(words, all[i].Name) {
			return &all[i]
		}
	}
	return nil
}
