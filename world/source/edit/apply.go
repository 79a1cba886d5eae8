package edit

import (
	"fmt"

	"barnmud/world/limit"
)

// Apply makes all the changes, or none. Removing something also takes its name out of
// every exit and rule, so that the file names nothing which it lacks.
func Apply(text string, ops ...Op) (string, error) {
	if len(ops) > limit.EditsAtOnce {
		return "", Refusal(fmt.Sprintf("At most %d changes can be made at once.", limit.EditsAtOnce))
	}
	f, err := parseFile(text)
	if err != nil {
		return "", err
	}
	for _, op := range ops {
		if err := f.apply(op); err != nil {
			return "", err
		}
	}
	return f.write()
}

// Blank returns an adventure of one room.
func Blank(title, by string) string {
	const blank = "adventure: My Adventure\n\nrooms:\n  - title: First Room\n"
	text, err := Apply(blank, Op{Do: Set, Part: AdventurePart, Fields: Fields{Title: &title, By: &by}})
	if err != nil {
		return blank
	}
	return text
}

func (f *file) apply(op Op) error {
	if op.Do == Remove {
		defer f.forget(f.glossary())
	}
	switch {
	case op.Do == Dig, op.Do == Join, op.Do == Unjoin, op.Part == ExitPart && (op.Do == Set || op.Do == Remove):
		return f.exitOp(op)
	case op.Part == AdventurePart && op.Do == Set:
		return f.fill(f.top, adventureForm, op.Fields)
	case op.Part == RoomPart:
		return f.roomOp(op)
	case op.Part == VillainPart:
		return f.endOp(op, villainForm)
	case op.Part == GoalPart:
		return f.endOp(op, goalForm)
	case shelves[op.Part].form != nil:
		return f.listOp(op)
	}
	return op.senseless()
}

func (op Op) senseless() error {
	return Refusal(fmt.Sprintf("There is no way to %q the part %q.", op.Do, op.Part))
}

func (f *file) roomOp(op Op) error {
	switch op.Do {
	case Add:
		return f.addRoom(op.Fields)
	case Set:
		return f.setRoom(op.Room, op.Fields)
	case Remove:
		return f.removeRoom(op.Room)
	default:
		return op.senseless()
	}
}

// endOp changes the villain or the goal.
func (f *file) endOp(op Op, kind *form) error {
	key := string(op.Part)
	switch op.Do {
	case Remove:
		f.root().drop(key)
		return nil
	case Add, Set:
	default:
		return op.senseless()
	}
	if f.root().get(key).is(null) {
		f.root().put(adventureForm.order, &node{shape: mapping}, key)
	}
	return f.fill(f.root().entry(key), kind, op.Fields)
}

// shelf is a list that parts are kept in.
type shelf struct {
	key  string
	form *form
	// holder has the list, and order is that of its keys.
	holder *node
	order  []string
}

var shelves = map[Part]shelf{
	ItemPart: {key: "items", form: itemForm}, ThingPart: {key: "things", form: thingForm},
	CreaturePart: {key: "creatures", form: creatureForm}, TopicPart: {key: "topics", form: topicForm},
	ActionPart: {key: "actions", form: actionForm},
}

func (f *file) shelf(part Part, room, creature int) (s shelf, err error) {
	s = shelves[part]
	if part == ItemPart && room == Nowhere {
		s.holder, s.order = f.root(), adventureForm.order
		return s, nil
	}
	s.order = roomForm.order
	if s.holder, err = f.room(room); err != nil || part != TopicPart {
		return s, err
	}
	creatures := s.holder.entry("creatures").members()
	if creature < 0 || creature >= len(creatures) {
		return s, errNoPart
	}
	s.holder, s.order = creatures[creature].asMapping("name"), creatureForm.order
	return s, nil
}

func (f *file) listOp(op Op) error {
	s, err := f.shelf(op.Part, op.Room, op.Creature)
	if err != nil {
		return err
	}
	if op.Do == Add {
		e := &entry{value: &node{shape: mapping}}
		if err := f.fillPart(e, s.form, op.Fields); err != nil {
			return err
		}
		s.holder.push(s.order, s.key, e.value)
		return nil
	}
	members := s.holder.entry(s.key).members()
	if op.Index < 0 || op.Index >= len(members) {
		return errNoPart
	}
	e := members[op.Index]
	switch {
	case op.Do == Set:
		return f.fillPart(e, s.form, op.Fields)
	case op.Do == Move && op.Part != TopicPart:
		to, err := f.shelf(op.Part, op.To, 0)
		if err != nil || to.holder == s.holder {
			return err
		}
		// The way that a thing leads is one of its old room's.
		e.value.drop("leads")
		to.holder.push(to.order, to.key, e.value)
	case op.Do != Remove:
		return op.senseless()
	}
	s.holder.pull(s.key, func(other *entry) bool { return other == e })
	return nil
}

// fillPart is fill, with care for an item's name.
func (f *file) fillPart(e *entry, kind *form, fields Fields) error {
	if kind != itemForm || fields.Name == nil {
		return f.fill(e, kind, fields)
	}
	g, old, name := f.glossary(), nameOf(e.value), fold(*fields.Name)
	if err := g.checkItemName(name, old); err != nil {
		return err
	}
	err := f.fill(e, kind, fields)
	if err == nil && old != "" && old != name {
		f.renameItem(g, old, name)
	}
	return err
}
