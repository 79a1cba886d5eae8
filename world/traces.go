package world

import (
	"barnmud/world/atlas"
	"barnmud/world/record"
)

// traces keeps what players leave for those who come later.
type traces struct {
	*kernel
	talk *talk
}

// tracesState is what traces keeps of a player who is online.
type tracesState struct{}

func (t *traces) verbs() []verb { return nil }

// show follows the description of a thing that shows traces.
func (t *traces) show(*player, atlas.Showing) {}

func (t *traces) start(record.Saved) {}
