package world

import (
	"slices"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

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

// couldBeAnother reports whether "him" or "her", taken for a creature, might have meant one beside it.
func (n *nouns) couldBeAnother(p *player, o object) bool {
	return o.is(creature) && len(slices.Collect(n.objects(p, creature, nil))) > 1
}

// standsFor returns what a pronoun stands for, of the things that are still in sight.
func (n *nouns) standsFor(p *player, pronoun parse.Noun, meant objectKind) (found []object) {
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
