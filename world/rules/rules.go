// Package rules is the one evaluator of conditions and outcomes, for both the server
// and the solver. Its functions are pure: they change only the State they are given.
package rules

import (
	"cmp"
	"slices"

	"barnmud/world/atlas"
)

// State is what is true of one player in one story.
type State interface {
	// Has reports whether an item is held, or a flag set.
	Has(*atlas.Fact) bool
	// Gone reports whether an item was taken away, and so no longer lies in its room.
	Gone(*atlas.Fact) bool
	Put(fact *atlas.Fact, has, gone bool)
}

// Listener is told of each thing as it happens, while the State is as it then is.
type Listener interface {
	Say(atlas.Text)
	// Arrive comes before anything that the room does. By is nil for a rule's move.
	Arrive(room *atlas.Room, by *atlas.Exit)
	// PickUp is the player's doing, and Take and Give a rule's.
	PickUp(*atlas.Item)
	Take(item *atlas.Fact)
	Give(item *atlas.Fact)
}

// Turn is one command of one player. Its methods are the three kinds of move.
type Turn struct {
	State State
	// Listener may be nil.
	Listener Listener
	// Room is where the player is, and afterwards where they have come to.
	Room *atlas.Room

	// Command is the action or topic that was obeyed, if any.
	Command *atlas.Command
	// Moved is set if the command counts as a move, and Changed if it changed State.
	Moved, Changed bool
	// End is set if the run is over, and ByVillain if the villain ended it.
	End       *atlas.Ending
	ByVillain bool
}

// Holds reports whether a condition is met.
func Holds(c atlas.Condition, s State) bool {
	return hasAll(c.Needs, s) && !slices.ContainsFunc(c.Unless, s.Has)
}

func hasAll(facts []*atlas.Fact, s State) bool {
	for _, fact := range facts {
		if !s.Has(fact) {
			return false
		}
	}
	return true
}

// Lies reports whether an item is to be seen in its room.
func Lies(item *atlas.Item, s State) bool {
	return !s.Has(item.Fact) && !s.Gone(item.Fact) && Holds(item.Condition, s)
}

// Choose returns the first rule whose condition holds, or else the first Else.
func Choose(matching []*atlas.Rule, s State) (rule *atlas.Rule, otherwise atlas.Text) {
	for _, rule := range matching {
		if Holds(rule.Condition, s) {
			return rule, ""
		}
		otherwise = cmp.Or(otherwise, rule.Else)
	}
	return nil, otherwise
}

// Walk goes through an exit of the room, and reports false if it is shut. Saying so
// is left to the caller.
func (t *Turn) Walk(exit *atlas.Exit) bool {
	if !Holds(exit.Condition, t.State) {
		return false
	}
	t.arrive(exit.To, exit)
	return true
}

// Get picks up an item of the room, and reports false if it is not to be seen.
func (t *Turn) Get(item *atlas.Item) bool {
	if !Lies(item, t.State) {
		return false
	}
	t.put(item.Fact, true, false)
	if t.Listener != nil {
		t.Listener.PickUp(item)
	}
	t.checkGoal()
	return true
}

// Obey is Do for an action or a topic.
func (t *Turn) Obey(c *atlas.Command) bool {
	t.Command = c
	return t.Do(c.Rules)
}

// Do applies the first of the matching rules that holds, or says the first Else. It
// reports false if there was neither.
func (t *Turn) Do(matching []*atlas.Rule) bool {
	rule, otherwise := Choose(matching, t.State)
	if rule == nil {
		t.say(otherwise)
		return otherwise != ""
	}
	t.say(rule.Say)
	t.change(rule)
	if rule.End != nil {
		t.End, t.Moved = rule.End, true
	}
	// A goal that is met wins before a move can lead into danger.
	if t.checkGoal(); rule.Move != nil && t.End == nil {
		t.arrive(rule.Move, nil)
	}
	return true
}

// change counts only what differs at its end, so a rule that clears a flag and sets
// it again is no move.
func (t *Turn) change(rule *atlas.Rule) {
	for _, item := range rule.Take {
		if !slices.Contains(rule.Give, item) && t.State.Has(item) && t.put(item, false, true) && t.Listener != nil {
			t.Listener.Take(item)
		}
	}
	for _, item := range rule.Give {
		if t.put(item, true, false) && t.Listener != nil {
			t.Listener.Give(item)
		}
	}
	for _, flag := range rule.Clear {
		if !slices.Contains(rule.Set, flag) {
			t.put(flag, false, false)
		}
	}
	for _, flag := range rule.Set {
		t.put(flag, true, false)
	}
}

// put reports whether the fact has changed.
func (t *Turn) put(fact *atlas.Fact, has, gone bool) bool {
	if t.State.Has(fact) == has {
		return false
	}
	t.State.Put(fact, has, gone)
	t.Moved, t.Changed = true, true
	return true
}

// arrive lets the room act. A villain does so first, and so last.
func (t *Turn) arrive(room *atlas.Room, by *atlas.Exit) {
	t.Room, t.Moved = room, true
	if t.Listener != nil {
		t.Listener.Arrive(room, by)
	}
	if a := room.Adventure; a != nil && a.Villain != nil && a.Villain.Room == room {
		t.End, t.ByVillain = &atlas.Ending{Text: a.Villain.Lose}, true
		if hasAll(a.Villain.Needs, t.State) {
			t.End.Won, t.End.Text = true, a.Villain.Win
		}
		return
	}
	t.Do(room.Entering)
}

func (t *Turn) checkGoal() {
	if a := t.Room.Adventure; t.End == nil && a != nil && a.Goal != nil && hasAll(a.Goal.Needs, t.State) {
		t.End = &atlas.Ending{Won: true, Text: a.Goal.Win}
	}
}

func (t *Turn) say(text atlas.Text) {
	if text != "" && t.Listener != nil {
		t.Listener.Say(text)
	}
}
