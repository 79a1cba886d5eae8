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
	// farFromShop marks a row of shopReplyTable that also holds in an adventure, where no shop is near.
	farFromShop bool
}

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
		if rs.atlas.Shop != nil && (!p.inOwnWorld() || r.farFromShop) && slices.Contains(strings.Fields(r.verbs), verb) {
			return &shopReplyTable[i]
		}
	}
	return stockReplies[verb]
}

// answer reports whether the sentence's verb has a reply.
func (rs *replies) answer(p *player, s parse.Sentence) bool {
	r := rs.replyTo(p, s.Verb)
	if r != nil && !rs.passOn(p, s) {
		rs.answerWith(p, r, s)
	}
	return r != nil
}

func (rs *replies) answerWith(p *player, r *reply, s parse.Sentence) {
	what := parse.Split(s.Rest).First
	target, isHere := rs.nouns.quietly(p, what)
	switch {
	case rs.answerSpecially(p, s, target), rs.answerAmbiently(p, r, s, target):
	case r.alone == "" && what == "":
		rs.askFor(p, text(capitalised(s.Typed)+" what?"), "")
	case r.alone == "" && parse.ReadNoun(what).IsAll():
		rs.say(p, joined(text("You can see nothing to be gained by trying to "+s.Typed+" anything."), rs.pointer(p, toPlay)))
	case what == "" || r.thing == "" && (r.being == "" || !target.is(beingKinds)):
		rs.answerAlone(p, r)
	default:
		if wanted, _ := parse.List(what); len(wanted) > 1 && !rs.nouns.names(p, what, anyKind) {
			what = wanted[0].Text
			_, isHere = rs.nouns.quietly(p, what)
		}
		// "Fill waterskin well" leaves out its "from".
		if vessel, source := parse.FirstWord(what); !isHere && s.Verb == "fill" && rs.nouns.names(p, source, fixture) {
			what = vessel
		}
		// Where the verb is of no use at all, it hardly matters whether the thing is here.
		if !isHere && r.alone != "" && !mustSee(s) {
			rs.answerAlone(p, r)
		} else if o, ok := rs.nouns.one(p, what, 0); ok {
			rs.answerFor(p, r, s.Typed, o)
		}
	}
}

// mustSee reports whether the answer would be untrue of an object that is not there.
func mustSee(s parse.Sentence) bool {
	return s.Verb == "wake" || s.Verb == "show" && parse.Split(s.Rest).Link != "" || s.Verb == "wear" && !parse.ReadNoun(s.Rest).IsAll() ||
		s.Verb == "knock" && (s.Typed == "knock on" || parse.Split(s.Rest).Lead != "")
}

// answerAlone says what holds whatever the object. That is also the help on the verb.
func (rs *replies) answerAlone(p *player, r *reply) {
	wording := cmp.Or(r.alone, "That is understood wherever a place has a use for it. `look` at things, and try `use THING`.")
	rs.say(p, joined(teach(msg.Plain, wording), rs.pointer(p, r.points)))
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
	switch {
	case rs.answerAtDoor(p, s, o):
	case o.is(heldItem|lantern) && isOneOf(s.Verb, "sell", "trade", "swap", "pawn"):
		rs.say(p, about(teach(msg.Plain, "Nobody would take {it}. Only treasure changes hands."), o))
	case isOneOf(s.Verb, "sell", "trade", "barter", "swap") && (o.is(person) || rs.nouns.names(p, objects.Second, person)):
		rs.say(p, teach(msg.Plain, "Players trade on trust: `give THING to NAME` hands over a treasure, and they can do the same."))
	case o.is(peril) && isOneOf(s.Verb, "listen", "smell"):
		rs.turns.sight.describe(p, o)
	case o.is(peril):
		rs.say(p, about(teach(msg.Plain, "There is nothing to be done about {it} but to keep away. `exits` shows the safe ways."), o))
	case o.is(creature) && isOneOf(s.Verb, "listen", "call") && len(o.creature.Talk)+len(o.creature.Talking) > 0:
		rs.commands.takeAs(p, "talk to "+strings.ToLower(o.name))
	case s.Verb == "put" && objects.Second != "" && !o.is(heldKinds) && parse.Has(myBodyParts, part):
		rs.commands.runInstead(p, either(parse.Same(part, "eye"), "look ", "touch ")+objects.Second)
	case o.is(self) && (!meansSelf(o.name) || s.Verb != "touch") && isOneOf(s.Verb, "touch", "rub", "close", "move", "shake", "warm", "dry", "cover", "smell", "turn"):
		rs.say(p, teach(msg.Plain, "You do, and feel much the same. `emote DEED` lets others see such things."))
	default:
		return false
	}
	return true
}

// answerAtDoor is for shoving a door, or listening at the barn's.
func (rs *replies) answerAtDoor(p *player, s parse.Sentence, o object) bool {
	switch isShoved := isDoor(o) && isOneOf(s.Verb, "push", "pull", "move", "turn"); {
	case s.Verb == "listen" && rs.inBarn(p) && (isDoor(o) || o.is(thisRoom)):
		rs.say(p, text("You hold your breath and listen. On the other side of the door, so does something else."))
	case isShoved && rs.inBarn(p):
		rs.balk(p, teach(msg.Plain, barnOpens))
	case isShoved && rs.nouns.wayBy(p, o) != nil:
		rs.commands.moves.tryDoor(p, rs.nouns.wayBy(p, o))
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
