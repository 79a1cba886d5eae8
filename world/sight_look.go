package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/rules"
)

func (s *sight) look(p *player, typed string) {
	target := typed
	if word, rest := parse.FirstWord(typed); rest != "" && !s.nouns.names(p, typed, anyKind) && parse.Split(word).Lead != "" {
		target = rest
	}
	if s.meansAround(p, target) {
		s.lookAround(p)
		return
	}
	// A player and their own soul may stand side by side.
	folded := naming.Fold(target)
	isSoul := func(h *haunt) bool { return h.folded == folded }
	living := s.lookAtPlayer(p, target)
	noun := parse.ReadNoun(target)
	found, fit := s.nouns.find(p, noun, 0)
	switch d, isWay := atlas.ParseDirection(target); {
	case slices.ContainsFunc(s.souls.inSight(p), isSoul):
		s.souls.lookAt(p, target)
	case living:
		p.remember([]object{playerObject(s.playersMeant(p, target)[0])})
	case isWay && s.visibleExit(p, d) != nil:
		s.showExit(p, s.visibleExit(p, d))
	case noun.IsAll():
		s.listSights(p, "One at a time. You could look at: ")
	case (fit < parse.Whole || found[0].is(backdrop)) && slices.ContainsFunc(s.souls.haunts, isSoul):
		s.souls.lookAt(p, target)
	case found == nil && !noun.Pronoun && len(noun.Words) > 0,
		// A place that is only spoken of here is still elsewhere.
		found != nil && found[0].is(backdrop) && !p.inOwnWorld() && s.moves.destination(target) != nil:
		s.lookFurther(p, target)
	default:
		if o, ok := s.nouns.one(p, target, 0); ok {
			s.describe(p, o)
		}
	}
}

func (s *sight) meansAround(p *player, target string) bool {
	return target == "" || isOneOf(target, "around", "about", "round", "at") ||
		parse.IsSlip(target, "around") && !parse.Has(everywhere, target) && !s.nouns.names(p, target, anyKind)
}

func (s *sight) lookAround(p *player) {
	s.showPlace(p)
	if p.room.Picture != nil {
		s.say(p, pictureFor(p, p.room.Picture, msg.Plain))
	}
	s.souls.errands.remind(p)
}

// lookTowards is for a direction with no exit. Up and down show the stairs, or else what
// the room has overhead or underfoot.
func (s *sight) lookTowards(p *player, way string) {
	d, _ := atlas.ParseDirection(way)
	if d != atlas.Up && d != atlas.Down {
		s.say(p, text("There is nothing to see that way."+s.moves.choiceOfExits(p)))
		return
	}
	if stairs := s.moves.stairsLeading(p, d); stairs != nil {
		s.showExit(p, stairs)
		return
	}
	for name := range strings.FieldsSeq(either(d == atlas.Up, "sky ceiling canopy branches", "floor ground")) {
		if found, _ := s.nouns.best(p, []string{name}, fixture, parse.Exact); found != nil {
			s.say(p, aside("("+found[0].called()+")"))
			s.describe(p, found[0])
			return
		}
	}
	s.say(p, teach(msg.Plain, ownText("You notice nothing more "+towards(d)+" you. `search` lists what is worth a look.")))
}

// lookFurther is for a name that nothing here has: several things, a place, a player or a soul.
func (s *sight) lookFurther(p *player, target string) {
	if wanted, _ := parse.List(target); len(wanted) > 1 {
		found, _ := s.nouns.several(p, target, 0, func(typed string) { s.notHere(p, typed) })
		for _, o := range found {
			s.describe(p, o)
		}
		return
	}
	noun := parse.ReadNoun(target)
	if room := s.moves.placeElsewhere(p, noun.Words...); room != nil &&
		(!s.nouns.isCommonplace(noun.Words) || isTitle(noun.Words, room.Title) || s.moves.destination(target) != nil) {
		s.balk(p, joined(text(`You don't see "`+excerpt(noun.Text)+`" from here. `), s.moves.wayTo(p, room)))
		return
	}
	if !s.shop.lookAt(p, target) {
		s.souls.lookAt(p, noun.Text)
	}
}

func (s *sight) describe(p *player, o object) {
	switch {
	case o.is(person | self):
		s.lookAtPlayer(p, o.player.Name)
	case o.is(lostSoul):
		s.souls.lookAt(p, o.name)
	case o.is(owned | forSale):
		s.shop.describe(p, o.name)
	case o.is(thisRoom):
		s.lookAround(p)
	case o.is(beyond) && o.exit == nil:
		s.lookTowards(p, strings.TrimPrefix(o.name, "way "))
	case o.is(beyond | door):
		s.showExit(p, o.exit)
	case o.is(villain):
		s.say(p, about(teach(msg.Plain, "{It} is not in this room, but is waiting for you. `map` marks the place with a !, once you are near."), o))
	case o.is(backdrop) && o.description != "":
		s.sayStory(p, line(span(msg.Faint, "You look closer, and learn no more than this: "), plain(o.description)))
	case o.is(heldTreasure | lyingTreasure):
		s.describeTreasure(p, o.name)
	case p.room == s.atlas.Inscribed && o.name == "inscription":
		s.readInscription(p)
	default:
		s.sayTextOr(p, o.description, "You see nothing special about "+o.called()+".")
		if o.thing != nil && o.thing.Shows != "" {
			s.traces.show(p, o.thing.Shows)
		}
		if o.thing != nil {
			s.showLines(p, o.thing.Lines)
		}
		if o.thing != nil && len(o.thing.Looking) > 0 && !s.inBarn(p) {
			s.turns.take(p, p.room, "", func(turn *rules.Turn) bool { return turn.Do(o.thing.Looking) })
		}
	}
}

func (s *sight) describeTreasure(p *player, name string) {
	worth := strconv.Itoa(s.standing.worth(name))
	if treasure := s.atlas.Treasure(name); treasure != nil && treasure.Description != "" {
		for _, m := range paragraphs(msg.Plain, treasure.Description+" It is worth "+worth+".") {
			s.say(p, m)
		}
		return
	}
	s.say(p, text(titled(name)+" is cold, smells faintly of old hay, and is worth "+worth+"."))
}

func (s *sight) showExit(p *player, exit *atlas.Exit) {
	s.sayTextOr(p, exit.Description, describeExit(p, exit))
	if d := s.hazards.in(exit.To); d != nil {
		s.say(p, d.warningTowards(exit.Way))
	} else if isVillains(exit.To) && passable(p, p.room, exit) {
		s.say(p, msg.Text(msg.Danger, "Danger waits there."))
	}
}

func describeExit(p *player, exit *atlas.Exit) atlas.Text {
	where := capitalised(towards(exit.Way)) + ": "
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

// visibleNames are for Tab.
func (s *sight) visibleNames(p *player) []string {
	names := s.souls.hauntNames(p)
	for o := range s.nouns.objects(p, anyKind&^(person|lostSoul), []string{}) {
		if names = append(names, o.name); o.is(fixture) {
			names = append(names, o.others...)
		}
	}
	return appendNamesBut(names, p, s.place(p.room).players)
}
