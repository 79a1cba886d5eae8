package world

import (
	"slices"
	"strconv"

	"barnmud/world/record"
)

// payment is how a price was met. The purse goes first, which leaves the most to be banked.
// Change is carried treasure like any other, so the seller keeps nothing safe for anyone.
type payment struct {
	fromPurse int
	// handed is the treasure that was given up, and worth what that came to.
	handed record.Piles
	worth  int
	change record.Pile
}

// wealth is the most that p could pay.
func (s *shop) wealth(p *player) int { return p.Purse() + s.standing.worthOf(p.Treasure) }

// funds is a sentence that says what p has to pay with.
func (s *shop) funds(p *player) string {
	purse := "You have " + strconv.Itoa(p.Purse()) + " in your purse"
	switch {
	case len(p.Treasure) > 0:
		return purse + ", and carry treasure worth " + strconv.Itoa(s.standing.worthOf(p.Treasure)) + "."
	case p.Purse() > 0:
		return purse + "."
	}
	return "You have no treasure to spend, banked or carried."
}

// pay takes a price that is within p's wealth.
func (s *shop) pay(p *player, price int) payment {
	paid := payment{fromPurse: min(price, p.Purse())}
	owed := price - paid.fromPurse
	paid.handed = s.cover(p.Treasure, owed)
	paid.worth = s.standing.worthOf(paid.handed)
	paid.change = record.Pile{Name: s.atlas.Shop.Change, Count: paid.worth - owed}
	p.Spent += paid.fromPurse
	p.Treasure.MoveTo(new(record.Piles), paid.handed)
	p.Treasure.Add(paid.change.Name, paid.change.Count)
	s.changed(p)
	return paid
}

// cover picks treasure worth at least what is owed: the cheapest, and no piece that
// could be done without.
func (s *shop) cover(carried record.Piles, owed int) (handed record.Piles) {
	worth := s.standing.worth
	var picked []record.Pile
	for _, pile := range slices.SortedStableFunc(slices.Values(carried), func(a, b record.Pile) int { return worth(a.Name) - worth(b.Name) }) {
		if each := worth(pile.Name); owed > 0 {
			pile.Count = min(pile.Count, (owed+each-1)/each)
			picked, owed = append(picked, pile), owed-pile.Count*each
		}
	}
	for _, pile := range slices.Backward(picked) {
		spare := min(pile.Count, -owed/worth(pile.Name))
		owed += spare * worth(pile.Name)
		handed.Add(pile.Name, pile.Count-spare)
	}
	return handed
}

func (paid payment) String() string {
	var parts []string
	if paid.fromPurse > 0 {
		parts = append(parts, "pay "+strconv.Itoa(paid.fromPurse)+" from your purse")
	}
	if len(paid.handed) > 0 {
		parts = append(parts, "hand over "+theTreasure(paid.handed)+", worth "+strconv.Itoa(paid.worth))
	}
	sentence := "You " + series(parts, "and") + "."
	if paid.change.Count > 0 {
		sentence += " Your change is " + strconv.Itoa(paid.change.Count) + ": " + paid.change.String() + "."
	}
	return sentence
}
