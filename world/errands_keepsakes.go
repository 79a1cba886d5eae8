package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// keepsake is one as it is shown, under the name that its soul has now.
type keepsake struct{ name, description string }

func (e *errands) giveKeepsake(p *player, h *haunt) {
	k := record.Keepsake{SoulRef: h.ref(), Thing: "blessing"}
	if all := e.atlas.Errands; h.old != nil {
		k.Thing = h.old.Keepsake.Name
	} else if all != nil && len(all.Keepsakes) > 0 {
		k.Thing = all.Keepsakes[e.luck(&h.soul, 5, len(all.Keepsakes))].Name
	}
	p.Keepsakes = append(p.Keepsakes, k)
	shown := e.shown(k, &h.soul)
	e.notify(p, line(span(msg.Good, "A keepsake! "), plain("You are left holding "), span(msg.Item, shown.name), plain(". "+shown.description)))
	// Those of old souls are never given up, as they say who has been helped.
	isOfPlayer := func(k record.Keepsake) bool { return k.Soul != 0 }
	if len(soulsOf(p.Keepsakes)) > limit.Keepsakes {
		oldest := slices.IndexFunc(p.Keepsakes, isOfPlayer)
		p.Keepsakes = slices.Delete(p.Keepsakes, oldest, oldest+1)
		e.notify(p, aside("Your pockets are full of them, and the oldest has worn away."))
	}
	if e.atlas.Errands != nil {
		e.journal.setFlags(p, e.atlas.Errands.Sets)
	}
}

func soulsOf(keepsakes []record.Keepsake) (ids []record.SoulID) {
	for _, k := range keepsakes {
		if k.Soul != 0 {
			ids = append(ids, k.Soul)
		}
	}
	return ids
}

// shown is given the soul of a keepsake, unless that is an old one.
func (e *errands) shown(k record.Keepsake, soul *record.Soul) keepsake {
	whose, description := k.Old, "It is cold, and weighs nothing."
	if k.Soul != 0 {
		whose = either(soul.Nameless(), "a nameless soul", soul.Name)
	}
	if all := e.atlas.Errands; all != nil {
		if old := all.OldSoul(k.Old); old != nil {
			description = old.Keepsake.Description
		} else if i := slices.IndexFunc(all.Keepsakes, func(known atlas.Keepsake) bool { return known.Name == k.Thing }); i >= 0 {
			description = all.Keepsakes[i].Description
		}
	}
	return keepsake{whose + "'s " + k.Thing, strings.ReplaceAll(description, atlas.SoulMark, whose)}
}

// withKeepsakes gives then up to count of p's keepsakes, newest first. Their souls are
// read each time, so that a name follows whatever an admin does to it.
func (e *errands) withKeepsakes(p *player, count int, then func([]keepsake)) {
	kept := slices.Clone(p.Keepsakes[max(0, len(p.Keepsakes)-count):])
	slices.Reverse(kept)
	name := func(souls []record.Soul) {
		all := make([]keepsake, len(kept))
		for i, k := range kept {
			var soul *record.Soul
			if k.Soul != 0 {
				soul, souls = &souls[0], souls[1:]
			}
			all[i] = e.shown(k, soul)
		}
		then(all)
	}
	if ids := soulsOf(kept); len(ids) > 0 {
		readFor(e.kernel, p, soulsByID(ids), name)
	} else {
		name(nil)
	}
}

// showKeepsakes adds to the inventory.
func (e *errands) showKeepsakes(p *player) {
	if len(p.Keepsakes) == 0 {
		return
	}
	e.withKeepsakes(p, limit.KeepsakesShown, func(latest []keepsake) {
		l := e.newListing("Keepsakes: ")
		for _, k := range latest {
			l.add(msg.Span{Text: k.name, Style: msg.Item, Command: "keepsakes"})
		}
		l.more(len(p.Keepsakes) - len(latest))
		e.sayListing(p, l)
	})
}

func (e *errands) listKeepsakes(p *player, _ string) {
	e.withKeepsakes(p, len(p.Keepsakes), func(all []keepsake) {
		if len(all) == 0 {
			e.say(p, teach(msg.Plain, "You have no keepsake. A lost soul leaves one to all who help with its errand: `talk to NAME`."))
		}
		e.describe(p, all)
		if len(e.souls.old) > 0 {
			left := slices.DeleteFunc(slices.Clone(e.souls.old), func(h *haunt) bool { return p.HasKeepsakeOf(h.ref()) })
			e.say(p, aside(either(len(left) == 0, "You have helped every one of the old souls.", counted(len(left), "old soul still wanders.", "old souls still wander."))))
		}
	})
}

func (e *errands) describe(p *player, keepsakes []keepsake) {
	for _, k := range keepsakes {
		e.say(p, msg.Line{Hang: 2, Spans: []msg.Span{span(msg.Item, capitalised(k.name)), plain(". " + k.description)}})
	}
}

// lookAt shows the keepsakes whose thing typed names, and reports whether p has any.
func (e *errands) lookAt(p *player, typed string) bool {
	words := parse.Words(typed)
	if len(words) == 0 || !slices.ContainsFunc(p.Keepsakes, func(k record.Keepsake) bool {
		return parse.Fits(words[len(words)-1:], parse.Whole, k.Thing, "keepsake") != parse.None
	}) {
		return false
	}
	e.withKeepsakes(p, len(p.Keepsakes), func(all []keepsake) {
		all = slices.DeleteFunc(all, func(k keepsake) bool { return parse.Fits(words, parse.Whole, k.name, "keepsake") == parse.None })
		if e.describe(p, all); len(all) == 0 {
			e.notHere(p, typed)
		}
	})
	return true
}

// handleKeepsake answers an attempt to wear, use or part with one, and reports whether
// it has. Anything else that has the name comes first, but nobody means to wear the scenery.
func (e *errands) handleKeepsake(p *player, s parse.Sentence) bool {
	if len(p.Keepsakes) == 0 || p.inOwnWorld() {
		return false
	}
	if r := stockReplies[s.Verb]; (r == nil || r.thing == "") && !isOneOf(s.Verb, "use", "drop", "give", "bank", "open", "sell") {
		return false
	}
	words := parse.Words(parse.Split(s.Rest).First)
	if len(words) == 0 || !slices.ContainsFunc(p.Keepsakes, func(k record.Keepsake) bool {
		own := parse.Words(k.Thing)
		return parse.Has(append(own[max(0, len(own)-1):], "keepsake"), words[len(words)-1])
	}) {
		return false
	}
	rivals := anyKind | owned
	if s.Verb == "wear" {
		rivals &^= fixture
	}
	if _, fit := e.nouns.best(p, words, rivals, parse.Whole); fit != parse.None {
		return false
	}
	e.say(p, teach(msg.Plain, ownText(either(s.Verb == "wear", "It was left to you to keep, and not to be seen in, so you keep it in your pocket.",
		"You turn it over, think of whose it was, and put it back. It is only for keeping."))+" `keepsakes` shows all that you have."))
	return true
}
