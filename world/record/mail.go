package record

import (
	"cmp"
	"slices"
	"time"
)

// Mail is what waits to be told, and whom it will not be taken from.
type Mail struct {
	Ignoring []PlayerRef `json:"ignoring,omitempty"`
	Notes    []Note      `json:"notes,omitempty"`
}

// Note waits for a player who is away: a tell, or news with no sender.
type Note struct {
	Time time.Time `json:"time"`
	From PlayerRef `json:"from,omitzero"`
	// Releaser is set if Text reads on from their name, which the store fills in.
	Releaser     PlayerID `json:"releaser,omitempty"`
	ReleaserName string   `json:"-"`
	Text         string   `json:"text"`
}

func (n *Note) String() string {
	switch {
	case n.From.ID != 0:
		return n.From.Name + ` tells you, "` + n.Text + `"`
	case n.Releaser != 0:
		return cmp.Or(n.ReleaserName, "Someone") + " " + n.Text
	}
	return n.Text
}

// Ignores reports whether the player wants to hear nothing of another.
func (c *Character) Ignores(id PlayerID) bool {
	return slices.ContainsFunc(c.Ignoring, func(a PlayerRef) bool { return a.ID == id })
}

// WaitingTells counts the notes that have a sender.
func (c *Character) WaitingTells() (count int) {
	for _, note := range c.Notes {
		if note.From.ID != 0 {
			count++
		}
	}
	return count
}
