package world

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// standing has the bank and the boards.
type standing struct {
	*kernel
	adventures *adventures
	lives      *lives
	things     *things
}

func (s *standing) score(p *player, typed string) {
	typed, _ = cutWord(typed, "of", "for")
	name, _ := cutName(typed)
	if name == "" {
		s.showOwnScore(p)
		return
	}
	s.withAnyone(p, name, func(c *record.Character) {
		if c == nil {
			s.say(p, nobodyNamed(name))
			return
		}
		other := s.playerOf(c)
		if other != nil {
			s.reveal(other.savedIn)
		}
		switch {
		case c.ID == p.ID:
			s.showOwnScore(p)
		case c.NameHidden:
			s.say(p, text("That player's standing is not on show."))
		default:
			s.showFigures(p, c)
			s.say(p, aside(either(other == nil, "  Not playing now.", "  Playing now.")))
		}
	})
}

// showFigures shows only what a board could.
func (s *standing) showFigures(p *player, c *record.Character) {
	s.say(p, msg.Text(msg.Title, c.Name))
	for _, board := range record.Boards {
		if s.counts(board) {
			s.say(p, line(span(msg.Faint, "  "+board.Title()+": "), plain(strconv.Itoa(c.Score(board)))))
		}
	}
}

func (s *standing) showOwnScore(p *player) {
	s.showFigures(p, &p.Character)
	if s.atlas.Shop != nil && s.atlas.Bank != nil {
		s.say(p, line(span(msg.Faint, "  Purse (banked, and not yet spent): "), plain(strconv.Itoa(p.Purse()))))
	}
	s.say(p, line(span(msg.Faint, "  Worth of what you carry: "), plain(strconv.Itoa(s.worthOf(p.Treasure)))))
	s.things.showLantern(p)
	s.lives.showHealth(p)
}

func (s *standing) top(p *player, adventure string) {
	if adventure != "" && (len(s.atlas.Adventures) > 0 || s.atlas.Tonight) {
		s.adventures.showBoard(p, adventure)
		return
	}
	readFor(s.kernel, p, Reader.Rankings, func(rankings []record.Ranking) {
		for _, ranking := range rankings {
			if s.counts(ranking.Board) {
				s.showPlacings(p, ranking.Board.Title(), ranking.Places, strconv.Itoa)
			}
		}
	})
}

// counts reports whether the world has the parts that a board is for.
func (s *standing) counts(board record.Board) bool {
	lanterns := slices.ContainsFunc(s.atlas.Adventures, func(a *atlas.Adventure) bool { return a.Prize == atlas.Lantern })
	return (lanterns || board == record.BoardBank) && (s.atlas.Bank != nil || board == record.BoardWins)
}

func (s *standing) bank(p *player, what string) {
	what = parse.Split(what).First
	switch {
	case p.room != s.atlas.Bank:
		s.say(p, worded(msg.Plain, s.atlas.Words.NoBank, "The bank is in: "+s.atlas.Bank.Title+"."))
	case len(p.Treasure) == 0:
		s.say(p, text("You have no treasure to bank."))
	case slices.Contains([]string{"balance", "check", "list"}, parse.Phrase(what)):
	default:
		// A word for the whole haul, and "it" with nothing else to mean, stand for all.
		if noun := parse.ReadNoun(what); what == "" || noun.Pronoun && !slices.ContainsFunc(p.it, func(name string) bool { return p.Treasure.Count(name) > 0 }) ||
			parse.Has([]string{"treasure", "haul", "loot", "stuff", "thing", "item"}, strings.Join(noun.Words, " ")) {
			what = "all"
		}
		banked := s.things.chooseCarried(p, what)
		if len(banked) == 0 {
			return
		}
		p.Treasure.MoveTo(new(record.Piles), banked)
		s.deposit(&p.Character, banked)
		s.changed(p)
		s.say(p, line(plain("You bank "), span(msg.Item, theTreasure(banked)), plain(". No death can take that from you.")))
		s.announce(p, cmp.Or(s.atlas.Words.BankSeen, "banks some treasure."))
	}
	if len(p.Bank) == 0 {
		s.say(p, aside("Your bank is empty."))
	}
	s.sayListing(p, s.listCarried("In your bank, worth "+strconv.Itoa(p.BankWorth)+": ", nil, p.Bank))
}

// deposit values treasure as it goes in, so that a change to the world's files
// takes nothing from anyone's standing.
func (s *standing) deposit(c *record.Character, treasure record.Piles) {
	c.BankWorth += s.worthOf(treasure)
	for _, pile := range treasure {
		c.Bank.Add(pile.Name, pile.Count)
	}
}

// worth returns what one of a treasure is worth. One with no definition, such as the
// shop's change, is worth 1.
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

func (k *kernel) showPlacings(p *player, title string, places []record.Placing, wording func(score int) string) {
	k.say(p, msg.Text(msg.Title, title))
	if len(places) == 0 {
		k.say(p, aside("  Nobody yet."))
	}
	for i, placing := range places {
		k.say(p, line(plain(fmt.Sprintf("%3d. ", i+1)), span(msg.Name, placing.Name), plain(": "+wording(placing.Score))))
	}
}
