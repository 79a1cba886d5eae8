package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// lyingItems returns the items in p's room that p has not taken. Each player
// finds their own copy, so that nobody can spoil the house for others.
func lyingItems(p *player) []*atlas.Item {
	var lying []*atlas.Item
	for _, item := range p.room.Items {
		if !slices.Contains(p.Items, item.Name) {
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
func lyingNames(w *World, p *player) []string {
	return append(itemNames(lyingItems(p)), w.floorOf(p.room).Names()...)
}

// inSight is as much of a room's floor as is named.
func (w *World) inSight(room *atlas.Room) record.Piles {
	floor := w.floorOf(room)
	return floor[:min(len(floor), limit.Named)]
}

func (w *World) showLying(p *player) {
	items, named := lyingItems(p), w.inSight(p.room)
	l := newListing("You see: ", len(items)+len(named))
	for _, item := range items {
		l.add(msg.Span{Text: item.Name, Style: msg.Item, Command: "get " + item.Name})
	}
	for _, pile := range named {
		l.add(msg.Span{Text: times(pile.Name, pile.Count), Style: msg.Item, Command: "get " + pile.Name})
	}
	l.more(w.place(p.room).floor.Total()-named.Total(), "more")
	w.sayListing(p, l)
}

func (w *World) get(p *player, typed string) {
	items, floor := itemNames(lyingItems(p)), w.floorOf(p.room)
	switch count, wanted := parseAmount(typed); {
	case typed == "":
		w.say(p, text("Get what?"))
	case wanted == "":
		if len(items)+len(floor) == 0 {
			w.say(p, text("You don't see anything to pick up."))
		}
		for _, name := range items {
			w.pickUp(p, name)
		}
		w.pickUpTreasure(p, slices.Clone(floor))
	default:
		name, ok := w.choose(p, lyingNames(w, p), wanted, `You don't see "`+excerpt(wanted)+`" here to pick up.`)
		if ok && slices.Contains(items, name) {
			w.pickUp(p, name)
		} else if ok {
			w.pickUpTreasure(p, w.portion(p, floor, name, count))
		}
	}
}

func (w *World) pickUp(p *player, name string) {
	p.Items = append(p.Items, name)
	w.changed(p)
	w.say(p, line(plain("You pick up the "), span(msg.Item, name), plain(".")))
	w.announce(p, "picks up the "+name+".")
	w.hint(p, hintItem)
	if w.isArmour(name) && len(w.missingArmour(p)) == 0 {
		w.say(p, msg.Text(msg.Good, "That is all six. Somewhere below, something stops pacing."))
	}
}
