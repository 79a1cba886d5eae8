package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/content"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

// everything is the count that "all" stands for.
const everything = -1

// parseAmount splits "all", "all ring", "3 ring" or "ring" into how many and
// of what.
func parseAmount(typed string) (count int, what string) {
	word, rest := firstWord(typed)
	if strings.EqualFold(word, "all") {
		return everything, rest
	}
	if count, err := strconv.Atoi(word); err == nil && count > 0 && rest != "" {
		return count, rest
	}
	return 1, typed
}

// portion returns count of one kind from a hoard, or tells p that it has fewer.
func (w *World) portion(p *player, from Hoard, name string, count int) Hoard {
	has := from.count(name)
	if count > has {
		w.say(p, text("There "+either(has == 1, "is", "are")+" only "+strconv.Itoa(has)+" of that."))
		return nil
	}
	if count == everything {
		count = has
	}
	return Hoard{{name, count}}
}

// theTreasure returns "the opal ring", or as much of a list as bears reading.
func theTreasure(hoard Hoard) string {
	named := hoard[:min(len(hoard), limit.Named)]
	if more := hoard.Total() - named.Total(); more > 0 {
		return "the " + named.String() + " and " + strconv.Itoa(more) + " more"
	}
	return "the " + named.String()
}

func (w *World) floorChanged(room *content.Room) {
	w.save(PutFloor{Floor{room.ID, slices.Clone(w.place(room).floor)}})
	w.place(room).floorSavedIn = w.commit
	w.stir(room)
}

func (w *World) pickUpTreasure(p *player, taken Hoard) {
	if len(taken) == 0 {
		return
	}
	w.place(p.room).floor.moveTo(&p.Treasure, taken)
	w.floorChanged(p.room)
	w.changed(p)
	named := theTreasure(taken)
	w.say(p, line(plain("You pick up "), span(msg.Item, named), plain(".")))
	w.announce(p, "picks up "+named+".")
	w.hint(p, hintTreasure)
}

// chooseCarried returns the treasure that p means to part with, or tells p why none.
func (w *World) chooseCarried(p *player, typed string) Hoard {
	count, what := parseAmount(typed)
	if what == "" {
		if len(p.Treasure) == 0 {
			w.say(p, text("You have no treasure."))
		}
		return slices.Clone(p.Treasure)
	}
	names := carriedNames(w, p)
	if p.Lantern {
		names = append(names, lantern)
	}
	name, ok := w.choose(p, names, what, `You are not carrying "`+excerpt(what)+`".`)
	switch {
	case !ok:
		return nil
	case p.Treasure.count(name) == 0:
		w.say(p, text("The "+name+" is yours alone: it cannot be dropped or given."))
		return nil
	}
	return w.portion(p, p.Treasure, name, count)
}

func carriedNames(_ *World, p *player) []string { return append(p.Treasure.names(), p.Items...) }

func (w *World) drop(p *player, typed string) {
	if typed == "" {
		w.say(p, text("Drop what?"))
		return
	}
	dropped := w.chooseCarried(p, typed)
	if len(dropped) == 0 {
		return
	}
	p.Treasure.moveTo(&w.place(p.room).floor, dropped)
	w.floorChanged(p.room)
	w.changed(p)
	named := theTreasure(dropped)
	w.say(p, line(plain("You drop "), span(msg.Item, named), plain(".")))
	w.announce(p, "drops "+named+".")
}

func (w *World) give(p *player, typed string) {
	words := strings.Fields(typed)
	last := len(words) - 1
	if last < 2 || !strings.EqualFold(words[last-1], "to") {
		w.say(p, teach(msg.Plain, "Give what to whom? `give ITEM to NAME`."))
		return
	}
	switch to := w.byName[KeyOf(words[last])]; {
	case to == nil || to.room != p.room:
		w.notHere(p, words[last])
	case to == p:
		w.say(p, text("You have it already."))
	case to.ignores(p.ID):
		w.reveal(to.savedIn)
		w.say(p, text(to.Name+" does not take it."))
	default:
		w.handOver(p, to, w.chooseCarried(p, strings.Join(words[:last-1], " ")))
	}
}

func (w *World) handOver(p, to *player, gift Hoard) {
	if len(gift) == 0 {
		return
	}
	p.Treasure.moveTo(&to.Treasure, gift)
	w.changed(p)
	w.changed(to)
	named := theTreasure(gift)
	w.say(p, line(plain("You give "), span(msg.Item, named), plain(" to "+to.Name+".")))
	w.notify(to, line(span(msg.Name, p.Name), plain(" gives you "), span(msg.Item, named), plain(".")))
	w.hint(to, hintTreasure)
	w.announceExcept(p, to, "gives "+named+" to "+to.Name+".")
}
