package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
)

// form is the keys of one kind of part.
type form struct {
	// what is what a sentence calls it.
	what string
	// order is that in which keys are written. The first may not be left out, and lacking
	// says so, unless that is empty.
	order   []string
	lacking string
	// bare is true if the first key's value may stand for the whole part.
	bare bool
	// aliases has another spelling of a key, and renames the key of a field that differs from its name.
	aliases, renames map[string]string
}

const ruleKeys = " needs unless say take give clear set move win lose else"

var (
	adventureForm = &form{
		what: "An adventure", order: strings.Fields("adventure by intro start villain goal items rooms"), lacking: "a title",
		aliases: map[string]string{"by": "author"}, renames: map[string]string{"title": "adventure"},
	}
	roomForm = &form{what: "A room", order: strings.Fields("title id at description exits items things creatures actions"), lacking: "a title"}
	exitForm = &form{
		what: "An exit", order: strings.Fields("to door needs unless else hidden description"), lacking: "a room to lead to",
		bare: true, aliases: map[string]string{"to": "room"},
	}
	itemForm     = &form{what: "An item", order: strings.Fields("name names description needs unless"), lacking: "a name", bare: true}
	thingForm    = &form{what: "A thing", order: strings.Fields("names description"), lacking: "a name", aliases: map[string]string{"names": "name"}}
	creatureForm = &form{what: "A creature", order: strings.Fields("name names description talk topics"), lacking: "a name", bare: true}
	actionForm   = &form{what: "An action", order: strings.Fields("do" + ruleKeys), lacking: "words for a player to type", renames: map[string]string{"phrases": "do"}}
	topicForm    = &form{what: "A topic", order: strings.Fields("about" + ruleKeys), lacking: "words to ask about", renames: map[string]string{"phrases": "about"}}
	villainForm  = &form{what: "A villain", order: strings.Fields("room name needs win lose"), lacking: "a room"}
	goalForm     = &form{what: "A goal", order: strings.Fields("needs win")}
)

func (f *form) spellings(key string) []string {
	if alias, ok := f.aliases[key]; ok {
		return []string{key, alias}
	}
	return []string{key}
}

// asMapping returns an entry's value, which it first makes a mapping if need be. A bare
// text becomes the value of a key.
func (e *entry) asMapping(key string) *node {
	switch {
	case e.value.is(scalar):
		e.value = newPair(key, newName(e.value.name()))
	case e.value.parts() == nil:
		e.value = &node{shape: mapping}
	}
	return e.value
}

// filler gives a part its fields. It leaves alone each that already says what is wanted,
// and keeps the first error.
type filler struct {
	*file
	form *form
	part *node
	err  error
	// changed has the keys that have been given new values.
	changed []string
}

func (f *file) fill(e *entry, kind *form, v Fields) error {
	old, first := e.value, kind.order[0]
	p := &filler{file: f, form: kind, part: e.asMapping(first)}
	keys := len(p.part.entries)
	p.name("title", v.Title)
	p.name("name", v.Name)
	p.room("to", v.To)
	p.room("room", v.Room)
	p.names("phrases", v.Phrases)
	p.names("names", v.Names)
	p.authors(v.By)
	p.prose("intro", v.Intro)
	p.room("start", v.Start)
	p.square(v.At)
	p.prose("description", v.Description)
	p.prose("talk", v.Talk)
	p.door(v.Door)
	p.hidden(v.Hidden)
	p.rule(v)
	if kind == thingForm && p.part.entry("description") == nil {
		p.part.put(kind.order, newText(""), "description")
	}
	main := p.part.get(kind.spellings(first)...)
	switch {
	case p.err != nil:
	case kind.lacking != "" && len(main.names()) == 0 && (kind != adventureForm || v.Title != nil):
		return Refusal(fmt.Sprintf("%s needs %s.", kind.what, kind.lacking))
	case !kind.bare || !p.part.is(mapping) || len(p.part.entries) > 1:
	case old.is(scalar) && old.name() == main.name():
		e.value = old
	case old != p.part || keys != 1:
		e.value = newName(main.name())
	}
	return p.err
}

func (p *filler) rule(v Fields) {
	p.names("needs", v.Needs)
	p.names("unless", v.Unless)
	p.prose("say", v.Say)
	p.names("take", v.Take)
	p.names("give", v.Give)
	p.names("clear", v.Clear)
	p.names("set", v.Set)
	p.prose("else", v.Else)
	p.room("move", v.Move)
	p.prose("win", v.Win)
	p.prose("lose", v.Lose)
	if p.form != actionForm && p.form != topicForm {
		return
	}
	// A form sends all three, so the one that is new takes the place of the old.
	var fresh, stale []string
	for _, key := range []string{"move", "win", "lose"} {
		switch e := p.part.entry(key); {
		case e == nil || key != "move" && ending(e.value) == "":
		case slices.Contains(p.changed, key):
			fresh = append(fresh, key)
		default:
			stale = append(stale, key)
		}
	}
	if len(fresh) > 1 {
		p.fail(Refusal("A rule can do only one of these: move the player, win, or lose."))
	} else if len(fresh) == 1 {
		p.part.drop(stale...)
	}
}

func (p *filler) fail(err error) { p.err = cmp.Or(p.err, err) }

// key returns the key of a field, and its present value.
func (p *filler) key(field string) (string, *node) {
	key := cmp.Or(p.form.renames[field], field)
	if !slices.Contains(p.form.order, key) {
		p.fail(Refusal(fmt.Sprintf("%s has no %q.", p.form.what, field)))
	}
	return key, p.part.get(p.form.spellings(key)...)
}

// give takes a nil value for one to leave out.
func (p *filler) give(key string, value *node) {
	if p.changed = append(p.changed, key); value == nil {
		p.part.drop(p.form.spellings(key)...)
	} else {
		p.part.put(p.form.order, value, p.form.spellings(key)...)
	}
}

func (p *filler) text(key, text string, write func(string) *node) {
	if text == "" {
		p.give(key, nil)
	} else {
		p.give(key, write(text))
	}
}

func (p *filler) name(field string, typed *string) {
	if typed == nil {
		return
	}
	key, old := p.key(field)
	name, err := tidyName(*typed)
	if p.fail(err); name != old.name() {
		p.text(key, name, newName)
	}
}

func (p *filler) prose(field string, typed *string) {
	if typed == nil {
		return
	}
	key, old := p.key(field)
	text, err := tidyProse(*typed)
	if p.fail(err); text != talk(old) {
		p.text(key, text, newText)
	}
}

func (p *filler) authors(typed *string) {
	if typed != nil && fold(*typed) != authors(p.part) {
		key, _ := p.key("by")
		name, err := tidyName(*typed)
		p.fail(err)
		p.text(key, name, newName)
	}
}

func (p *filler) door(typed *string) {
	if typed != nil && fold(*typed) != door(p.part) {
		p.name("door", typed)
	}
}

func (p *filler) hidden(hidden *bool) {
	if hidden == nil {
		return
	}
	key, old := p.key("hidden")
	if was, _ := old.truth(); was && !*hidden {
		p.give(key, nil)
	} else if !was && *hidden {
		p.give(key, newName("true"))
	}
}

func (p *filler) names(field string, typed *[]string) {
	if typed == nil {
		return
	}
	key, old := p.key(field)
	var names []string
	for _, each := range *typed {
		name, err := tidyName(each)
		if p.fail(err); name != "" {
			names = append(names, name)
		}
	}
	switch {
	case slices.Equal(names, old.names()):
	case len(names) == 0:
		p.give(key, nil)
	case old.is(list):
		relist(old, names)
	case len(names) == 1:
		p.give(key, newName(names[0]))
	default:
		p.give(key, relist(newList(true), names))
	}
}

// relist keeps the entries of a list that begin the names, and adds the rest.
func relist(n *node, names []string) *node {
	n.entries = slices.DeleteFunc(n.entries, func(e *entry) bool {
		if len(names) == 0 || e.value.name() != names[0] {
			return true
		}
		names = names[1:]
		return false
	})
	for _, name := range names {
		n.entries = append(n.entries, &entry{value: newName(name)})
	}
	return n
}

func (p *filler) room(field string, index *int) {
	if index == nil {
		return
	}
	key, old := p.key(field)
	switch d, i := p.directory(), *index; {
	case i == Nowhere:
		p.give(key, nil)
	case i < 0 || i >= len(d.rooms):
		p.fail(errNoRoom)
	case d.find(old.name()) != i && (key != "start" || i != 0 || old != nil):
		p.give(key, d.nameOf(i))
	}
}

func (p *filler) square(at *Square) {
	if at == nil {
		return
	}
	key, old := p.key("at")
	if min(at.X, at.Y, at.Floor) < -limit.Coordinate || max(at.X, at.Y, at.Floor) > limit.Coordinate {
		p.fail(Refusal(fmt.Sprintf("The map ends %s squares from its middle.", limit.Spell(limit.Coordinate))))
	}
	if was, pinned := pin(old); pinned && was == *at {
		return
	}
	n := newPair("x", newName(strconv.Itoa(at.X)))
	n.flow = true
	n.put(nil, newName(strconv.Itoa(at.Y)), "y")
	if at.Floor != 0 {
		n.put(nil, newName(strconv.Itoa(at.Floor)), "floor")
	}
	p.give(key, n)
}
