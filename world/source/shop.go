package source

import "barnmud/world/atlas"

func (l *loader) loadShop(*atlas.Atlas) *atlas.Shop { return nil }
