package world

import (
	"barnmud/world/msg"
	"barnmud/world/record"
)

const emptyHanded = "You are not carrying anything."

var emptyHandedText, emptyHandedAside msg.Message = text(emptyHanded), aside(emptyHanded)

// listBriefly lists a character's items and the first of their treasure, which is
// as much as bears repeating in every room.
func (k *kernel) listBriefly(label string, c *player) listing {
	const kinds = 3
	named := c.Treasure[:min(kinds, len(c.Treasure))]
	l := k.listCarried(label, c.heldItems(), named)
	l.more(c.Treasure.Total() - named.Total())
	return l
}

func (k *kernel) listCarried(label string, items []string, treasure record.Piles) listing {
	l := k.newListing(label)
	for _, name := range items {
		l.add(span(msg.Item, name))
	}
	for _, pile := range treasure {
		l.addPile(pile, "")
	}
	return l
}

// showCarried is a room's line. It leaves out treasure where that would pass for part of a puzzle.
func (t *things) showCarried(p *player) {
	var l listing
	if p.inOwnWorld() {
		l = t.listCarried("You carry: ", p.heldItems(), nil)
	} else {
		l = t.listBriefly("You carry: ", p)
	}
	if l.empty() && p.room.Adventure != nil && len(p.Treasure) == 0 {
		t.say(p, emptyHandedAside)
	}
	t.sayListing(p, l)
}

func (t *things) showInventory(p *player, _ string) {
	l := t.listCarried("You carry: ", p.heldItems(), p.Treasure)
	if l.empty() {
		t.say(p, emptyHandedText)
	}
	t.sayListing(p, l)
	t.showLantern(p)
	t.shop.showOwned(p)
	t.errands.showKeepsakes(p)
	if !t.atlas.Solo {
		t.lives.showHealth(p)
	}
}

func (t *things) showLantern(p *player) {
	if p.Lantern {
		t.say(p, worded(msg.Plain, t.atlas.Words.LanternCarried, "A lantern floats at your shoulder."))
	}
}
