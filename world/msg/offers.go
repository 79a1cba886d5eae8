package msg

import "slices"

// Offers is what a click may do now, for clients with panels.
type Offers struct {
	// Question is the one that the next line answers, if any.
	Question string `json:"question,omitempty"`
	// Waiting is true during a pause, when nothing is on offer.
	Waiting bool `json:"waiting,omitempty"`
	// Dead is true from a life's end until the next one is begun.
	Dead bool `json:"dead,omitempty"`
	// Actions deserve a button each.
	Actions []Action `json:"actions,omitempty"`
	// Staples deserve one too, and are the same from room to room.
	Staples []Action `json:"staples,omitempty"`
	// Creatures and Souls are those in sight, each with the command that greets it.
	Creatures []Action `json:"creatures,omitempty"`
	Souls     []Action `json:"souls,omitempty"`
	// Commands will work as they stand, and Verbs with anything after them.
	Commands []string `json:"commands,omitempty"`
	Verbs    []string `json:"verbs,omitempty"`
	// Scope is that of the lines whose links may work, besides those that have none.
	Scope string `json:"scope,omitempty"`
}

// Action is a command, and the words for its button.
type Action struct {
	Label   string `json:"label"`
	Command string `json:"command"`
}

// Size implements Message.
func (o Offers) Size() int {
	return overhead * (2 + len(o.Actions) + len(o.Staples) + len(o.Creatures) + len(o.Souls) + len(o.Commands))
}

// Equal reports whether the same is on offer.
func (o Offers) Equal(other Offers) bool {
	return o.Question == other.Question && o.Waiting == other.Waiting && o.Dead == other.Dead && o.Scope == other.Scope &&
		slices.Equal(o.Staples, other.Staples) && slices.Equal(o.Creatures, other.Creatures) && slices.Equal(o.Souls, other.Souls) &&
		slices.Equal(o.Actions, other.Actions) && slices.Equal(o.Commands, other.Commands) && slices.Equal(o.Verbs, other.Verbs)
}
