package world

import (
	"slices"
	"strconv"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
	"barnmud/world/rules"
	"barnmud/world/spell"
)

// things moves items and treasure between floors and players.
type things struct {
	*kernel
	turns   *turns
	lives   *lives
	errands *errands
	shop    *shop
	nouns   *nouns
	replies *replies
	sight   *sight
}

// lyingItems returns the items in p's room that p has not taken. Each player
// finds their own copy, so that nobody can spoil the house for others.
func lyingItems(p *player) []*atlas.Item {
	var lying []*atlas.Item
	for _, item := range p.room.Items {
		if rules.Lies(item, p.stateIn(p.room)) {
			lying = append(lying, item)
		}
	}
	return lying
}

func itemNames(items []*atlas.Item) []string {
	var names []string
	for _, item := range items {
		names = append(names, item.Name)
	}
	return names
}

// lyingNames names all that p could pick up.
func (t *things) lyingNames(p *player) []string {
	return append(itemNames(lyingItems(p)), t.floorOf(p.room).Names()...)
}

// inSight is as much of a room's floor as is named.
func (t *things) inSight(p *player) record.Piles {
	floor := t.floorSeenBy(p)
	return floor[:min(len(floor), limit.Named)]
}

func (t *things) showLying(p *player) {
	named := t.inSight(p)
	l := t.newListing("You see: ")
	for _, item := range p.room.Items {
		if rules.Lies(item, p.stateIn(p.room)) {
			l.add(msg.Span{Text: item.Name, Style: msg.Item, Command: "get " + item.Name})
		}
	}
	for _, pile := range named {
		l.addPile(pile, "get "+pile.Name)
	}
	l.more(t.floorSeenBy(p).Total() - named.Total())
	t.sayListing(p, l)
}

func (t *things) get(p *player, typed string) {
	if typed == "" {
		t.askFor(p, text("Get what?"), "")
		return
	}
	// Nothing is ever inside anything else.
	if o := parse.Split(typed); o.First != "" && o.First != typed && !t.nouns.names(p, typed, lyingKinds) {
		if typed = o.First; t.nouns.names(p, o.Second, fixture) && !parse.Has(everywhere, parse.Phrase(o.Second)) {
			t.say(p, aside("(Whatever can be taken lies in plain sight.)"))
		}
	}
	wanted, ok := t.nouns.several(p, typed, lyingKinds, func(typed string) { t.nothingToGet(p, typed) })
	if ok && len(wanted) == 0 {
		t.say(p, text("You don't see anything to pick up."))
	}
	t.pickUpAll(p, wanted)
}

func (t *things) nothingToGet(p *player, typed string) {
	if t.mayHaveTold(p.room, typed) {
		t.balk(p, joined(text(`You don't see a way to take "`+excerpt(typed)+`". `), teach(msg.Plain, "Whatever follows \"You see:\" is yours to `get`.")))
		return
	}
	t.balk(p, t.withPointer(p, text(`You don't see "`+excerpt(typed)+`" here to pick up.`), typed))
}

func (t *things) pickUpAll(p *player, wanted []object) {
	room := p.room
	p.remember(wanted)
	for _, o := range wanted {
		switch {
		// One may end the run, or hide the next.
		case o.is(lyingItem) && (!t.pickUp(p, o.item) || p.room != room || p.gone):
			return
		case !o.is(lyingKinds):
			t.refuseToGet(p, o)
		}
	}
	t.pickUpTreasure(p, pilesOf(wanted, lyingTreasure))
}

// refuseToGet says why something that is in sight stays where it is.
func (t *things) refuseToGet(p *player, o object) {
	isItem := func(item *atlas.Item) bool {
		return parse.Fits(spell.Words(o.name), parse.Whole, item.Name) != parse.None
	}
	thefts := t.turns.actionsOn(p, o, "steal")
	switch {
	case o.is(fixture) && len(thefts) == 1 && !wouldChange(p, thefts[0]):
		t.turns.do(p, thefts[0])
	case o.is(forSale):
		t.say(p, about(teach(msg.Plain, "You don't see a way to take {it} without paying. You could `buy {name}`."), o))
	case o.is(heldKinds | owned):
		t.say(p, text("You don't see another here, but you have "+o.called()+" already."))
	case o.is(thisRoom):
		t.say(p, teach(msg.Plain, "That is not for carrying. Whatever follows \"You see:\" is yours to `get`."))
	case o.is(beyond) && o.exit == nil, o.is(villain), o.is(backdrop) && (t.atlas.IsThingWord(o.name) && !p.inOwnWorld() || slices.ContainsFunc(p.room.Items, isItem)):
		t.nothingToGet(p, o.name)
	case o.is(lostSoul):
		t.say(p, about(teach(msg.Plain, "A soul is not carried, but led. `talk to {name}` tells what it needs next."), o))
	case o.is(beingKinds | self):
		t.say(p, joined(about(teach(msg.Plain, "You can hardly carry {it} off."), o), t.replies.otherwise(p, o)))
	default:
		t.say(p, joined(about(teach(msg.Plain, "You leave {it} be: that is part of the place, and not for carrying."), o), t.replies.otherwise(p, o)))
	}
}

// pilesOf returns the treasure of one kind among some things.
func pilesOf(objects []object, kind objectKind) (piles record.Piles) {
	for _, o := range objects {
		if o.is(kind) {
			piles.Add(o.name, o.count)
		}
	}
	return piles
}

// pickUp reports whether the run goes on.
func (t *things) pickUp(p *player, item *atlas.Item) bool {
	return t.turns.take(p, p.room, "", func(turn *rules.Turn) bool {
		turn.Get(item)
		return turn.End == nil
	})
}

func (t *things) pickUpTreasure(p *player, taken record.Piles) {
	if len(taken) == 0 {
		return
	}
	t.place(p.room).floor.MoveTo(&p.Treasure, taken)
	t.floorChanged(p.room)
	t.changed(p)
	named := theTreasure(taken)
	t.sayOften(p, plain("You pick up "), span(msg.Item, named), plain("."))
	t.announce(p, "picks up "+named+".")
	t.hint(p, hintTreasure)
}

func (t *things) drop(p *player, typed string) {
	if typed == "" {
		t.askFor(p, text("Drop what?"), "")
		return
	}
	if o := parse.Split(typed); o.Link != "" && !t.nouns.names(p, typed, heldKinds) {
		if typed = o.First; o.Second != "" && len(p.Treasure) > 0 && !isOneOf(parse.Phrase(o.Second), "ground", "floor", "here") {
			t.balk(p, teach(msg.Plain, "You would never get it back. `drop THING` puts treasure on the ground, for anyone to take."))
			return
		}
	}
	dropped := t.chooseCarried(p, typed)
	if len(dropped) == 0 {
		return
	}
	if p.inOwnWorld() {
		t.say(p, text("Treasure left here might never be found again. You keep it."))
		return
	}
	p.Treasure.MoveTo(&t.place(p.room).floor, dropped)
	t.floorChanged(p.room)
	t.changed(p)
	named := theTreasure(dropped)
	t.sayOften(p, plain("You drop "), span(msg.Item, named), plain("."))
	if len(p.heldItems()) > 0 && startsWithAll(typed) {
		t.say(p, aside("Only treasure can be dropped. You keep the rest."))
	}
	t.announce(p, "drops "+named+".")
}

// startsWithAll is true of "all", and of "all but the ring".
func startsWithAll(typed string) bool {
	wanted, _ := parse.List(typed)
	return wanted[0].IsAll()
}

// chooseCarried returns the treasure that p means to part with, or tells p why none.
func (t *things) chooseCarried(p *player, typed string) record.Piles {
	notCarried := func(typed string) {
		t.balk(p, joined(text(`You are not carrying "`+excerpt(typed)+`".`), teach(msg.Plain, " `inventory` lists what you have.")))
	}
	chosen, ok := t.nouns.several(p, typed, heldKinds, notCarried)
	switch {
	case !ok || len(chosen) > 0:
	case len(p.Treasure) > 0:
		t.say(p, text("That leaves nothing."))
	case len(p.heldItems()) > 0 || p.Lantern:
		t.say(p, text("What you carry is yours alone: it cannot be dropped or given. Only treasure can, and you have none."))
	default:
		t.say(p, text("You have no treasure."))
	}
	for _, o := range chosen {
		switch {
		case o.is(heldItem | lantern):
			t.say(p, text(titled(o.name)+" is yours alone: it cannot be dropped or given."))
		case o.is(owned):
			t.say(p, about(teach(msg.Plain, "What you buy is yours for good, and cannot be dropped or given. You could `remove {name}`."), o))
		case !o.is(heldTreasure):
			notCarried(o.name)
		}
	}
	return pilesOf(chosen, heldTreasure)
}

func carriedNames(p *player) []string { return append(p.Treasure.Names(), p.heldItems()...) }

// theTreasure returns "the opal ring", or as much of a list as bears reading.
func theTreasure(piles record.Piles) string {
	named := piles[:min(len(piles), limit.Named)]
	if more := piles.Total() - named.Total(); more > 0 {
		return "the " + named.String() + " and " + strconv.Itoa(more) + " more"
	}
	return "the " + named.String()
}
