package world

import (
	"cmp"
	"strings"

	"barnmud/world/msg"
)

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
