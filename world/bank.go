package world

import (
	"strconv"

	"barnmud/world/msg"
	"barnmud/world/record"
)

func (w *World) bank(p *player, _ string) {
	switch {
	case p.room != w.atlas.Church:
		w.say(p, teach(msg.Plain, "The bank is in the church's crypt: `travel church`."))
	case len(p.Treasure) == 0:
		w.say(p, text("You have no treasure to bank."))
	default:
		banked := p.Treasure
		p.Treasure = nil
		w.deposit(&p.Character, banked)
		w.changed(p)
		w.say(p, line(plain("You bank "), span(msg.Item, theTreasure(banked)), plain(". No death can take that from you.")))
		w.announce(p, "carries something down to the crypt.")
	}
	if len(p.Bank) == 0 {
		w.say(p, aside("Your bank is empty."))
	}
	w.sayListing(p, carried("In your bank, worth "+strconv.Itoa(p.BankWorth)+": ", nil, p.Bank))
}

// deposit values treasure as it goes in, so that a change to the world's files
// takes nothing from anyone's standing.
func (w *World) deposit(c *record.Character, treasure record.Piles) {
	c.BankWorth += w.worthOf(treasure)
	for _, pile := range treasure {
		c.Bank.Add(pile.Name, pile.Count)
	}
}

// worth returns what one of a treasure is worth. One whose definition has gone
// is still worth something.
func (w *World) worth(name string) int {
	if treasure := w.atlas.Treasure(name); treasure != nil {
		return treasure.Worth
	}
	return 1
}

func (w *World) worthOf(piles record.Piles) int {
	total := 0
	for _, pile := range piles {
		total += pile.Count * w.worth(pile.Name)
	}
	return total
}
