package world

import (
	"cmp"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/parse"
)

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
	case "time":
		return rs.nouns.names(p, o.First, fixture) && c.forward(p, "look", o.First)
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
		return rs.farewell(p, s.Typed, o.First)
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

// price answers "how much" of a ware or of what has no price, and leaves treasure to a look.
func (rs *replies) price(p *player, typed string) bool {
	return rs.isPriceless(p, typed) || rs.isWare(p, typed) && rs.value(p, typed)
}

// isPriceless tells p so, if what is named is here and is neither treasure nor for sale.
func (rs *replies) isPriceless(p *player, typed string) bool {
	o, _ := rs.nouns.quietly(p, typed)
	if !o.is(anyKind&^(heldTreasure|lyingTreasure)) || rs.isWare(p, typed) {
		return false
	}
	rs.say(p, about(teach(msg.Plain, "Nobody would put a price on {it}: only treasure has a worth. `look {name}` tells you more."), o))
	return true
}

// asksPrice reports whether p, who asks what a thing is worth, can only hope to buy it.
func (rs *replies) asksPrice(p *player, typed string) bool {
	o, isHere := rs.nouns.quietly(p, typed)
	return !isHere && rs.atShop(p) && rs.treasureCalled(p, typed) == nil || !o.is(heldTreasure|lyingTreasure) && rs.isWare(p, typed)
}

// isWare reports whether something that is for sale here has a name, whatever else shares it.
func (rs *replies) isWare(p *player, typed string) bool {
	found, _ := rs.nouns.waresCalled(p, parse.ReadNoun(typed).Words)
	return found != nil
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

// farewell has a goodbye heard by the one that it is for, and reports whether there is any.
func (rs *replies) farewell(p *player, words, whom string) bool {
	if isOneOf(words, "q", "qq", "end", "stop", "stop playing") || strings.Contains(words, "enough") || strings.Contains(words, "done") {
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
