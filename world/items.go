package world

import (
	"slices"
	"strings"

	"barnmud/world/content"
	"barnmud/world/msg"
)

// lyingItems returns the items in p's room that p has not taken. Each player
// finds their own copy, so that nobody can spoil the house for others.
func lyingItems(p *player) []*content.Item {
	var lying []*content.Item
	for _, item := range p.room.Items {
		if !slices.Contains(p.Items, item.Name) {
			lying = append(lying, item)
		}
	}
	return lying
}

// lyingNames names all that p could pick up.
func lyingNames(_ *World, p *player) []string {
	var names []string
	for _, item := range lyingItems(p) {
		names = append(names, item.Name)
	}
	return names
}

func (w *World) showLying(p *player) {
	items := lyingItems(p)
	l := newListing("You see: ", len(items))
	for _, item := range items {
		l.add(msg.Span{Text: item.Name, Style: msg.Item, Command: "get " + item.Name})
	}
	w.sayListing(p, l)
}

func (w *World) get(p *player, wanted string) {
	names := lyingNames(w, p)
	switch {
	case wanted == "":
		w.say(p, text("Get what?"))
	case strings.EqualFold(wanted, "all"):
		if len(names) == 0 {
			w.say(p, text("You don't see anything to pick up."))
		}
		for _, name := range names {
			w.pickUp(p, name)
		}
	default:
		if name, ok := w.choose(p, names, wanted, `You don't see "`+excerpt(wanted)+`" here to pick up.`); ok {
			w.pickUp(p, name)
		}
	}
}

// choose returns the one name that typed singles out, or tells p why not.
func (w *World) choose(p *player, names []string, typed, missing string) (string, bool) {
	found := matching(names, typed)
	switch len(found) {
	case 0:
		w.say(p, text(missing))
	case 1:
		return names[found[0]], true
	default:
		choices := make([]string, len(found))
		for i, index := range found {
			choices[i] = names[index]
		}
		w.say(p, text("Which do you mean: "+series(choices, "or")+"?"))
	}
	return "", false
}

func (w *World) pickUp(p *player, name string) {
	p.Items = append(p.Items, name)
	w.changed(p)
	w.say(p, line(plain("You pick up the "), span(msg.Item, name), plain(".")))
	w.announce(p, "picks up the "+name+".")
	if w.isArmour(name) && len(w.missingArmour(p)) == 0 {
		w.say(p, msg.Text(msg.Good, "That is all six. Somewhere below, something stops pacing."))
	}
}

const emptyHanded = "You are not carrying anything."

// glimpse lists a character's items and the first of their treasure, which is
// as much as bears repeating in every room.
func glimpse(label string, c *Character) listing {
	const kinds = 3
	named := c.Treasure[:min(kinds, len(c.Treasure))]
	l := carried(label, c.Items, named)
	l.more(c.Treasure.Total()-named.Total(), "more")
	return l
}

func carried(label string, items []string, treasure Hoard) listing {
	l := newListing(label, len(items)+len(treasure))
	for _, name := range items {
		l.add(span(msg.Item, name))
	}
	for _, pile := range treasure {
		l.add(span(msg.Item, times(pile.Name, pile.Count)))
	}
	return l
}

func (w *World) showCarried(p *player) {
	l := glimpse("You carry: ", &p.Character)
	if l.empty() && p.room.InHouse {
		w.say(p, aside(emptyHanded))
	}
	w.sayListing(p, l)
}

func (w *World) showInventory(p *player, _ string) {
	l := carried("You carry: ", p.Items, p.Treasure)
	if l.empty() {
		w.say(p, text(emptyHanded))
	}
	w.sayListing(p, l)
	w.showHealth(p)
}

func (w *World) showHealth(p *player) {
	w.say(p, text("You have "+counted(p.Health, "health point.", "health points.")))
}
