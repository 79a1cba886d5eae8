package world

import (
	"slices"
	"strings"

	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/record"
)

func (t *things) give(p *player, typed string) {
	gift, whom := t.splitGift(p, typed)
	if whom == "" || gift == "" {
		t.giveHalf(p, gift)
		return
	}
	// "It" is the gift, even once the receiver has been named.
	it := slices.Clone(p.it)
	to, ok := object{}, true
	if other := t.byName[naming.Fold(whom)]; other != nil && other.room == p.room {
		to = playerObject(other)
	} else {
		to, ok = t.nouns.one(p, whom, 0)
	}
	if !ok {
		return
	}
	switch p.it = it; {
	case to.player == p:
		t.say(p, text("You have it already."))
	case to.is(lostSoul) && t.errands.offer(p, to, gift):
	case !to.is(villain) && t.isNotCarried(p, gift):
		instead := t.replies.otherwise(p, to)
		if to.is(person) {
			instead = teach(msg.Plain, " `inventory` lists what you have, and `emote DEED` acts out anything else.")
		}
		t.balk(p, joined(text(`You are not carrying "`+excerpt(parse.ReadNoun(gift).Text)+`".`), instead))
	case to.is(villain):
		t.say(p, about(teach(msg.Plain, "{It} is not in this room, and would not be bought off."), to))
	case to.player == nil:
		t.say(p, joined(about(teach(msg.Plain, "You hold out your hand to {it}, and nothing is taken from it."), to), t.replies.otherwise(p, to)))
	case p.amongStrangers():
		if len(t.chooseCarried(p, gift)) > 0 {
			t.say(p, text("No treasure changes hands in a player's adventure. You keep it."))
		}
	case to.player.Ignores(p.ID):
		t.reveal(to.player.savedIn)
		t.say(p, text(to.name+" does not take it."))
	default:
		t.handOver(p, to.player, t.chooseCarried(p, gift))
	}
}

// giveHalf answers a command that lacks the gift or the receiver.
func (t *things) giveHalf(p *player, typed string) {
	switch {
	case t.nouns.names(p, typed, heldKinds):
		t.askFor(p, teach(msg.Plain, "Give it to whom? `give ITEM to NAME`."), " to")
	case typed != "" && parse.Parse(p.command).Typed == "feed":
		if o, ok := t.nouns.one(p, typed, 0); ok {
			t.balk(p, about(teach(msg.Plain, "You have no food for {it}."), o))
		}
	default:
		t.balk(p, teach(msg.Plain, "Give what to whom? `give ITEM to NAME`."))
	}
}

// isNotCarried reports whether typed is one name, and of nothing that p has.
func (t *things) isNotCarried(p *player, typed string) bool {
	wanted, unwanted := parse.List(typed)
	if len(wanted)+len(unwanted) > 1 || len(wanted[0].Words) == 0 || wanted[0].Count == parse.All {
		return false
	}
	found, _ := t.nouns.find(p, wanted[0], heldKinds)
	return found == nil || !found[0].is(heldKinds|owned)
}

// splitGift reads "the ring to Ann", "Ann the ring" and "ring Ann".
func (t *things) splitGift(p *player, typed string) (gift, whom string) {
	words := strings.Fields(typed)
	last := len(words) - 1
	for at := last - 1; at >= 0; at-- {
		if strings.EqualFold(words[at], "to") {
			return strings.Join(words[:at], " "), strings.Join(words[at+1:], " ")
		}
	}
	isReceiver := func(words []string) bool {
		name := strings.Join(words, " ")
		return t.byName[naming.Fold(name)] != nil || t.nouns.names(p, name, beingKinds) || isOneOf(name, "him", "her", "me")
	}
	for size := 1; size <= min(last, 2) && !t.nouns.names(p, typed, heldKinds); size++ {
		if isReceiver(words[:size]) {
			return strings.Join(words[size:], " "), strings.Join(words[:size], " ")
		}
		if isReceiver(words[last+1-size:]) {
			return strings.Join(words[:last+1-size], " "), strings.Join(words[last+1-size:], " ")
		}
	}
	return typed, ""
}

func (t *things) giftNames(p *player) []string {
	return append(p.Treasure.Names(), t.sight.neighbourNames(p)...)
}

func (t *things) handOver(p, to *player, gift record.Piles) {
	if len(gift) == 0 {
		return
	}
	p.Treasure.MoveTo(&to.Treasure, gift)
	t.changed(p)
	t.changed(to)
	named := theTreasure(gift)
	t.say(p, line(plain("You give "), span(msg.Item, named), plain(" to "+to.Name+".")))
	t.notify(to, line(span(msg.Name, p.Name), plain(" gives you "), span(msg.Item, named), plain(".")))
	t.hint(to, hintTreasure)
	t.announceExcept(p, to, "gives "+named+" to "+to.Name+".")
}
