package world_test

import (
	"fmt"
	"slices"
	"strconv"

	"barnmud/world"
	"barnmud/world/atlas"
	"barnmud/world/record"
)

var shopFeatures = []string{"paid from the purse", "paid in treasure", "change given", "finery changed"}

// goShopping has a player buy something, most often something cheap, or change what they wear.
func (s *simulation) goShopping() {
	c := s.atLeisure()
	if c == nil {
		return
	}
	live, stall := s.world.Body(c.id), s.world.Atlas().Shop
	number := s.chance.IntN(len(stall.Wares))
	for range 3 {
		if other := s.chance.IntN(len(stall.Wares)); stall.Wares[other].Price < stall.Wares[number].Price {
			number = other
		}
	}
	line := pick(s, "", "go to church;bank;") + "go to " + stall.Room.Title + ";buy " + pick(s, strconv.Itoa(number+1), stall.Wares[number].Name)
	if len(live.Owned) > 0 && s.oneIn(2) {
		name := live.Owned[s.chance.IntN(len(live.Owned))].Name
		line = pick(s, "wear "+name, "remove "+name, "title "+name, "drop "+name, "remove all", "title none")
	}
	s.ask(c, world.Line{Session: c.id, Text: line})
}

// checkPurchase is given each character as it is saved. What a purchase takes from purse
// and hand together must be its price, and nothing else may touch what is spent or owned.
func (s *simulation) checkPurchase(old, c *record.Character) {
	sameWare := func(a, b record.Purchase) bool { return a.Name == b.Name && a.Slot == b.Slot }
	had, spent := len(old.Owned), c.Spent-old.Spent
	switch {
	case len(c.Owned) < had || !slices.EqualFunc(old.Owned, c.Owned[:had], sameWare):
		s.fail(fmt.Sprintf("%s owned %v, and now %v", c.Name, old.Owned, c.Owned))
	case spent < 0 || c.Spent > c.BankWorth || len(c.Owned) == had && spent != 0 || len(c.Owned) > had+1:
		s.fail(fmt.Sprintf("%s has spent %d more, %d in all of %d, on %v", c.Name, spent, c.Spent, c.BankWorth, c.Owned[had:]))
	case len(c.Owned) == had:
		if !slices.Equal(old.Owned, c.Owned) {
			s.reached["finery changed"]++
		}
		return
	}
	a, name := s.world.Atlas(), c.Owned[had].Name
	price := a.Shop.Wares[slices.IndexFunc(a.Shop.Wares, func(w atlas.Ware) bool { return w.Name == name })].Price
	handed := carriedWorth(a, old) - carriedWorth(a, c)
	switch {
	case c.Room != a.Shop.Room.ID || old.Bought(name) != nil:
		s.fail(fmt.Sprintf("%s has bought %s twice, or in %s", c.Name, name, c.Room))
	case spent+handed != price || handed < 0 || handed > 0 && c.Spent != c.BankWorth:
		s.fail(fmt.Sprintf("%s paid %d from the purse and %d by hand for %s, which costs %d", c.Name, spent, handed, name, price))
	case c.BankWorth != old.BankWorth || !slices.Equal(c.Bank, old.Bank):
		s.fail("a purchase has changed the bank of " + c.Name)
	}
	for _, pile := range c.Treasure {
		if pile.Count <= old.Treasure.Count(pile.Name) {
			continue
		}
		if s.reached["change given"]++; pile.Name != a.Shop.Change {
			s.fail(fmt.Sprintf("%s was given %v as change", c.Name, pile))
		}
	}
	s.reached["paid from the purse"] += min(spent, 1)
	s.reached["paid in treasure"] += min(handed, 1)
	// This explains the treasure that has changed hands.
	s.issued.count(c.Treasure, old.Treasure)
}

func carriedWorth(a *atlas.Atlas, c *record.Character) (total int) {
	for _, pile := range c.Treasure {
		each := 1
		if treasure := a.Treasure(pile.Name); treasure != nil {
			each = treasure.Worth
		}
		total += each * pile.Count
	}
	return total
}
