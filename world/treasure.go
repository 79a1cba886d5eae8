package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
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
func (w *World) portion(p *player, from record.Piles, name string, count int) record.Piles {
	has := from.Count(name)
	if count > has {
		w.say(p, text("There "+either(has == 1, "is", "are")+" only "+strconv.Itoa(has)+" of that."))
		return nil
	}
	if count == everything {
		count = has
	}
	return record.Piles{{Name: name, Count: count}}
}

// theTreasure returns "the opal ring", or as much of a list as bears reading.
func theTreasure(piles record.Piles) string {
	named := piles[:min(len(piles), limit.Named)]
	if more := piles.Total() - named.Total(); more > 0 {
		return "the " + named.String() + " and " + strconv.Itoa(more) + " more"
	}
	return "the " + named.String()
}

func (w *World) floorChanged(room *atlas.Room) {
	w.save(record.PutFloor{Floor: record.Floor{Room: room.ID, Treasure: slices.Clone(w.place(room).floor)}})
	w.place(room).floorSavedIn = w.commit
	w.stir(room)
}

func (w *World) pickUpTreasure(p *player, taken record.Piles) {
	if len(taken) == 0 {
		return
	}
	w.place(p.room).floor.MoveTo(&p.Treasure, taken)
	w.floorChanged(p.room)
	w.changed(p)
	named := theTreasure(taken)
	w.say(p, line(plain("You pick up "), span(msg.Item, named), plain(".")))
	w.announce(p, "picks up "+named+".")
	w.hint(p, hintTreasure)
}

// chooseCarried returns the treasure that p means to part with, or tells p why none.
func (w *World) chooseCarried(p *player, typed string) record.Piles {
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
	case p.Treasure.Count(name) == 0:
		w.say(p, text("The "+name+" is yours alone: it cannot be dropped or given."))
		return nil
	}
	return w.portion(p, p.Treasure, name, count)
}

func carriedNames(_ *World, p *player) []string { return append(p.Treasure.Names(), p.Items...) }

func (w *World) drop(p *player, typed string) {
	if typed == "" {
		w.say(p, text("Drop what?"))
		return
	}
	dropped := w.chooseCarried(p, typed)
	if len(dropped) == 0 {
		return
	}
	p.Treasure.MoveTo(&w.place(p.room).floor, dropped)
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
	switch to := w.byName[naming.Fold(words[last])]; {
	case to == nil || to.room != p.room:
		w.notHere(p, words[last])
	case to == p:
		w.say(p, text("You have it already."))
	case to.Ignores(p.ID):
		w.reveal(to.savedIn)
		w.say(p, text(to.Name+" does not take it."))
	default:
		w.handOver(p, to, w.chooseCarried(p, strings.Join(words[:last-1], " ")))
	}
}

func (w *World) handOver(p, to *player, gift record.Piles) {
	if len(gift) == 0 {
		return
	}
	p.Treasure.MoveTo(&to.Treasure, gift)
	w.changed(p)
	w.changed(to)
	named := theTreasure(gift)
	w.say(p, line(plain("You give "), span(msg.Item, named), plain(" to "+to.Name+".")))
	w.notify(to, line(span(msg.Name, p.Name), plain(" gives you "), span(msg.Item, named), plain(".")))
	w.hint(to, hintTreasure)
	w.announceExcept(p, to, "gives "+named+" to "+to.Name+".")
}
