package world_test

import "barnmud/world/record"

func (s *simulation) goShopping() {}

// checkPurchase is given each character as it is saved.
func (s *simulation) checkPurchase(_, _ *record.Character) {}

var shopFeatures []string
