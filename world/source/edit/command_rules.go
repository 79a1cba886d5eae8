package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"barnmud/world/limit"
)

// count notes that a command has named more items or flags.
func (b *builder) count(names []string) error {
	if b.named += len(names); b.named > limit.EditsAtOnce {
		return Refusal(fmt.Sprintf("One command may name at most %d items and flags.", limit.EditsAtOnce))
	}
	return nil
}

// facts returns the items and flags that are typed, as the file spells them. So that the draft
// can always be walked, a new name becomes an item that lies nowhere. toFind has the author told so.
func (b *builder) facts(typed string, toFind bool) ([]string, error) {
	if b.known.find(typed) == "" {
		typed = andWord.ReplaceAllString(typed, ",")
	}
	names := commaList(typed)
	if err := b.count(names); err != nil {
		return nil, err
	}
	for i, name := range names {
		name = bareName(name)
		if names[i] = b.fact(name, toFind); names[i] != "" {
			continue
		}
		if err := b.known.checkItemName(name, ""); err != nil {
			return nil, err
		}
		e := &entry{value: &node{shape: mapping}}
		if err := b.file.fill(e, itemForm, Fields{Name: &name}); err != nil {
			return nil, err
		}
		b.file.root().push(adventureForm.order, "items", e.value)
		b.known.noteItem(name)
		if names[i] = name; toFind {
			b.notes = append(b.notes, fmt.Sprintf("Nothing gives players %s yet. Go where they should find it, and type: build item %[1]s", name))
		}
	}
	return names, nil
}

// fact returns what the file calls an item or a flag, or "". With loosely, some of an item's words will do.
func (b *builder) fact(name string, loosely bool) string {
	if known := b.known.find(name); known != "" {
		return known
	} else if hasName([]string{"all", "all items", "everything", "every item"}, name) {
		return "all"
	}
	if items := b.known.items; loosely {
		if i := pickSome(name, namesOf(items, func(item string) []string { return []string{item} })); i >= 0 {
			return items[i]
		}
	}
	return ""
}

// flags returns the flags that are typed. An item that has only been asked for becomes one.
func (b *builder) flags(typed string) ([]string, error) {
	names := commaList(strings.TrimRight(typed, "."))
	if err := b.count(names); err != nil {
		return nil, err
	}
	for _, name := range names {
		if item := b.known.find(name); b.known.isItem(item) {
			if !b.isOnlyAskedFor(item) {
				return nil, Refusal(item + ` is an item, and "set" is for flags. Type "give" in its place, or choose another name.`)
			}
			b.file.root().pull("items", func(e *entry) bool { return e.value.name() == item })
			b.file.renameItem(b.known, item, name)
			b.known.forgetItem(item)
		}
		b.known.noteFlag(name)
	}
	return names, nil
}

// isOnlyAskedFor reports whether an item is just a name that lies nowhere, and no rule gives or takes.
func (b *builder) isOnlyAskedFor(item string) bool {
	means := func(name string) bool { return b.known.find(name) == item }
	used := slices.ContainsFunc(b.seen.Items, func(i Item) bool { return means(i.Name) && i.Description != "" })
	for _, room := range b.seen.Rooms {
		used = used || slices.ContainsFunc(room.Items, func(i Item) bool { return means(i.Name) })
	}
	b.file.eachRule(func(rule *node) {
		used = used || slices.ContainsFunc(append(rule.get("give").names(), rule.get("take").names()...), means)
	})
	return !used && slices.Contains(b.file.root().get("items").names(), item)
}

// ruleFields reads the parts of a rule. One with nothing after its word is taken away.
func (b *builder) ruleFields(say *string, parts []part) (v Fields, err error) {
	v.Say = say
	// Flags come first, as the rule's own conditions may name them.
	for _, p := range parts {
		if p.key == "set" {
			names, err := b.flags(p.text)
			if v.Set = &names; err != nil {
				return v, err
			}
		}
	}
	lists := map[string]**[]string{"needs": &v.Needs, "unless": &v.Unless, "take": &v.Take, "give": &v.Give}
	for _, p := range parts {
		switch p.key {
		case "set":
		case "say":
			v.Say = &p.text
		case "else":
			v.Else = &p.text
		case "win":
			v.Win = new(cmp.Or(p.text, "true"))
		case "lose":
			v.Lose = new(cmp.Or(p.text, "true"))
		case "clear":
			v.Clear, err = b.cleared(p.text)
		case "move":
			if v.Move = new(Nowhere); p.text != "" {
				*v.Move, err = b.findRoom(strings.TrimRight(p.text, "."))
			}
		default:
			*lists[p.key], err = b.conditions(p)
		}
		if err != nil {
			return v, err
		}
	}
	return v, nil
}

func (b *builder) cleared(typed string) (*[]string, error) {
	names := commaList(strings.TrimRight(typed, "."))
	for _, name := range names {
		if !hasName(b.known.flags, name) {
			return nil, Refusal(fmt.Sprintf("Nothing sets %s yet. First make an action with the part: / set %[1]s", name))
		}
	}
	return &names, nil
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// conditions reads a part that names items or flags.
func (b *builder) conditions(p part) (*[]string, error) {
	names, err := b.facts(strings.TrimRight(p.text, "."), p.key == "needs" || p.key == "take")
	for _, name := range names {
		if name == "all" && p.key != "needs" {
			return nil, Refusal(`Only "needs" can take "all". Name each item.`)
		} else if !b.known.isItem(name) && (p.key == "give" || p.key == "take") {
			return nil, Refusal(name + ` is a flag, and "give" and "take" are for items. Type "set" or "clear".`)
		}
	}
	return &names, err
}

// readRule reads what an action and a topic share. The items that it gives are made first,
// so that no other part says that they lie nowhere.
func (b *builder) readRule(phrases string, say *string, parts []part) (Fields, error) {
	names := commaList(phrases)
	if len(names) == 0 || say == nil && parts == nil {
		return Fields{}, errUsage
	}
	isGift := func(p part) int { return strings.Count(p.key, "give") }
	slices.SortStableFunc(parts, func(a, b part) int { return isGift(b) - isGift(a) })
	fields, err := b.ruleFields(say, parts)
	fields.Phrases = &names
	return fields, err
}

// setRule changes the rule that has the same first phrase, or else adds one.
func (b *builder) setRule(op Op, rules []Rule, typed string) error {
	phrases := *op.Fields.Phrases
	op.Do, op.Room, b.said = Add, b.at, "Players can now type: "+typed
	if i := pickWhole(phrases[0], namesOf(rules, func(r Rule) []string { return r.Phrases })); i >= 0 {
		if op.Do, op.Index, b.said = Set, i, "You change the answer to: "+typed; len(phrases) == 1 {
			op.Fields.Phrases = nil
		}
	}
	return b.file.apply(op)
}

func (b *builder) action(args string) error {
	head, parts := cutParts(args)
	phrases, say := cutText(head)
	fields, err := b.readRule(phrases, say, parts)
	if err != nil {
		return err
	}
	return b.setRule(Op{Part: ActionPart, Fields: fields}, b.here.Actions, (*fields.Phrases)[0])
}

func (b *builder) topic(args string) error {
	head, parts := cutParts(args)
	phrases, say := cutText(head)
	who := 0
	if name, about, named := cutWord(without(phrases, "ask"), "about"); named && name != "" {
		f, ok := b.findHere(name, CreaturePart)
		if !ok {
			return Refusal(fmt.Sprintf("No creature here is called %s. To add one, type: build creature %[1]s", name))
		}
		who, phrases = f.op.Index, about
	} else if phrases = without(phrases, "about"); len(b.here.Creatures) > 1 {
		return errUsage
	}
	fields, err := b.readRule(phrases, say, parts)
	if err != nil {
		return err
	} else if len(b.here.Creatures) == 0 {
		return Refusal("There is nobody here to ask. First type: build creature NAME")
	}
	c := b.here.Creatures[who]
	return b.setRule(Op{Part: TopicPart, Creature: who, Fields: fields}, c.Topics, "ask "+c.Name+" about "+(*fields.Phrases)[0])
}

// endFields reads the parts of a villain or a goal.
func (b *builder) endFields(parts []part, keys ...string) (v Fields, err error) {
	for _, p := range parts {
		switch {
		case !slices.Contains(keys, p.key):
			return v, Refusal("It can have only the parts " + listed(keys) + ".")
		case p.key == "win":
			v.Win = &p.text
		case p.key == "lose":
			v.Lose = &p.text
		default:
			if v.Needs, err = b.conditions(p); err != nil {
				return v, err
			}
		}
	}
	return v, nil
}

// cutEndParts also takes a first part that has no slash, as in "villain win It flees."
func cutEndParts(args string) (head string, parts []part) {
	if word, _ := firstWord(args); word == "win" || word == "lose" || word == "needs" {
		args = "/" + args
	}
	return cutParts(args)
}

func (b *builder) villain(args string) error {
	head, parts := cutEndParts(args)
	name, win := cutText(head)
	fields, err := b.endFields(parts, "needs", "win", "lose")
	if err != nil || args == "" {
		return cmp.Or(err, error(errUsage))
	}
	if fields.Win = cmp.Or(fields.Win, win); name != "" || b.seen.Villain == nil {
		fields.Room = &b.at
	}
	if name = bareName(name); name != "" && !strings.EqualFold(name, "here") {
		fields.Name = &name
	}
	if err := b.file.apply(Op{Do: Set, Part: VillainPart, Fields: fields}); err != nil {
		return err
	}
	now := b.file.root().get("villain")
	b.said = fmt.Sprintf("%s waits in %s. Whoever comes with %s wins, and anyone else loses.",
		cmp.Or(now.get("name").name(), "The villain"), now.get("room").name(), wanted(now))
	if fields.Room != nil && b.at == b.seen.Start {
		b.notes = append(b.notes, "Players start here, so dig another room, and there type: build villain here")
	}
	return nil
}

func wanted(end *node) string {
	if needs := end.get("needs").names(); len(needs) > 0 && !hasName(needs, "all") {
		return listed(needs)
	}
	return "every item"
}

// arrival is the flag that a room sets, if the goal is to come there.
const arrival = "goal reached"

func (b *builder) goal(args string) error {
	head, parts := cutEndParts(args)
	needs, win := cutText(head)
	needs = without(without(needs, "get", "find", "have", "collect", "reach"), "to")
	room := pickWhole(needs, b.titles())
	if b.meansThisRoom(needs) {
		room = b.at
	}
	if needs != "" {
		b.forgetArrival()
		if room >= 0 && b.known.find(needs) == "" {
			b.file.rooms()[room].asMapping("title").push(roomForm.order, "entering", newPair("set", newName(arrival)))
			b.known.noteFlag(arrival)
			needs = arrival
		}
		parts = append(parts, part{"needs", needs})
	}
	fields, err := b.endFields(parts, "needs", "win")
	if err != nil || args == "" {
		return cmp.Or(err, error(errUsage))
	}
	fields.Win = cmp.Or(fields.Win, win)
	err = b.file.apply(Op{Do: Set, Part: GoalPart, Fields: fields})
	switch b.said = "Players win as soon as they have " + wanted(b.file.root().get("goal")) + "."; {
	case needs == arrival && room >= 0:
		b.said = "Players win as soon as they come to " + b.seen.Rooms[room].Title + "."
	case fields.Needs == nil && b.seen.Goal != nil:
		b.said = "Players will read that when they win."
	}
	return err
}

// forgetArrival takes away the rule of a goal that was a room.
func (b *builder) forgetArrival() {
	rule := newPair("set", newName(arrival))
	for _, room := range b.file.rooms() {
		room.value.pull("entering", func(e *entry) bool { return e.value.says(rule) })
	}
}

func (b *builder) name(args string) error {
	if args = unquoted(args); args == "" {
		return errUsage
	}
	return b.do("The adventure is now called "+args+".", Op{Do: Set, Part: AdventurePart, Fields: Fields{Title: &args}})
}

func (b *builder) intro(args string) error {
	if args == "" {
		return errUsage
	}
	return b.do("Players will read that first.", Op{Do: Set, Part: AdventurePart, Fields: Fields{Intro: amended(b.seen.Intro, unquoted(args))}})
}

func (b *builder) start(args string) error {
	room, err := b.findRoom(cmp.Or(without(args, "in", "at"), "here"))
	if err != nil {
		return err
	}
	return b.do("Players now start in "+b.seen.Rooms[room].Title+".", Op{Do: Set, Part: AdventurePart, Fields: Fields{Start: &room}})
}
