package source

import "barnmud/world/atlas"

func (l *loader) loadErrands(*atlas.Atlas) *atlas.Errands { return nil }
