package world

import (
	"barnmud/world/msg"
	"barnmud/world/record"
)

const emptyHanded = "You are not carrying anything."

// glimpse lists a character's items and the first of their treasure, which is
// as much as bears repeating in every room.
func glimpse(label string, c *record.Character) listing {
	const kinds = 3
	named := c.Treasure[:min(kinds, len(c.Treasure))]
	l := carried(label, c.Items, named)
	l.more(c.Treasure.Total()-named.Total(), "more")
	return l
}

func carried(label string, items []string, treasure record.Piles) listing {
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
	w.showLantern(p)
	w.showHealth(p)
}

func (w *World) showLantern(p *player) {
	if p.Lantern {
		w.say(p, teach(msg.Plain, "A lantern floats at your shoulder. At the church, `release NAME` spends it on a lost soul."))
	}
}
