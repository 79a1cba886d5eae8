package edit

import (
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
)

// found is a part that an author has named. Its op lacks only a verb and fields.
type found struct {
	op                Op
	name, description string
	names             []string
}

// partsOf lists a room's parts of one kind.
func partsOf(room Room, at int, kind Part) (all []found) {
	add := func(op Op, description string, names ...string) {
		if op.Part, op.Room = kind, at; len(names) > 0 {
			all = append(all, found{op, names[0], description, names})
		}
	}
	switch kind {
	case ItemPart:
		for i, item := range room.Items {
			add(Op{Index: i}, item.Description, append([]string{item.Name}, item.Names...)...)
		}
	case ThingPart:
		for i, thing := range room.Things {
			add(Op{Index: i}, thing.Description, thing.Names...)
		}
	case CreaturePart:
		for i, c := range room.Creatures {
			add(Op{Index: i}, c.Description, append([]string{c.Name}, c.Names...)...)
		}
	case ActionPart:
		for i, action := range room.Actions {
			add(Op{Index: i}, "", action.Phrases...)
		}
	case TopicPart:
		for who, c := range room.Creatures {
			for i, topic := range c.Topics {
				add(Op{Creature: who, Index: i}, "", topic.Phrases...)
			}
		}
	default:
		for _, exit := range room.Exits {
			way, _ := atlas.ParseDirection(exit.Way)
			add(Op{Way: exit.Way}, exit.Description, "the way "+exit.Way, exit.Way, way.Short(), exit.Door)
		}
	}
	return all
}

func choose(typed string, among []found, how func(string, [][]string) int) (found, bool) {
	names := make([][]string, len(among))
	for i, f := range among {
		names[i] = f.names
	}
	if i := how(typed, names); i >= 0 && typed != "" {
		return among[i], true
	}
	return found{}, false
}

func (b *builder) partsHere(kinds ...Part) (all []found) {
	for _, kind := range kinds {
		all = append(all, partsOf(b.here, b.at, kind)...)
	}
	return all
}

func (b *builder) findHere(typed string, kinds ...Part) (found, bool) {
	return choose(typed, b.partsHere(kinds...), pick)
}

// allItems lists the items here first, and then all the others.
func (b *builder) allItems() []found {
	all := partsOf(b.here, b.at, ItemPart)
	for i, room := range b.seen.Rooms {
		if i != b.at {
			all = append(all, partsOf(room, i, ItemPart)...)
		}
	}
	return append(all, partsOf(Room{Items: b.seen.Items}, Nowhere, ItemPart)...)
}

// place changes a part that is already here, or else adds one.
func (b *builder) place(kind Part, name string, fields, ifNew Fields) (added bool, err error) {
	if old, ok := choose(name, b.partsHere(kind), pickWhole); ok {
		old.op.Do, old.op.Fields = Set, fields
		return false, b.file.apply(old.op)
	}
	return true, b.file.apply(Op{Do: Add, Part: kind, Room: b.at, Fields: ifNew})
}

func (b *builder) item(args string) error {
	name, description := cutText(args)
	if name = bareName(name); name == "" {
		return errUsage
	}
	known := b.known.find(name)
	items := b.allItems()
	i := slices.IndexFunc(items, func(f found) bool { return f.name == known })
	if i < 0 {
		return b.do("You put "+name+" here.", Op{Do: Add, Part: ItemPart, Room: b.at, Fields: Fields{Name: &name, Description: description}})
	}
	op := items[i].op
	op.Do, op.Fields.Description = Set, description
	switch err := b.do("You describe "+known+".", op); {
	case err != nil:
		return err
	case op.Room == b.at && description == nil:
		b.said = known + " is already here."
	case op.Room == Nowhere:
		b.said = "You put " + known + " here."
	case op.Room != b.at:
		b.said = "You bring " + known + " here from " + b.seen.Rooms[op.Room].Title + "."
	}
	return b.file.apply(Op{Do: Move, Part: ItemPart, Room: op.Room, Index: op.Index, To: b.at})
}

func (b *builder) thing(args string) error {
	typed, description := cutText(args)
	names := commaList(typed)
	if len(names) == 0 || description == nil {
		return errUsage
	}
	for i, name := range names {
		names[i] = bareName(name)
	}
	fields := Fields{Names: &names, Description: description}
	changed := fields
	if len(names) == 1 {
		changed.Names = nil
	}
	b.said = "Players can now type: look " + names[0]
	_, err := b.place(ThingPart, names[0], changed, fields)
	return err
}

func (b *builder) creature(args string) error {
	name, talk := cutText(args)
	if name = bareName(name); name == "" {
		return errUsage
	}
	added, err := b.place(CreaturePart, name, Fields{Talk: talk}, Fields{Name: &name, Talk: talk})
	if b.said = "Players can now type: talk to " + name; talk == nil {
		b.said = fmt.Sprintf("%s is here. To give it something to say, type: build creature %[1]s: TEXT", name)
	} else if added {
		b.said = name + " is here. " + b.said
	}
	return err
}

var kindWords = map[string]Part{
	"item": ItemPart, "thing": ThingPart, "creature": CreaturePart, "action": ActionPart, "topic": TopicPart,
	"exit": ExitPart, "way": ExitPart, "room": RoomPart,
}

// findPart takes a name, perhaps after a word for its kind. What is here is taken before an
// item or a room elsewhere, and those only by their whole names.
func (b *builder) findPart(typed string, kinds ...Part) (found, error) {
	typed = unquoted(strings.TrimRight(typed, "."))
	if b.meansThisRoom(typed) && !strings.EqualFold(typed, b.here.Title) {
		return found{op: Op{Part: RoomPart, Room: b.at}, name: b.here.Title}, nil
	}
	var far []found
	if slices.Contains(kinds, ItemPart) {
		far = b.allItems()
	}
	for i, room := range b.seen.Rooms {
		if slices.Contains(kinds, RoomPart) {
			far = append(far, found{op: Op{Part: RoomPart, Room: i}, name: room.Title, names: []string{room.Title}})
		}
	}
	near := b.partsHere(slices.DeleteFunc(slices.Clone(kinds), func(kind Part) bool { return kind == RoomPart })...)
	if f, ok := choose(typed, slices.Concat(near, far), pickWhole); ok {
		return f, nil
	}
	if word, rest := firstWord(without(typed, "the")); rest != "" && len(kinds) > 1 && slices.Contains(kinds, kindWords[word]) {
		return b.findPart(rest, kindWords[word])
	}
	if f, ok := choose(typed, near, pick); ok {
		return f, nil
	}
	return found{}, Refusal("It is not clear what " + typed + " means here. To see what this room has, type: build show")
}

func (b *builder) rename(args string) error {
	old, name, _ := cutWord(args, "to")
	if name = unquoted(strings.TrimRight(name, ".")); old == "" || name == "" {
		return errUsage
	}
	f, err := b.findPart(old, ItemPart, ThingPart, CreaturePart, RoomPart)
	if err != nil {
		return err
	}
	switch f.op.Do = Set; f.op.Part {
	case RoomPart:
		f.op.Fields.Title = &name
	case ThingPart:
		f.op.Fields.Names = new(append([]string{name}, f.names[1:]...))
	default:
		f.op.Fields.Name = &name
	}
	return b.do(f.name+" is now called "+name+".", f.op)
}

func (b *builder) remove(args string) error {
	word := strings.ToLower(bareName(args))
	switch villain := b.seen.Villain; {
	case word == "":
		return errUsage
	case word == "goal" && b.seen.Goal == nil, word == "villain" && villain == nil:
		return Refusal("There is no " + word + " yet.")
	case word == "goal":
		b.forgetArrival()
		return b.do("You remove the goal.", Op{Do: Remove, Part: GoalPart})
	case word == "villain":
		return b.do("You remove the villain.", Op{Do: Remove, Part: VillainPart})
	}
	f, err := b.findPart(args, ExitPart, ItemPart, ThingPart, CreaturePart, ActionPart, TopicPart, RoomPart)
	if villain := b.seen.Villain; err != nil && villain != nil && pick(args, [][]string{{villain.Name}}) == 0 {
		return b.remove("villain")
	} else if err != nil {
		return err
	}
	f.op.Do = Remove
	if f.op.Part == ActionPart || f.op.Part == TopicPart {
		f.name = fmt.Sprintf("the %s %q", f.op.Part, f.name)
	}
	if err := b.do("You remove "+f.name+".", f.op); err != nil {
		return err
	}
	if f.op.Part == RoomPart {
		b.leave(f.op.Room)
	}
	after := b.file.glossary()
	lost := slices.DeleteFunc(slices.Concat(b.seen.ItemNames, b.seen.Flags), func(name string) bool { return after.find(name) != "" })
	if len(lost) > 0 && b.file.forgot {
		b.notes = append(b.notes, "No lock or rule names "+listed(lost)+" any more.")
	}
	return nil
}

// leave finds the author a room, once the one with an index is gone.
func (b *builder) leave(gone int) {
	if b.at == gone {
		b.at = 0
		if i := slices.IndexFunc(b.here.Exits, func(e Exit) bool { return e.To != Nowhere && e.To != gone }); i >= 0 {
			b.at = b.here.Exits[i].To
		}
	}
	if b.at > gone {
		b.at--
	}
}
