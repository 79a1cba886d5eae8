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

func (s *sight) lookAtPlayer(p *player, target string) bool {
	other := s.byName[naming.Fold(target)]
	if strings.EqualFold(target, "me") {
		other = p
	}
	if other == nil || other.room != p.room {
		return false
	}
	s.reveal(other.savedIn)
	condition := [...]string{1: " can barely stand.", 2: " looks shaken.", 3: " looks hale."}[other.Health]
	s.say(p, line(span(msg.Name, other.Name), plain(condition)))
	s.sayListing(p, listBriefly("Carrying: ", &other.Character))
	return true
}

func (s *sight) lookAtExit(p *player, target string) bool {
	for _, d := range atlas.Directions {
		if to := p.room.Exits[d]; to != nil && strings.EqualFold(target, d.String()) {
			s.say(p, text("To the "+d.String()+": "+to.Title+"."))
			return true
		}
	}
	return false
}

func (s *sight) lookAtThing(p *player, target string) bool {
	if p.room == s.atlas.Church && spell.Bare(target) == "inscription" {
		s.readVerb(p, target)
		return true
	}
	names, describe := s.sights(p)
	found := matching(names, target)
	if len(found) == 0 {
		return false
	}
	s.say(p, text(describe(found[0])))
	return true
}

// sights names all that p could look at, and gives a way to describe each.
func (s *sight) sights(p *player) (names []string, describe func(index int) string) {
	var descriptions []string
	add := func(name, description string) {
		names, descriptions = append(names, name), append(descriptions, description)
	}
	for _, item := range lyingItems(p) {
		add(item.Name, item.Description)
	}
	for _, thing := range p.room.Things {
		for _, name := range thing.Names {
			add(name, thing.Description)
		}
	}
	for _, name := range p.Items {
		add(name, s.describeItem(name))
	}
	for _, pile := range slices.Concat(p.Treasure, s.floorOf(p.room)) {
		add(pile.Name, "")
	}
	if p.Lantern {
		add(lantern, "Its flame leans towards the church, whichever way you turn.")
	}
	return names, func(i int) string {
		return cmp.Or(descriptions[i], "The "+names[i]+" is cold, smells faintly of old hay, and is worth "+strconv.Itoa(s.standing.worth(names[i]))+".")
	}
}

func (s *sight) visibleNames(p *player) []string {
	names := slices.Concat(s.things.lyingNames(p), carriedNames(p), s.neighbourNames(p), s.souls.hauntNames(p))
	for _, thing := range p.room.Things {
		names = append(names, thing.Names...)
	}
	return names
}

func (s *sight) describeItem(name string) string {
	if item := s.atlas.Item(name); item != nil {
		return item.Description
	}
	return "The " + name + " comes from a place that is no more."
}

func (s *sight) readVerb(p *player, target string) {
	inscribed := target == "" || len(matching([]string{"inscription"}, target)) > 0
	switch {
	case inscribed && p.room == s.atlas.Church:
		s.say(p, text("You trace the worn letters with a finger:"))
		for _, row := range inscription(s.atlas) {
			s.say(p, row)
		}
	case inscribed:
		s.say(p, teach(msg.Plain, "There is no inscription here. It is in the church: `travel church`."))
	case !s.lookAtThing(p, target):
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
