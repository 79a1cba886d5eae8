package world

import (
	"iter"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/parse"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// objectKind is what sort of thing a noun names. Kinds are bits, so that several make a set.
type objectKind uint32

const (
	lyingItem objectKind = 1 << iota
	lyingTreasure
	heldItem
	heldTreasure
	lantern
	// fixture is one of a room's things.
	fixture
	creature
	door
	person
	lostSoul
	peril
	// The rest are never listed, and are found only by surroundings.
	self
	thisRoom
	// beyond is a direction, or the room that lies that way.
	beyond
	// backdrop is only mentioned.
	backdrop
	// villain is one who waits in another room.
	villain
	// owned and forSale are wares. They are no part of anyKind, so that nothing a player
	// buys can make a puzzle's words mean two things.
	owned
	forSale

	lyingKinds = lyingItem | lyingTreasure
	heldKinds  = heldItem | heldTreasure | lantern
	beingKinds = creature | person | lostSoul
	anyKind    = self - 1
)

// object is something in a player's sight that a noun can name.
type object struct {
	kind objectKind
	name string
	// others are the other words that it answers to.
	others      []string
	description atlas.Text
	// count is how many there are of a treasure.
	count int
	// isTitle is true of a ware that is one.
	isTitle bool

	// Each of these is set for its own kind. A fixture that leads somewhere has an exit.
	item     *atlas.Item
	thing    *atlas.Thing
	creature *atlas.Creature
	exit     *atlas.Exit
	player   *player
}

func (o object) is(kinds objectKind) bool { return o.kind&kinds != 0 }

// called is its name as it stands in a sentence.
func (o object) called() string {
	if o.isTitle {
		return wareCalled(o.name, "")
	}
	switch o.kind {
	case person:
		return o.name
	case self:
		return "yourself"
	case lostSoul:
		return "the soul of " + o.name
	default:
		return the(o.name) + o.name
	}
}

// calledBy gives a fixture the name that the player used, as its names need not be of
// one thing: the bells may answer to "wool".
func (o object) calledBy(words []string) object {
	if o.kind != fixture {
		return o
	}
	best := parse.None
	for _, name := range o.thing.Names {
		if fit := parse.Fits(words, parse.Slip, name); fit > best {
			o.name, best = name, fit
		}
	}
	o.others = o.thing.Names
	return o
}

// words are all that it answers to.
func (o object) words() []string {
	words := spell.Words(o.name)
	for _, name := range o.others {
		words = spell.AppendWords(words, name)
	}
	return words
}

func objectNames(objects []object) []string {
	names := make([]string, len(objects))
	for i, o := range objects {
		names[i] = o.name
	}
	return names
}

func playerObject(p *player) object { return object{kind: person, name: p.Name, player: p} }

// objects yields the things of some kinds that p can see. Of very many kinds of
// treasure it yields the first, and the one that some words spell out; with no words, all.
func (n *nouns) objects(p *player, kinds objectKind, words []string) iter.Seq[object] {
	return func(yield func(object) bool) {
		more := true
		add := func(o object) { more = more && yield(o) }
		if kinds&lyingItem != 0 {
			for _, item := range lyingItems(p) {
				add(object{kind: lyingItem, name: item.Name, others: item.Names, description: item.Description, item: item})
			}
		}
		n.addScenery(p, kinds, add)
		if kinds&heldItem != 0 {
			for _, name := range p.searchedItems(words) {
				add(n.heldObject(p, name))
			}
		}
		if kinds&heldTreasure != 0 {
			n.addPiles(heldTreasure, p.Treasure, words, add)
		}
		if kinds&lyingTreasure != 0 {
			n.addPiles(lyingTreasure, n.floorOf(p.room), words, add)
		}
		if kinds&lantern != 0 && p.Lantern {
			add(object{kind: lantern, name: atlas.Lantern, description: n.atlas.Words.Lantern})
		}
		n.addCompany(p, kinds, add)
		n.addWares(p, kinds, add)
	}
}

func (n *nouns) addWares(p *player, kinds objectKind, add func(object)) {
	if kinds&owned != 0 {
		for _, own := range p.Owned {
			add(object{kind: owned, name: own.Name, isTitle: own.Slot == ""})
		}
	}
	if kinds&forSale != 0 && n.atShop(p) {
		for _, w := range n.atlas.Shop.Wares {
			add(object{kind: forSale, name: w.Name, isTitle: w.Slot == ""})
		}
	}
}

// waresCalled returns the wares that some words name outright: by all of a name, or by
// the last word of a thing's. So "marsh" is still a place to one who has marsh waders.
func (n *nouns) waresCalled(p *player, words []string) ([]object, parse.Fit) {
	for _, kind := range []objectKind{owned, forSale} {
		found, fit := n.best(p, words, kind, parse.Whole)
		found = slices.DeleteFunc(found, func(o object) bool {
			own := o.words()
			return fit != parse.Exact && (o.isTitle || !parse.Has(words, own[len(own)-1]))
		})
		if len(found) > 0 {
			return found, fit
		}
	}
	return nil, parse.None
}

func (n *nouns) addScenery(p *player, kinds objectKind, add func(object)) {
	if kinds&creature != 0 {
		for _, c := range n.creatures.here(p) {
			add(object{kind: creature, name: c.Name, others: c.Names, description: c.Description, creature: c})
		}
	}
	if kinds&fixture != 0 {
		for i := range p.room.Things {
			thing := &p.room.Things[i]
			o := object{kind: fixture, name: thing.Names[0], others: thing.Names[1:], description: thing.Description, thing: thing}
			if thing.Leads != nil {
				o.exit = n.visibleExit(p, *thing.Leads)
			}
			add(o)
		}
	}
	if kinds&(door|peril) == 0 {
		return
	}
	exits := n.exitsFor(p, p.room)
	for _, exit := range exits {
		if exit.Door != "" && kinds&door != 0 {
			o := object{kind: door, name: exit.Door, others: []string{"door", exit.Way.String() + " door"}, description: describeExit(p, exit), exit: exit}
			if slices.ContainsFunc(exits, func(other *atlas.Exit) bool { return other != exit && other.Door == exit.Door }) {
				o.name, o.others = exit.Way.String()+" "+exit.Door, append(o.others, exit.Door)
			}
			add(o)
		}
		if d := n.hazards.in(exit.To); d != nil && kinds&peril != 0 {
			add(d.object(" It would cost 1 health to go " + exit.Way.String() + "."))
		}
	}
	if d := n.hazards.in(p.room); d != nil && kinds&peril != 0 {
		add(d.object(" It will not hurt you again unless you leave and come back."))
	}
}

func (n *nouns) addPiles(kind objectKind, piles record.Piles, words []string, add func(object)) {
	if words != nil && len(piles) > limit.KindsSearched {
		name := n.atlas.ThingNamed(strings.Join(words, " "))
		if count := piles[limit.KindsSearched:].Count(name); count > 0 {
			add(object{kind: kind, name: name, count: count})
		}
		piles = piles[:limit.KindsSearched]
	}
	for _, pile := range piles {
		add(object{kind: kind, name: pile.Name, count: pile.Count})
	}
}

func (n *nouns) addCompany(p *player, kinds objectKind, add func(object)) {
	if here := n.place(p.room); kinds&person != 0 && !here.crowded() {
		for _, other := range here.players {
			if other != p {
				n.reveal(other.namedIn)
				add(playerObject(other))
			}
		}
	}
	if kinds&lostSoul != 0 {
		for _, h := range n.souls.inSight(p) {
			add(object{kind: lostSoul, name: h.soul.Name, others: h.otherNames()})
		}
	}
}

// searchedItems is heldItems. Of the very many that a stranger may heap on p, it is the
// latest, and the one that some words spell out.
func (p *player) searchedItems(words []string) []string {
	held, run := p.heldItems(), p.run()
	if words == nil || run == nil || !p.amongStrangers() {
		return held
	}
	first, index := len(held), p.indexOf(run)
	for bytes := 0; first > 0 && bytes < limit.CarriedBytes; {
		first--
		bytes += len(held[first])
		if item := index.items[strings.ToLower(held[first])]; item != nil {
			bytes += len(strings.Join(item.Names, " "))
		}
	}
	latest := held[first:]
	if item := index.items[strings.Join(words, " ")]; item != nil && index.has[item.Index] && !slices.Contains(latest, item.Name) {
		return append(slices.Clip(latest), item.Name)
	}
	return latest
}

func (n *nouns) heldObject(p *player, name string) object {
	item := n.atlas.Item(name)
	if run := p.run(); run != nil && p.amongStrangers() {
		item = p.indexOf(run).items[strings.ToLower(name)]
	} else if p.inOwnWorld() {
		items := p.room.Adventure.Items
		if i := slices.IndexFunc(items, func(item *atlas.Item) bool { return strings.EqualFold(item.Name, name) }); i >= 0 {
			item = items[i]
		}
	}
	if item == nil {
		return object{kind: heldItem, name: name, description: titled(name) + " comes from a place that is no more."}
	}
	return object{kind: heldItem, name: name, others: item.Names, description: item.Description, item: item}
}
