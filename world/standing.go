package world

import (
	"fmt"
	"strconv"

	"barnmud/world/msg"
	"barnmud/world/record"
)

// standing has the bank and the boards.
type standing struct {
	*kernel
	lives  *lives
	things *things
}

func (s *standing) score(p *player, _ string) {
	s.say(p, msg.Text(msg.Title, p.Name))
	for _, board := range record.Boards {
		s.say(p, line(span(msg.Faint, "  "+board.Title()+": "), plain(strconv.Itoa(p.Score(board)))))
	}
	s.say(p, line(span(msg.Faint, "  Worth of what you carry: "), plain(strconv.Itoa(s.worthOf(p.Treasure)))))
	s.things.showLantern(p)
	s.lives.showHealth(p)
}

func (s *standing) top(p *player, _ string) {
	readFor(s.kernel, p, Reader.Rankings, func(rankings []record.Ranking) {
		for _, ranking := range rankings {
			s.say(p, msg.Text(msg.Title, ranking.Board.Title()))
			if len(ranking.Places) == 0 {
				s.say(p, aside("  Nobody yet."))
			}
			for i, placing := range ranking.Places {
				s.say(p, line(plain(fmt.Sprintf("%3d. ", i+1)), span(msg.Name, placing.Name), plain(": "+strconv.Itoa(placing.Score))))
			}
		}
	})
}

func (s *standing) bank(p *player, _ string) {
	switch {
	case p.room != s.atlas.Church:
		s.say(p, teach(msg.Plain, "The bank is in the church's crypt: `travel church`."))
	case len(p.Treasure) == 0:
		s.say(p, text("You have no treasure to bank."))
	default:
		banked := p.Treasure
		p.Treasure = nil
		s.deposit(&p.Character, banked)
		s.changed(p)
		s.say(p, line(plain("You bank "), span(msg.Item, theTreasure(banked)), plain(". No death can take that from you.")))
		s.announce(p, "carries something down to the crypt.")
	}
	if len(p.Bank) == 0 {
		s.say(p, aside("Your bank is empty."))
	}
	s.sayListing(p, listCarried("In your bank, worth "+strconv.Itoa(p.BankWorth)+": ", nil, p.Bank))
}

// deposit values treasure as it goes in, so that a change to the world's files
// takes nothing from anyone's standing.
func (s *standing) deposit(c *record.Character, treasure record.Piles) {
	c.BankWorth += s.worthOf(treasure)
	for _, pile := range treasure {
		c.Bank.Add(pile.Name, pile.Count)
	}
}

// worth returns what one of a treasure is worth. One whose definition has gone
// is still worth something.
func (s *standing) worth(name string) int {
	if treasure := s.atlas.Treasure(name); treasure != nil {
		return treasure.Worth
	}
	return 1
}

func (s *standing) worthOf(piles record.Piles) int {
	total := 0
	for _, pile := range piles {
		total += pile.Count * s.worth(pile.Name)
	}
	return total
}
