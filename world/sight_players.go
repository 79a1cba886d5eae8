package world

import (
	"strings"
	"unicode/utf8"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
)

// playersMeant returns the player here whom typed names, who may be p. Failing that, it
// returns the others whose names start so, unless typed means something else.
func (s *sight) playersMeant(p *player, typed string) (meant []*player) {
	name := bareName(typed)
	folded := naming.Fold(name)
	switch other := s.byName[folded]; {
	case other != nil && other.room == p.room:
		return []*player{other}
	case meansSelf(name):
		return []*player{p}
	case other != nil, utf8.RuneCountInString(name) < limit.ShortestNameStart, isOneOf(name, "an", "the", "it", "them", "all"):
		return nil
	}
	for _, other := range s.place(p.room).players {
		if other != p && strings.HasPrefix(string(other.folded), string(folded)) {
			meant = append(meant, other)
		}
	}
	if len(meant) == 0 {
		return nil
	}
	if _, isWay := atlas.ParseDirection(name); isWay || s.namesThing(p, name) {
		return nil
	}
	return meant
}

// namesThing reports whether typed is whole words from the name of something in p's
// sight, other than a player.
func (s *sight) namesThing(p *player, typed string) bool {
	return s.nouns.names(p, typed, anyKind&^(person|lostSoul))
}

func (s *sight) lookAtPlayer(p *player, target string) bool {
	meant := s.playersMeant(p, target)
	if len(meant) != 1 {
		return false
	}
	other := meant[0]
	s.reveal(other.savedIn)
	condition := [...]string{1: " can barely stand.", 2: " looks shaken.", 3: " looks hale."}[other.Health]
	s.say(p, line(span(msg.Name, other.Name), plain(condition)))
	if other.Description != "" && s.mayRead(p, other) {
		s.noteRead(p, s.timestamp(), other.Ref(), "description", other.Description)
		s.say(p, descriptionOf(other))
	}
	s.shop.showFinery(p, other)
	s.sayListing(p, s.listBriefly("Carrying: ", other))
	mates := s.newListing("In a party with: ")
	for _, mate := range other.mates() {
		if mate != other {
			s.reveal(mate.namedIn)
			mates.add(span(msg.Name, mate.Name))
		}
	}
	s.sayListing(p, mates)
	s.mentionAFK(p, other)
	if other == p && p.Description == "" && !s.atlas.Solo {
		s.say(p, teach(msg.Faint, "`describe me as TEXT` adds to what others see."))
	}
	return true
}
