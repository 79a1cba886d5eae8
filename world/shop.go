package world

// shop sells titles and things to wear.
type shop struct {
	*kernel
	creatures *creatures
	nouns     *nouns
	replies   *replies
	standing  *standing
	things    *things
}

func (s *shop) verbs() []verb { return nil }

// showOwned adds to the inventory.
func (s *shop) showOwned(*player) {}
