package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/rules"
)

// things moves items and treasure between floors and players.
type things struct {
	*kernel
	turns *turns
	lives *lives
	sight *sight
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
func (t *things) inSight(room *atlas.Room) record.Piles {
	floor := t.floorOf(room)
	return floor[:min(len(floor), limit.Named)]
}

func (t *things) showLying(p *player) {
	items, named := lyingItems(p), t.inSight(p.room)
	l := newListing("You see: ", len(items)+len(named))
	for _, item := range items {
		l.add(msg.Span{Text: item.Name, Style: msg.Item, Command: "get " + item.Name})
	}
	for _, pile := range named {
		l.add(msg.Span{Text: times(pile.Name, pile.Count), Style: msg.Item, Command: "get " + pile.Name})
	}
	l.more(t.place(p.room).floor.Total()-named.Total(), "more")
	t.sayListing(p, l)
}

func (t *things) get(p *player, typed string) {
	room, items, floor := p.room, lyingItems(p), t.floorOf(p.room)
	switch count, wanted := parseAmount(typed); {
	case typed == "":
		t.say(p, text("Get what?"))
	case wanted == "":
		if len(items)+len(floor) == 0 {
			t.say(p, text("You don't see anything to pick up."))
		}
		// One may end the run, or hide the next.
		for _, item := range items {
			if p.room != room || p.gone || !t.pickUp(p, item) {
				return
			}
		}
		t.pickUpTreasure(p, slices.Clone(floor))
	default:
		name, ok := t.choose(p, t.lyingNames(p), wanted, `You don't see "`+excerpt(wanted)+`" here to pick up.`)
		if i := slices.Index(itemNames(items), name); i >= 0 {
			t.pickUp(p, items[i])
		} else if ok {
			t.pickUpTreasure(p, t.portion(p, floor, name, count))
		}
	}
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
	t.say(p, line(plain("You pick up "), span(msg.Item, named), plain(".")))
	t.announce(p, "picks up "+named+".")
	t.hint(p, hintTreasure)
}

func (t *things) drop(p *player, typed string) {
	if typed == "" {
		t.say(p, text("Drop what?"))
		return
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
	t.say(p, line(plain("You drop "), span(msg.Item, named), plain(".")))
	t.announce(p, "drops "+named+".")
}

func (t *things) give(p *player, typed string) {
	words := strings.Fields(typed)
	last := len(words) - 1
	if last < 2 || !strings.EqualFold(words[last-1], "to") {
		t.say(p, teach(msg.Plain, "Give what to whom? `give ITEM to NAME`."))
		return
	}
	switch to := t.byName[naming.Fold(words[last])]; {
	case to == nil || to.room != p.room:
		t.notHere(p, words[last])
	case to == p:
		t.say(p, text("You have it already."))
	case to.Ignores(p.ID):
		t.reveal(to.savedIn)
		t.say(p, text(to.Name+" does not take it."))
	default:
		t.handOver(p, to, t.chooseCarried(p, strings.Join(words[:last-1], " ")))
	}
}

func (t *things) giftNames(p *player) []string {
	return append(p.Treasure.Names(), t.sight.neighbourNames(p)...)
}

func (t *things) handOver(p, to *player, gift record.Piles) {
	if len(gift) == 0 {
		return
	}
	p.Treasure.MoveTo(&to.Treasure, gift)
	t.changed(p)
	t.changed(to)
	named := theTreasure(gift)
	t.say(p, line(plain("You give "), span(msg.Item, named), plain(" to "+to.Name+".")))
	t.notify(to, line(span(msg.Name, p.Name), plain(" gives you "), span(msg.Item, named), plain(".")))
	t.hint(to, hintTreasure)
	t.announceExcept(p, to, "gives "+named+" to "+to.Name+".")
}
