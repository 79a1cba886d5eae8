package world_test

import "barnmud/world/record"

func (s *simulation) runErrand() {}

// checkErrand is given each character as it is saved.
func (s *simulation) checkErrand(_, _ *record.Character) {}

var errandFeatures []string
