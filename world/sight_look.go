package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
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
	if places, fit := s.moves.knownPlaces(p, noun.Words); fit >= parse.Whole && len(places) == 1 && places[0] != p.room &&
		(!s.nouns.isCommonplace(noun.Words) || isTitle(noun.Words, places[0].Title) || s.moves.destination(target) != nil) {
		s.balk(p, joined(text(`You don't see "`+excerpt(noun.Text)+`" from here. `), s.moves.wayTo(p, places[0])))
		return
	}
	if !s.shop.lookAt(p, target) {
		s.souls.lookAt(p, noun.Text)
	}
}

// listSights names what is worth a look.
func (s *sight) listSights(p *player, label string) {
	sights := s.newListing(label)
	count, listed := 0, []string{}
	for o := range s.nouns.objects(p, anyKind&^heldKinds, []string{}) {
		// A door may be one of the room's things as well.
		if slices.ContainsFunc(listed, func(name string) bool { return strings.EqualFold(name, o.name) }) {
			continue
		}
		if count++; count <= 2*limit.Named {
			listed = append(listed, o.name)
			sights.add(msg.Span{Text: o.name, Style: msg.Command, Command: "look " + o.name})
		}
	}
	if sights.more(count - 2*limit.Named); count == 0 {
		s.showPlace(p)
	}
	s.sayListing(p, sights)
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

// showLines says the part of a description that depends on how things stand.
func (s *sight) showLines(p *player, lines []*atlas.Rule) {
	for _, rule := range lines {
		if prose := either(rules.Holds(rule.Condition, p.stateIn(p.room)), rule.Say, rule.Else); prose != "" {
			s.sayText(p, msg.Plain, prose)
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
		s.say(p, msg.Text(msg.Danger, "Danger "+towards(exit.Way)+": "+d.warning+"."))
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

// search is a look, as a builder who hides something gives the room an action for it.
func (s *sight) search(p *player, typed string) {
	what := parse.Split(typed).First
	o, isHere := s.nouns.quietly(p, what)
	where := whereSearched(p.command)
	if what == "" && where == "in" && s.inBarn(p) {
		what = "barn"
		o, isHere = s.nouns.quietly(p, what)
	}
	switch {
	case what == "" && where != "":
		s.askFor(p, text("Look "+either(where == "in", "inside", where)+" what?"), "")
	case where != "" && o.is(fixture|backdrop|lyingKinds|heldKinds):
		s.lookInto(p, o, where)
	case what == "" || isHere && o.is(thisRoom|backdrop):
		if !s.turns.journal.hintHere(p) {
			s.say(p, text("You search about, and turn up nothing that was not in plain sight."))
		}
		s.things.showLying(p)
		s.listSights(p, "You could look at: ")
	case isHere && o.is(beingKinds):
		s.say(p, about(teach(msg.Plain, "That would be a liberty. You could `look {name}`."), o))
	case isHere && s.turns.doOneOf(p, s.turns.actionsOn(p, o, "look")):
	default:
		s.look(p, what)
	}
}

// whereSearched returns "in", "under" or "behind", if a command says which.
func whereSearched(command string) string {
	s := parse.Parse(command)
	switch word := cmp.Or(parse.Split(s.Rest).Lead, s.Typed[strings.LastIndex(s.Typed, " ")+1:]); word {
	case "in", "into", "inside":
		return "in"
	case "under", "beneath", "underneath":
		return "under"
	case "behind":
		return word
	}
	return ""
}

// lookInto looks in, under or behind a thing for which its builder wrote no such action.
// Opening or lifting it comes to the same, if that only tells what is there.
func (s *sight) lookInto(p *player, o object, where string) {
	shifting := slices.DeleteFunc(s.turns.actionsOn(p, o, either(where == "in", "open", "move")), func(c *atlas.Command) bool {
		verb, _ := parse.FirstWord(c.Phrase)
		return c.Pattern.Second != nil || !isOneOf(verb, "open", "lift", "move", "uncover")
	})
	p.remember([]object{o})
	switch {
	case s.turns.doOneOf(p, s.turns.actionsOn(p, o, "look")):
	case len(shifting) == 1 && !wouldChange(p, shifting[0]):
		s.turns.doGuessed(p, shifting[0])
	case len(shifting) > 0:
		s.say(p, joined(about(teach(msg.Plain, ownText("You would have to "+either(where == "in", "open", "move")+" {it} to see.")), o), s.turns.replies.otherwise(p, o)))
	case where == "in" || strings.Contains(strings.ToLower(o.description), where) || o.thing != nil && len(o.thing.Looking)+len(o.thing.Lines) > 0:
		s.say(p, aside("(looking at "+o.called()+")"))
		s.describe(p, o)
	case s.turns.actionsOn(p, o, "move", "pull", "remove") != nil:
		s.say(p, joined(text("You can see nothing "+where+" "+o.called()+" as things stand."), s.turns.replies.otherwise(p, o)))
	default:
		s.say(p, joined(text("You turn up nothing "+where+" "+o.called()+"."), s.turns.replies.otherwise(p, o)))
	}
}

func (s *sight) readVerb(p *player, typed string) {
	objects := parse.Split(typed)
	target := objects.First
	if _, err := strconv.Atoi(target); err == nil && p.room == s.atlas.Noticeboard {
		s.traces.showNotices(p)
		return
	}
	if _, isHere := s.nouns.quietly(p, target); !isHere && parse.Has([]string{"writing", "word", "text", "letter"}, parse.Phrase(target)) {
		target = cmp.Or(objects.Second, either(p.room == s.atlas.Inscribed, "", target))
	}
	// Someone who has been spoken to since is not what is to be read.
	if o, _ := s.nouns.quietly(p, target); o.is(beingKinds) && parse.ReadNoun(target).Pronoun {
		target = ""
	}
	inscribed := target == "" || parse.Fits(parse.Words(target), parse.Slip, "inscription") != parse.None
	if inscribed && p.room == s.atlas.Inscribed {
		p.it = append(p.it[:0], "inscription")
		s.readInscription(p)
		return
	}
	if i := slices.IndexFunc(p.room.Things, func(t atlas.Thing) bool { return t.Shows != "" }); target == "" && i >= 0 {
		target, inscribed = p.room.Things[i].Names[0], false
	}
	switch o, isHere := s.nouns.quietly(p, cmp.Or(target, "inscription")); {
	case isHere && p.room == s.atlas.Inscribed && o.is(fixture) && slices.Contains(o.thing.Names, "inscription"):
		s.readInscription(p)
	case isHere || !inscribed:
		s.look(p, cmp.Or(target, "inscription"))
	case s.atlas.Inscribed != nil && !p.inOwnWorld():
		s.say(p, worded(msg.Plain, s.atlas.Words.Unwritten, "There is no inscription here. It is in: "+s.atlas.Inscribed.Title+"."))
	case target == "":
		s.askFor(p, text("Read what?"), "")
	default:
		s.notHere(p, target)
	}
}

func (s *sight) readInscription(p *player) {
	s.say(p, text("You trace the worn letters with a finger:"))
	for _, row := range inscription(s.atlas) {
		s.say(p, row)
	}
}

func inscription(a *atlas.Atlas) []msg.Message {
	verse := make([]msg.Message, len(a.Inscription))
	for i, row := range a.Inscription {
		verse[i] = msg.Line{Spans: []msg.Span{span(msg.Verse, "  "+row)}, Hang: 4}
	}
	return verse
}

// brief turns on or off the leaving out of descriptions, which "look" always gives.
func (s *sight) brief(p *player, how string) {
	p.Settings.Brief = !p.Settings.Brief
	if how = strings.ToLower(how); how == "on" || how == "off" {
		p.Settings.Brief = how == "on"
	}
	s.changed(p)
	if p.Settings.Brief {
		s.say(p, teach(msg.Good, "Brief mode is on: as you walk, rooms are shown without their descriptions. `look` gives one, and `brief off` all."))
	} else {
		s.say(p, msg.Text(msg.Good, "Brief mode is off: every room is described in full."))
	}
}
