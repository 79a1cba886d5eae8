package atlas

import (
	"strings"

	"barnmud/world/parse"
)

// Story is the names that rules can use: those of one adventure, or of all the areas.
type Story struct {
	// Items include those that lie nowhere. Facts are the items' and then the flags.
	Items []*Item
	Facts []*Fact
	// Journal is empty in an adventure.
	Journal Journal
}

// Flag returns the flag with a name, in any letter case, or nil.
func (s *Story) Flag(name string) *Fact {
	for _, fact := range s.Facts {
		if !fact.IsItem && strings.EqualFold(fact.Name, name) {
			return fact
		}
	}
	return nil
}

// Fact is something that may be true of a player: an item is held, or a flag set.
type Fact struct {
	Name string
	// Index is its place in Story.Facts.
	Index  int
	IsItem bool
}

// Item is something of which each player finds their own copy.
type Item struct {
	*Fact
	// Names are other words that it answers to.
	Names []string
	// Description may be empty.
	Description Text
	// Condition keeps the item unseen until it holds.
	Condition
	// Kept is for an annex's item that stays with the player when the run ends.
	Kept bool
}

// Condition holds if all of Needs are true and none of Unless.
type Condition struct{ Needs, Unless []*Fact }

// IsSet reports whether the condition could ever fail.
func (c Condition) IsSet() bool { return len(c.Needs)+len(c.Unless) > 0 }

// Rule is a condition and its outcomes, which are listed in the order they happen.
type Rule struct {
	Condition
	Say                    Text
	Take, Give, Clear, Set []*Fact
	// At most one of Move and End is set.
	Move *Room
	End  *Ending
	// Else is said if no rule that matches applies.
	Else Text
}

// Ending is how a run ends.
type Ending struct {
	Won  bool
	Text Text
}

// Command is a phrase that a player may type, with the rules that match it in order.
type Command struct {
	// Phrase is as parse.Phrase leaves it, and Typed is a whole command for it.
	Phrase, Typed string
	// Pattern lets an action be put in other words.
	Pattern parse.Pattern
	Rules   []*Rule
}

// ReservedPhrases can never be a builder's, as a player must always have them.
var ReservedPhrases = []string{"quit", "exit", "leave", "restart", "hint", "help", "look", "l", "inventory", "i", "map", "adventures"}
