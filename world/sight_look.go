package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/spell"
)

func (s *sight) look(p *player, target string) {
	if word, rest := firstWord(target); strings.EqualFold(word, "at") {
		target = rest
	}
	if target == "" || strings.EqualFold(target, "around") {
		s.showPlace(p)
		if p.room.Picture != nil {
			s.say(p, art(p.room.Picture, msg.Plain))
		}
		return
	}
	// A player and their own soul may stand side by side.
	folded := naming.Fold(target)
	living := s.lookAtPlayer(p, target)
	if slices.ContainsFunc(s.souls.hauntsOf(p.room), func(h *haunt) bool { return h.folded == folded }) ||
		!living && !s.lookAtExit(p, target) && !s.lookAtThing(p, target) {
		s.souls.lookAt(p, target)
	}
}

func (s *sight) lookAtExit(p *player, target string) bool {
	d, ok := atlas.ParseDirection(target)
	for _, exit := range s.exitsFor(p, p.room) {
		if ok && exit.Way == d && (len(target) > 2 || d == atlas.Up) {
			s.sayText(p, msg.Plain, describeExit(p, exit))
			return true
		}
	}
	return false
}

func describeExit(p *player, exit *atlas.Exit) atlas.Text {
	where := towards(exit.Way)
	where = strings.ToUpper(where[:1]) + where[1:] + ": "
	switch open := passable(p, p.room, exit); {
	case exit.Description != "":
		return exit.Description
	case open:
		return where + exit.To.Title + either(exit.Door != "", ", through "+the(exit.Door)+exit.Door, "") + "."
	case exit.Door != "":
		return where + the(exit.Door) + exit.Door + ", which is shut."
	}
	return where + "a way that is shut to you."
}

func (s *sight) lookAtThing(p *player, target string) bool {
	if p.room == s.atlas.Inscribed && spell.Bare(target) == "inscription" {
		s.readVerb(p, target)
		return true
	}
	names, describe := s.sights(p)
	found := matching(names, target)
	if len(found) == 0 {
		return false
	}
	s.sayText(p, msg.Plain, describe(found[0]))
	return true
}

// sights names all that p could look at, and gives a way to describe each.
func (s *sight) sights(p *player) (names []string, describe func(index int) string) {
	var descriptions []string
	add := func(name, description string) {
		names, descriptions = append(names, name), append(descriptions, cmp.Or(description, "You see nothing special about "+the(name)+name+"."))
	}
	for _, item := range lyingItems(p) {
		add(item.Name, item.Description)
	}
	for _, thing := range p.room.Things {
		for _, name := range thing.Names {
			add(name, thing.Description)
		}
	}
	for _, c := range s.creatures.here(p) {
		add(c.Name, c.Description)
	}
	for _, exit := range s.exitsFor(p, p.room) {
		if exit.Door != "" {
			add(exit.Door, describeExit(p, exit))
		}
	}
	for _, name := range p.heldItems() {
		add(name, s.describeItem(p, name))
	}
	for _, pile := range slices.Concat(p.Treasure, s.floorOf(p.room)) {
		names, descriptions = append(names, pile.Name), append(descriptions, "")
	}
	if p.Lantern {
		add(atlas.Lantern, s.atlas.Words.Lantern)
	}
	return names, func(i int) string {
		return cmp.Or(descriptions[i], titled(names[i])+" is cold, smells faintly of old hay, and is worth "+strconv.Itoa(s.standing.worth(names[i]))+".")
	}
}

func (s *sight) visibleNames(p *player) []string {
	names := slices.Concat(s.things.lyingNames(p), carriedNames(p), s.creatures.names(p), s.neighbourNames(p), s.souls.hauntNames(p))
	for _, thing := range p.room.Things {
		names = append(names, thing.Names...)
	}
	for _, exit := range s.exitsFor(p, p.room) {
		if exit.Door != "" {
			names = append(names, exit.Door)
		}
	}
	return names
}

func (s *sight) describeItem(p *player, name string) string {
	item := s.atlas.Item(name)
	if p.inOwnWorld() {
		items := p.room.Adventure.Items
		if i := slices.IndexFunc(items, func(item *atlas.Item) bool { return strings.EqualFold(item.Name, name) }); i >= 0 {
			item = items[i]
		}
	}
	if item != nil {
		return item.Description
	}
	return titled(name) + " comes from a place that is no more."
}

func (s *sight) readVerb(p *player, target string) {
	inscribed := target == "" || len(matching([]string{"inscription"}, target)) > 0
	switch {
	case inscribed && p.room == s.atlas.Inscribed:
		s.say(p, text("You trace the worn letters with a finger:"))
		for _, row := range inscription(s.atlas) {
			s.say(p, row)
		}
	case inscribed && s.lookAtThing(p, "inscription"), !inscribed && s.lookAtThing(p, target):
	case inscribed && s.atlas.Inscribed != nil && !p.inOwnWorld():
		s.say(p, worded(msg.Plain, s.atlas.Words.Unwritten, "There is no inscription here. It is in: "+s.atlas.Inscribed.Title+"."))
	case target == "":
		s.say(p, text("Read what?"))
	default:
		s.notHere(p, target)
	}
}

func inscription(a *atlas.Atlas) []msg.Message {
	verse := make([]msg.Message, len(a.Inscription))
	for i, row := range a.Inscription {
		verse[i] = msg.Line{Spans: []msg.Span{span(msg.Verse, "  "+row)}, Hang: 4}
	}
	return verse
}
