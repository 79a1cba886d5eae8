package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// replies answers the verbs that players expect of such a game, and that this one has
// no use for. A builder's action with the same verb comes first.
type replies struct {
	*kernel
	commands *commands
	nouns    *nouns
	shop     *shop
	turns    *turns
}

// reply is what a verb is answered with. In its sentences, {it} is the verb's object.
type reply struct {
	// verbs are parted by spaces.
	verbs string
	// alone is for no object. If it is empty, one is asked for.
	alone ownText
	// thing is for any object. If it is empty, alone is said whatever follows the verb.
	thing ownText
	// being is for a creature, a player or a soul, and held for what is or could be carried.
	being, held ownText
	// points is the part of the world that the sentence goes on to.
	points pointsTo
	// ambient lets the room's own action for the verb alone answer for an object too.
	ambient bool
	// amid goes before that answer, if it says nothing of the object.
	amid ownText
}

// mustSee reports whether the answer would be untrue of an object that is not there.
func mustSee(s parse.Sentence) bool {
	return s.Verb == "wake" || s.Verb == "show" && parse.Split(s.Rest).Link != "" || s.Verb == "wear" && !parse.ReadNoun(s.Rest).IsAll() ||
		s.Verb == "knock" && (s.Typed == "knock on" || parse.Split(s.Rest).Lead != "")
}

// pointsTo is something that a player may want instead, if the world has it.
type pointsTo uint8

const (
	toNothing pointsTo = iota
	toExits
	toRest
	toBank
	toVillain
	toBarn
	toGoal
	toShop
	toPlay
	toLeave
)

// stockReplies are by verb, and stockVerbs has the first verb of each.
var stockReplies, stockVerbs = func() (byVerb map[string]*reply, verbs []string) {
	byVerb = map[string]*reply{}
	for i, r := range replyTable {
		verbs = append(verbs, strings.Fields(r.verbs)[0])
		for verb := range strings.FieldsSeq(r.verbs) {
			byVerb[verb] = &replyTable[i]
		}
	}
	return byVerb, verbs
}()

// replyTo returns the reply to a verb where p is, or nil.
func (rs *replies) replyTo(p *player, verb string) *reply {
	for i, r := range shopReplyTable {
		if rs.atlas.Shop != nil && (!p.inOwnWorld() || i < wornReplies) && slices.Contains(strings.Fields(r.verbs), verb) {
			return &shopReplyTable[i]
		}
	}
	return stockReplies[verb]
}

// answer reports whether the sentence's verb has a reply.
func (rs *replies) answer(p *player, s parse.Sentence) bool {
	r := rs.replyTo(p, s.Verb)
	if r == nil || rs.passOn(p, s) {
		return r != nil
	}
	what := parse.Split(s.Rest).First
	target, isHere := rs.nouns.quietly(p, what)
	if rs.answerSpecially(p, s, target) || rs.answerAmbiently(p, r, s, target) {
		return true
	}
	if r.alone == "" && what != "" && parse.ReadNoun(what).IsAll() {
		rs.say(p, joined(text("You can see nothing to be gained by trying to "+s.Typed+" anything."), rs.pointer(p, toPlay)))
		return true
	}
	if what == "" && r.alone == "" {
		rs.askFor(p, text(capitalised(s.Typed)+" what?"), "")
		return true
	}
	wanted, _ := parse.List(what)
	if what == "" || r.thing == "" && (r.being == "" || !target.is(beingKinds)) {
		rs.say(p, joined(teach(msg.Plain, r.alone), rs.pointer(p, r.points)))
		return true
	}
	if len(wanted) > 1 && !rs.nouns.names(p, what, anyKind) {
		what = wanted[0].Text
		_, isHere = rs.nouns.quietly(p, what)
	}
	// Where the verb is of no use at all, it hardly matters whether the thing is here.
	if !isHere && r.alone != "" && !mustSee(s) {
		rs.say(p, joined(teach(msg.Plain, r.alone), rs.pointer(p, r.points)))
		return true
	}
	if o, ok := rs.nouns.one(p, what, 0); ok {
		rs.answerFor(p, r, s.Typed, o)
	}
	return true
}

// answerAmbiently has the room's action for a verb alone answer, unless the object is
// something else that the verb has words for. It reports whether it has.
func (rs *replies) answerAmbiently(p *player, r *reply, s parse.Sentence, o object) bool {
	if !r.ambient || rs.inBarn(p) {
		return false
	}
	actions := actionsWhere(p.room, func(c *atlas.Command) bool { return c.Pattern.Verb == s.Verb && c.Pattern.First == nil })
	if actions == nil {
		return false
	}
	actions = preferring(actions, func(c *atlas.Command) bool { return c.Phrase == s.Verb })
	objects := parse.Split(s.Rest)
	words := parse.ReadNoun(objects.First).Words
	switch {
	case len(words) == 0 && o.kind == 0, o.is(thisRoom), parse.Has(everywhere, strings.Join(words, " ")):
	case tells(actions[0].Rules, append(words, spell.Words(o.name)...)):
	case o.is(beingKinds) && r.being != "", o.is(self | villain):
		return false
	case r.amid != "" && o.kind != 0:
		rs.say(p, aside("(the place as a whole)"))
	case r.amid != "":
		rs.say(p, teach(msg.Plain, r.amid))
	case r.thing != "" && !isOneOf(objects.Lead, "under", "beneath", "near", "by", "beside", "around") && (o.kind != 0 || mustSee(s)):
		return false
	}
	return rs.turns.doOneOf(p, actions)
}

// answerSpecially is for the objects of which a verb's stock answer would be untrue.
func (rs *replies) answerSpecially(p *player, s parse.Sentence, o object) bool {
	objects := parse.Split(s.Rest)
	part := strings.Join(parse.ReadNoun(objects.First).Words, " ")
	switch isShoved := isDoor(o) && isOneOf(s.Verb, "push", "pull", "move", "turn"); {
	case s.Verb == "listen" && rs.inBarn(p) && (isDoor(o) || o.is(thisRoom)):
		rs.say(p, text("You hold your breath and listen. On the other side of the door, so does something else."))
	case isShoved && rs.inBarn(p):
		rs.balk(p, teach(msg.Plain, barnOpens))
	case isShoved && rs.nouns.wayBy(p, o) != nil:
		rs.commands.moves.tryDoor(p, rs.nouns.wayBy(p, o))
	case o.is(heldItem|lantern) && isOneOf(s.Verb, "sell", "trade", "swap", "pawn"):
		rs.say(p, about(teach(msg.Plain, "Nobody would take {it}. Only treasure changes hands."), o))
	case o.is(peril) && isOneOf(s.Verb, "listen", "smell"):
		rs.turns.sight.describe(p, o)
	case o.is(peril):
		rs.say(p, about(teach(msg.Plain, "There is nothing to be done about {it} but to keep away. `exits` shows the safe ways."), o))
	case o.is(creature) && isOneOf(s.Verb, "listen", "call") && len(o.creature.Talk)+len(o.creature.Talking) > 0:
		rs.commands.takeAs(p, "talk to "+strings.ToLower(o.name))
	case s.Verb == "put" && objects.Second != "" && !o.is(heldKinds) && parse.Has(ownBodyWords, part):
		return rs.commands.obeyAs(p, either(parse.Same(part, "eye"), "look ", "touch ")+objects.Second)
	case o.is(self) && (!meansSelf(o.name) || s.Verb != "touch") && isOneOf(s.Verb, "touch", "rub", "close", "move", "shake", "warm", "dry", "cover", "smell", "turn"):
		rs.say(p, teach(msg.Plain, "You do, and feel much the same. `emote DEED` lets others see such things."))
	default:
		return false
	}
	return true
}

func (rs *replies) answerFor(p *player, r *reply, verb string, o object) {
	wording := r.thing
	// A room may describe the villain who waits elsewhere.
	if a := p.room.Adventure; r.points == toVillain && o.is(fixture) && a != nil && a.Villain != nil && parse.Fits(spell.Words(o.name), parse.Whole, a.Villain.Name) != parse.None {
		o = object{kind: villain, name: a.Villain.Name}
	}
	switch {
	case o.is(villain):
		wording = "{It} is not in this room."
	case o.is(self):
		wording = ownText(either(strings.HasPrefix(r.verbs, "touch"), "You are as solid as ever.", "You think better of doing that to yourself.") + " `score` shows how you stand.")
	case o.is(beingKinds) && r.being != "":
		wording = r.being
	case o.is(heldItem) && strings.Contains(string(r.held), "`drop`"):
		wording = "That is no place for {it}. `use {name}` tries whatever here calls for it."
	case o.is(lyingKinds) && r.held != "":
		wording = "You have not picked up {it}."
	case o.is(heldKinds) && r.held != "":
		wording = r.held
	}
	answer := about(teach(msg.Plain, ownText(strings.ReplaceAll(string(wording), "{verb}", verb))), o)
	if o.is(villain) {
		answer = joined(answer, rs.pointer(p, toVillain))
	} else if pointer := rs.pointer(p, r.points); pointer.Spans != nil && r.points != toShop && !o.is(lyingKinds|creature) && rs.turns.actionsOn(p, o) == nil {
		answer = joined(answer, pointer)
	} else if !strings.Contains(string(wording), "`") {
		answer = joined(answer, rs.otherwise(p, o))
	}
	rs.say(p, answer)
}

// passOn hands a sentence to a verb of the game's own, if its object shows that to be meant.
func (rs *replies) passOn(p *player, s parse.Sentence) bool {
	c, o := rs.commands, parse.Split(s.Rest)
	switch s.Verb {
	case "move", "jump", "swim", "turn", "sit", "forward":
		way := cmp.Or(o.First, either(s.Verb == "forward", o.Lead, ""))
		_, isWay := atlas.ParseDirection(way)
		return (isWay || s.Typed == "move" && s.Rest == "") && c.forward(p, "go", way)
	case "show":
		return rs.show(p, s.Rest)
	case "put":
		return rs.put(p, o)
	case "count":
		return rs.showScreen(p, s.Rest)
	case "value":
		return rs.value(p, o.First)
	case "consider":
		return rs.considerBarn(p, o.First)
	case "steal":
		return rs.nouns.names(p, o.First, lyingKinds) && c.forward(p, "get", o.First)
	case "wear", "remove", "title":
		return rs.shop.answer(p, s)
	case "make":
		if whom, _ := parse.FirstWord(s.Rest); rs.nouns.names(p, whom, beingKinds) {
			rs.say(p, teach(msg.Plain, "Nobody here takes orders. You could ask nicely: `say to NAME WORDS`."))
			return true
		}
	case "hello":
		return rs.greet(p, o.First)
	case "bye":
		return rs.part(p, s.Typed, o.First)
	case "write":
		_, isBoard := rs.nouns.quietly(p, "noticeboard")
		return isBoard && p.room == rs.atlas.Noticeboard && c.forward(p, "help", "post")
	}
	return false
}

func (rs *replies) put(p *player, o parse.Objects) bool {
	place := parse.Phrase(o.Second)
	return isOneOf(place, "ground", "floor") && rs.commands.forward(p, "drop", o.First) || place == "bank" && rs.commands.forward(p, "bank", o.First)
}

// considerBarn gives the odds to one who weighs things up at its door.
func (rs *replies) considerBarn(p *player, typed string) bool {
	isAsked := rs.inBarn(p) && rs.topic("barn") != nil && !rs.nouns.names(p, typed, beingKinds|heldKinds)
	if isAsked {
		rs.commands.offerNearest(p, "help barn")
	}
	return isAsked
}

// value looks at a thing, and prefers the player's own treasure to a ware of that name.
func (rs *replies) value(p *player, typed string) bool {
	if typed == "" || parse.ReadNoun(typed).IsAll() {
		return false
	}
	if t := rs.treasureCalled(p, typed); t != nil && p.Bank.Count(t.Name) > 0 && !rs.nouns.names(p, typed, heldKinds|lyingKinds) {
		rs.notHere(p, typed)
		return true
	}
	if rs.asksPrice(p, typed) {
		return rs.commands.forward(p, "wares", typed)
	}
	return rs.isPriceless(p, typed) || rs.commands.forward(p, "look", typed)
}

// isPriceless tells p so, if what is named is here and is neither treasure nor for sale.
func (rs *replies) isPriceless(p *player, typed string) bool {
	o, _ := rs.nouns.quietly(p, typed)
	if !o.is(anyKind &^ (heldTreasure | lyingTreasure)) {
		return false
	}
	rs.say(p, about(teach(msg.Plain, "Nobody would put a price on {it}: only treasure has a worth. `look {name}` tells you more."), o))
	return true
}

// asksPrice reports whether p, who asks what a thing is worth, can only hope to buy it.
func (rs *replies) asksPrice(p *player, typed string) bool {
	_, isHere := rs.nouns.quietly(p, typed)
	return !isHere && rs.atShop(p) && rs.treasureCalled(p, typed) == nil
}

// showScreen is for "show the map" and "count my items".
func (rs *replies) showScreen(p *player, typed string) bool {
	screen := rs.commands.verbs.screen(typed)
	return screen != nil && rs.commands.forward(p, screen.name, "")
}

// show tells "show map" and "show me the well" from "show Ann the ring".
func (rs *replies) show(p *player, typed string) bool {
	c := rs.commands
	if rs.showScreen(p, typed) {
		return true
	}
	gift, whom := rs.turns.things.splitGift(p, typed)
	to, _ := rs.nouns.quietly(p, whom)
	switch shown, _ := rs.nouns.quietly(p, gift); {
	case shown.is(anyKind) && to.is(creature):
		return c.forward(p, "ask", to.name+" about "+gift)
	case shown.is(heldKinds) && to.is(person), shown.is(fixture) && to.is(person) && !p.amongStrangers():
		return c.forward(p, "emote", "shows "+to.name+" "+shown.called()+".")
	}
	o := parse.Split(typed)
	return o.Link == "" && o.First != "" && c.forward(p, "look", typed)
}

// greet has a greeting heard by whoever is here, and reports whether anyone is.
func (rs *replies) greet(p *player, whom string) bool {
	if target, _ := rs.nouns.quietly(p, whom); target.is(creature|lostSoul) || rs.nouns.names(p, whom, fixture) {
		return rs.commands.forward(p, "talk", whom)
	}
	if len(rs.place(p.room).players) > 1 {
		return rs.commands.forward(p, "say", p.command)
	}
	return len(rs.nouns.creatures.here(p)) > 0 && rs.commands.forward(p, "talk", "")
}

// part has a farewell heard by the one that it is for, and reports whether there is any.
func (rs *replies) part(p *player, farewell, whom string) bool {
	if isOneOf(farewell, "q", "qq", "end", "stop", "stop playing") || strings.Contains(farewell, "enough") || strings.Contains(farewell, "done") {
		return false
	}
	o, ok := rs.nouns.quietly(p, whom)
	if !ok {
		o, _ = rs.nouns.addressee(p)
	}
	switch {
	case o.is(person), !o.is(creature|lostSoul) && len(rs.place(p.room).players) > 1:
		return rs.commands.forward(p, "say", p.command)
	case o.is(creature | lostSoul):
		rs.say(p, about(teach(msg.Plain, ownText("You take your leave of {it}."+rs.commands.moves.choiceOfExits(p)+" To leave the game, type `quit`.")), o))
	}
	return o.is(creature | lostSoul)
}

// explain is help on a verb with a reply.
func (rs *replies) explain(p *player, s parse.Sentence) {
	r := rs.replyTo(p, s.Verb)
	wording := cmp.Or(r.alone, "That is understood wherever a place has a use for it. `look` at things, and try `use THING`.")
	rs.say(p, joined(teach(msg.Plain, wording), rs.pointer(p, r.points)))
}

// otherwise is a sentence, to follow another, that says what can be done with a thing.
func (rs *replies) otherwise(p *player, o object) msg.Line {
	var wording ownText
	switch exit := rs.nouns.wayBy(p, o); {
	case rs.inBarn(p), o.kind == 0, o.is(self | thisRoom | beyond | villain):
		return msg.Line{}
	case o.is(lyingKinds):
		wording = " You could `get {name}`."
	case exit != nil:
		return named(teach(msg.Plain, " That way is `{name}`."), exit.Way.String())
	case o.is(creature | lostSoul):
		wording = " You could `talk to {name}`."
	case rs.turns.actionsOn(p, o) != nil:
		wording = " You could try to `use {name}`."
	case o.is(heldItem):
		wording = " `inventory` lists all that you have."
	case o.is(owned):
		wording = " You could `wear {name}`, or `remove {name}`."
	case o.is(forSale):
		wording = " You could `buy {name}`."
	case o.is(person):
		wording = " You could `say WORDS`, or `invite {name}` along."
	case o.is(heldTreasure):
		return rs.pointer(p, toBank)
	case o.is(backdrop):
		wording = " `search` lists what is worth a look."
	default:
		wording = " You could `look {name}`."
	}
	return about(teach(msg.Plain, wording), o)
}

// pointer is a sentence to follow another. It is empty if this world, or this part of it, has no such thing.
func (rs *replies) pointer(p *player, to pointsTo) msg.Line {
	a, adventure := rs.atlas, p.room.Adventure
	var wording ownText
	var name string
	switch {
	case to == toNothing, rs.inBarn(p) && to != toBarn:
	case to == toLeave && (adventure == nil || a.Solo):
	case to == toLeave:
		wording = " To stop only this adventure, `leave`."
	case to == toPlay:
		wording = ownText(" `search` lists what is worth a look" + either(a.Solo, ".", ", and `emote DEED` acts out anything."))
	case to == toExits:
		return text(rs.commands.moves.choiceOfExits(p))
	case to == toVillain && adventure != nil && adventure.Villain != nil:
		wording, name = " To beat {name}, find all that you need and then walk in. `hint` can help.", the(adventure.Villain.Name)+cmp.Or(adventure.Villain.Name, "villain")
	case p.inOwnWorld():
		wording = " `hint` helps if you are stuck."
	case to == toShop && adventure != nil:
	case to == toShop:
		return joined(text(" "), rs.shop.directions(p))
	default:
		wording, name = rs.pointerInAreas(p, to)
	}
	return named(teach(msg.Plain, wording), name)
}

// pointerInAreas words the way to one of the areas' own places.
func (rs *replies) pointerInAreas(p *player, to pointsTo) (_ ownText, name string) {
	switch a := rs.atlas; {
	case to == toRest && a.Rest == p.room:
		return " If you are hurt, `rest` heals you here.", ""
	case to == toRest && a.Rest != nil:
		return " If you are hurt, `go to {name}` and `rest`.", strings.ToLower(a.Rest.Title)
	case to == toBank && a.Bank == p.room:
		return " Treasure is for keeping: `bank` it here.", ""
	case to == toBank && a.Bank != nil:
		return " Treasure is for keeping: `go to {name}` and `bank` it.", strings.ToLower(a.Bank.Title)
	case to == toBarn && rs.inBarn(p):
		return " The barn rolls its own die when you `enter`.", ""
	case to == toBarn && a.Barn != nil:
		return " For a game of chance, `travel barn`.", ""
	}
	return " `goal` says what there is to do.", ""
}
