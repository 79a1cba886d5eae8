package world

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

func ownedNames(p *player) (names []string) {
	for _, own := range p.Owned {
		names = append(names, own.Name)
	}
	return names
}

// afterName is a title as it follows a name: " the Bold", ", Friend of Crows" or "".
func afterName(title string) string {
	if first, _ := utf8.DecodeRuneInString(title); unicode.IsUpper(first) {
		return ", " + title
	}
	return either(title == "", "", " "+title)
}

// withPurchase gives then what p owns and means by typed. It reports false, having
// said nothing, if typed means something else.
func (s *shop) withPurchase(p *player, typed string, then func(*record.Purchase)) bool {
	if n, ok := wareNumber(typed); ok && s.atlas.Shop != nil && n >= 1 && n <= len(s.atlas.Shop.Wares) {
		typed = s.atlas.Shop.Wares[n-1].Name
	} else if first := parse.Split(typed).First; !s.nouns.names(p, typed, owned) {
		typed = first
	}
	noun := parse.ReadNoun(typed)
	found, fit := s.nouns.find(p, noun, owned)
	if noun.Pronoun {
		found, fit = s.nouns.standsFor(p, noun, owned), parse.Exact
	}
	if found == nil || !found[0].is(owned) || fit < parse.Whole && s.nouns.names(p, typed, anyKind) {
		return false
	}
	if o, ok := s.nouns.one(p, typed, owned); ok && o.is(owned) {
		then(p.Bought(o.name))
	}
	return true
}

// answer reports whether a sentence is about finery. Any other gets a stock reply.
func (s *shop) answer(p *player, sentence parse.Sentence) bool {
	switch sentence.Verb {
	case "wear":
		return s.wear(p, sentence.Rest)
	case "remove":
		return s.remove(p, sentence.Rest)
	}
	return s.title(p, sentence.Rest)
}

func (s *shop) wear(p *player, typed string) bool {
	if typed == "" && len(p.Owned) > 0 {
		s.showOwned(p)
		s.askFor(p, text("Wear what?"), "")
		return true
	}
	if s.withPurchase(p, typed, func(own *record.Purchase) { s.changeInto(p, own) }) {
		return true
	}
	o, _ := s.nouns.quietly(p, typed)
	if o.is(heldTreasure) {
		s.say(p, joined(about(teach(msg.Plain, "You dare not be seen in {it}. Treasure is for banking or spending, and only what is bought can be worn. "), o), s.directions(p)))
		return true
	}
	if o.is(forSale) || s.nouns.names(p, typed, forSale) && !o.is(heldKinds|lyingKinds) {
		s.balk(p, joined(text("You would have to buy that first. "), s.directions(p)))
		return true
	}
	return false
}

// changeInto is putOn in the sight of others.
func (s *shop) changeInto(p *player, own *record.Purchase) {
	if own.Worn {
		s.say(p, aboutPurchase(ownText(either(own.Slot == "", "You go by {it} already.", "You are wearing {it} already.")), own))
		return
	}
	s.putOn(p, own)
	s.announce(p, either(own.Slot == "", "takes ", "puts on ")+wareCalled(own.Name, own.Slot)+".")
}

func (s *shop) putOn(p *player, own *record.Purchase) {
	instead := ""
	if old := p.WornIn(own.Slot); old != nil {
		old.Worn, instead = false, ", in place of "+wareCalled(old.Name, old.Slot)
	}
	s.setWorn(p, own, true)
	if own.Slot == "" {
		s.say(p, line(plain("You are now "), span(msg.Name, p.Name), plain(afterName(own.Name)+".")))
	} else {
		s.say(p, line(plain("You put on "+the(own.Name)), span(msg.Item, own.Name), plain(instead+".")))
	}
}

func (s *shop) setWorn(p *player, own *record.Purchase, worn bool) {
	// Finery is listed beside the name, so whoever is shown it must wait as for a new name.
	own.Worn, p.namedIn = worn, s.commit
	s.changed(p)
}

func (s *shop) remove(p *player, typed string) bool {
	wearing := p.Wearing()
	switch noun := parse.ReadNoun(typed); {
	case typed == "" && len(wearing) > 0:
		s.showOwned(p)
		s.askFor(p, text("Remove what?"), "")
	case noun.IsAll() && len(wearing) > 0:
		for i, name := range wearing {
			s.setWorn(p, p.Bought(name), false)
			wearing[i] = the(name) + name
		}
		s.say(p, text("You take off "+series(wearing, "and")+"."))
		s.announce(p, "takes off their finery.")
	case slices.Equal(noun.Words, []string{"title"}) && p.Title() != "":
		s.takeOff(p, p.WornIn(""))
	default:
		return s.withPurchase(p, typed, func(own *record.Purchase) { s.takeOff(p, own) })
	}
	return true
}

func (s *shop) takeOff(p *player, own *record.Purchase) {
	called := wareCalled(own.Name, own.Slot)
	if !own.Worn {
		s.say(p, text("You have put "+called+" away already."))
		return
	}
	s.setWorn(p, own, false)
	s.say(p, text(either(own.Slot == "", "You lay aside ", "You take off ")+called+"."))
	s.announce(p, either(own.Slot == "", "lays aside ", "takes off ")+called+".")
}

func (s *shop) title(p *player, typed string) bool {
	isNone := isOneOf(typed, "none", "off", "clear", "remove", "nothing")
	switch {
	case !slices.ContainsFunc(p.Owned, func(own record.Purchase) bool { return own.Slot == "" }):
		return false
	case isNone && p.Title() != "":
		s.takeOff(p, p.WornIn(""))
	case isNone:
		s.say(p, text("You go by your name alone already."))
	case !s.withPurchase(p, typed, func(own *record.Purchase) { s.changeInto(p, own) }):
		if typed != "" {
			s.balk(p, text(`You own no title "`+excerpt(typed)+`".`))
		}
		s.showTitles(p)
		s.say(p, teach(msg.Faint, "`title TITLE` chooses one of yours, and `title none` lays it aside."))
	}
	return true
}

// showOwned adds to the inventory.
func (s *shop) showOwned(p *player) {
	s.listOwned(p, "You wear: ", "look", func(own record.Purchase) bool { return own.Slot != "" && own.Worn })
	s.listOwned(p, "You could wear: ", "wear", func(own record.Purchase) bool { return own.Slot != "" && !own.Worn })
	s.showTitles(p)
}

func (s *shop) showTitles(p *player) {
	s.listOwned(p, "Your title: ", "look", func(own record.Purchase) bool { return own.Slot == "" && own.Worn })
	s.listOwned(p, "Titles laid aside: ", "title", func(own record.Purchase) bool { return own.Slot == "" && !own.Worn })
}

func (s *shop) listOwned(p *player, label, verb string, wanted func(record.Purchase) bool) {
	l := s.newListing(label)
	for _, own := range p.Owned {
		if wanted(own) {
			l.add(wareLink(own.Name, verb))
		}
	}
	s.sayListing(p, l)
}

// showFinery is for one who looks at a player.
func (s *shop) showFinery(p, other *player) {
	if title := other.Title(); title != "" {
		s.say(p, line(span(msg.Faint, "Known as: "), span(msg.Name, other.Name), plain(afterName(title))))
	}
	l := s.newListing("Wearing: ")
	for _, name := range other.Wearing() {
		l.add(span(msg.Item, name))
	}
	s.sayListing(p, l)
}

// wearingBriefly ends a player's line in the list of who is playing.
func wearingBriefly(p *player) string {
	names := p.Wearing()
	if len(names) == 0 {
		return ""
	}
	if more := len(names) - limit.WornInWho; more > 0 {
		names = append(names[:limit.WornInWho], counted(more, "other thing", "other things"))
	}
	return " (wearing " + strings.Join(names, ", ") + ")"
}
