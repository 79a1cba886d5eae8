package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/spell"
)

func (b *builder) titles() [][]string {
	return namesOf(b.seen.Rooms, func(r Room) []string { return []string{r.Title} })
}

// findRoom takes a title, some of its words, or a number from the list of rooms.
func (b *builder) findRoom(typed string) (int, error) {
	typed = unquoted(without(typed, "to"))
	n, err := strconv.Atoi(typed)
	if err == nil && 1 <= n && n <= len(b.seen.Rooms) && pickWhole(typed, b.titles()) < 0 {
		return n - 1, nil
	}
	if i := pick(typed, b.titles()); i >= 0 {
		return i, nil
	}
	switch meant, near := spell.Nearest(typed, slices.Concat(b.titles()...)); {
	case typed == "":
		return 0, errUsage
	case strings.EqualFold(typed, "here"):
		return b.at, nil
	case near:
		return 0, Refusal("There is no room called " + typed + ". Did you mean " + meant + "?")
	}
	return 0, Refusal("It is not clear which room " + typed + " means. To list them, type: build rooms")
}

func (b *builder) exit(way atlas.Direction) (Exit, error) {
	if i := slices.IndexFunc(b.here.Exits, func(e Exit) bool { return e.Way == way.String() }); i >= 0 {
		return b.here.Exits[i], nil
	}
	return Exit{}, Refusal(fmt.Sprintf("There is no way %s from here. To make one, type: build dig %[1]s", way))
}

func (b *builder) dig(args string) error {
	args, oneWay := cutOneWay(args)
	way, title, ok := cutWay(args)
	if !ok {
		return errUsage
	}
	title, description := cutText(title)
	title = unquoted(without(without(without(strings.TrimRight(title, "."), "to"), "a", "an"), "called"))
	if exit, err := b.exit(way); err == nil && exit.To != Nowhere {
		return Refusal(fmt.Sprintf("The way %s already leads to %s. Choose another direction, or type: build remove %[1]s", way, b.seen.Rooms[exit.To].Title))
	}
	from := b.at
	if to := pickWhole(title, b.titles()); to >= 0 && title != "" {
		err := b.joinTo(way, to, oneWay)
		b.at = to
		return err
	}
	if title == "" {
		title = b.file.spareTitle()
		b.notes = append(b.notes, "To name it, type: build title TITLE")
	} else if len(b.seen.Rooms) == 1 && description == nil {
		b.notes = append(b.notes, "To say what it is like, type: build describe TEXT")
	}
	back := fmt.Sprintf("The way back is %s.", way.Opposite())
	if b.at = len(b.seen.Rooms); oneWay {
		back = "There is no way back."
	}
	return b.do(fmt.Sprintf("You dig %s to a new room, %s. %s", way, title, back),
		Op{Do: Dig, Room: from, Way: way.String(), OneWay: oneWay, Fields: Fields{Title: &title, Description: description}})
}

func (b *builder) join(args string) error {
	args, oneWay := cutOneWay(args)
	way, name, ok := cutWay(args)
	if !ok {
		return errUsage
	}
	to, err := b.findRoom(name)
	if err != nil {
		return err
	}
	return b.joinTo(way, to, oneWay)
}

func (b *builder) joinTo(way atlas.Direction, to int, oneWay bool) error {
	far := b.seen.Rooms[to]
	if err := b.do(fmt.Sprintf("The way %s from %s now leads to %s.", way, b.here.Title, far.Title),
		Op{Do: Join, Room: b.at, Way: way.String(), To: to, OneWay: oneWay}); err != nil {
		return err
	}
	if d := b.file.directory(); d.leadsTo(d.rooms[to].value, way.Opposite()) == b.at {
		b.said += fmt.Sprintf(" The way back is %s.", way.Opposite())
	} else if !oneWay {
		b.notes = append(b.notes, fmt.Sprintf("It leads one way, as %s already has a way %s.", far.Title, way.Opposite()))
	}
	return nil
}

func (b *builder) title(args string) error {
	if args = unquoted(args); args == "" {
		return errUsage
	}
	return b.do("This room is now called "+args+".", Op{Do: Set, Part: RoomPart, Room: b.at, Fields: Fields{Title: &args}})
}

// amended returns typed text, or the old with another paragraph if that starts with +.
func amended(old, typed string) *string {
	if more, adds := strings.CutPrefix(typed, "+"); adds {
		return new(old + "\n\n" + strings.TrimSpace(more))
	}
	return &typed
}

func (b *builder) describe(args string) error {
	if args == "" {
		return errUsage
	}
	if name, text := cutText(args); text != nil {
		if found, ok := b.findHere(name, ItemPart, ThingPart, CreaturePart, ExitPart); ok {
			op := found.op
			op.Do, op.Fields.Description = Set, amended(found.description, *text)
			return b.do("You describe "+found.name+".", op)
		} else if b.meansThisRoom(name) {
			args = *text
		}
	}
	return b.do("You describe "+b.here.Title+".", Op{Do: Set, Part: RoomPart, Room: b.at, Fields: Fields{Description: amended(b.here.Description, unquoted(args))}})
}

func (b *builder) meansThisRoom(name string) bool {
	return pickWhole(name, [][]string{{"room", "here", "this room", b.here.Title}}) == 0
}

// setExit changes the exit that a command names first. change is given the rest of the command.
func (b *builder) setExit(args string, change func(exit Exit, rest string) (Fields, error)) error {
	way, rest, ok := cutWay(without(without(args, "the"), "door", "way", "exit"))
	if !ok {
		return errUsage
	}
	exit, err := b.exit(way)
	if err != nil {
		return err
	}
	fields, err := change(exit, rest)
	if err != nil {
		return err
	}
	return b.file.apply(Op{Do: Set, Part: ExitPart, Room: b.at, Way: exit.Way, Fields: fields})
}

func (b *builder) lock(args string) error {
	args, refusal := cutText(args)
	return b.setExit(args, func(exit Exit, rest string) (Fields, error) {
		needs, err := b.facts(without(without(rest, "door"), "with", "needs", "using", "until"), true)
		if err == nil && (len(needs) == 0 || strings.EqualFold(rest, "with")) {
			err = errUsage
		}
		fields := Fields{Needs: &needs, Else: refusal}
		if exit.Door == "" && exit.Else == "" && refusal == nil {
			fields.Door = new("door")
		}
		b.said = fmt.Sprintf("The way %s now needs %s.", exit.Way, listed(needs))
		return fields, err
	})
}

func (b *builder) unlock(args string) error {
	return b.setExit(args, func(exit Exit, _ string) (Fields, error) {
		fields := Fields{Needs: &[]string{}, Unless: &[]string{}, Else: new(""), Hidden: new(false)}
		if exit.Door == "door" {
			fields.Door = new("")
		}
		b.said = fmt.Sprintf("Anyone can now go %s.", exit.Way)
		return fields, nil
	})
}

func (b *builder) door(args string) error {
	return b.setExit(args, func(exit Exit, rest string) (Fields, error) {
		name := bareName(rest)
		if name == "" {
			return Fields{}, errUsage
		}
		b.said = fmt.Sprintf("The way %s is now through the %s.", exit.Way, name)
		return Fields{Door: &name}, nil
	})
}

func (b *builder) hide(args string) error {
	return b.setExit(args, func(exit Exit, _ string) (Fields, error) {
		if len(exit.Needs)+len(exit.Unless) == 0 {
			return Fields{}, Refusal(fmt.Sprintf("A way is hidden only while it is locked. First type: build lock %s with ITEM", exit.Way))
		}
		b.said = fmt.Sprintf("The way %s is now hidden until it can be passed.", exit.Way)
		return Fields{Hidden: new(true)}, nil
	})
}

func (b *builder) goTo(args string) (err error) {
	if b.at, err = b.findRoom(args); err == nil {
		b.said = "You go to " + b.seen.Rooms[b.at].Title + "."
	}
	return err
}

func (b *builder) listRooms(string) error {
	lines := make([]string, len(b.seen.Rooms))
	for i, room := range b.seen.Rooms {
		var marks []string
		if i == b.at {
			marks = append(marks, "you are here")
		}
		if i == b.seen.Start {
			marks = append(marks, "the start")
		}
		if b.seen.Villain != nil && b.seen.Villain.Room == i {
			marks = append(marks, "the villain")
		}
		for _, item := range room.Items {
			marks = append(marks, item.Name)
		}
		if lines[i] = fmt.Sprintf("%d. %s", i+1, room.Title); marks != nil {
			lines[i] += " (" + strings.Join(marks, ", ") + ")"
		}
	}
	b.said = strings.Join(lines, "\n")
	return nil
}

func (b *builder) show(string) error {
	e := b.file.rooms()[b.at]
	end := e.end
	if e.leads {
		end = b.file.tail(e)
	}
	lines := strings.Split(strings.TrimSuffix(lean(b.file.text[e.start:end]), "\n"), "\n")
	for i := 1; i < len(lines); i++ {
		indent := len(lines[i]) - len(strings.TrimLeft(lines[i], " "))
		lines[i] = lines[i][min(indent, e.column):]
	}
	b.said = strings.Join(lines, "\n")
	return nil
}
