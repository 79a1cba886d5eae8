package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/spell"
)

func (w *World) look(p *player, target string) {
	if word, rest := firstWord(target); strings.EqualFold(word, "at") {
		target = rest
	}
	if target == "" || strings.EqualFold(target, "around") {
		w.showPlace(p)
		if p.room.Picture != nil {
			w.say(p, art(p.room.Picture, msg.Plain))
		}
		return
	}
	// A player and their own soul may stand side by side.
	key := naming.Fold(target)
	living := w.lookAtPlayer(p, target)
	if slices.ContainsFunc(w.hauntsOf(p.room), func(h *haunt) bool { return h.folded == key }) ||
		!living && !w.lookAtExit(p, target) && !w.lookAtThing(p, target) {
		w.lookAtSoul(p, target)
	}
}

func (w *World) notHere(p *player, target string) {
	w.say(p, text(`You don't see "`+excerpt(target)+`" here.`))
}

func (w *World) lookAtPlayer(p *player, target string) bool {
	other := w.byName[naming.Fold(target)]
	if strings.EqualFold(target, "me") {
		other = p
	}
	if other == nil || other.room != p.room {
		return false
	}
	w.reveal(other.savedIn)
	condition := [...]string{1: " can barely stand.", 2: " looks shaken.", 3: " looks hale."}[other.Health]
	w.say(p, line(span(msg.Name, other.Name), plain(condition)))
	w.sayListing(p, glimpse("Carrying: ", &other.Character))
	return true
}

func (w *World) lookAtExit(p *player, target string) bool {
	for _, d := range atlas.Directions {
		if to := p.room.Exits[d]; to != nil && strings.EqualFold(target, d.String()) {
			w.say(p, text("To the "+d.String()+": "+to.Title+"."))
			return true
		}
	}
	return false
}

func (w *World) lookAtThing(p *player, target string) bool {
	if p.room == w.atlas.Church && spell.Bare(target) == "inscription" {
		w.readVerb(p, target)
		return true
	}
	names, describe := w.sights(p)
	found := matching(names, target)
	if len(found) == 0 {
		return false
	}
	w.say(p, text(describe(found[0])))
	return true
}

// sights names all that p could look at, and gives a way to describe each.
func (w *World) sights(p *player) (names []string, describe func(index int) string) {
	var descriptions []string
	add := func(name, description string) {
		names, descriptions = append(names, name), append(descriptions, description)
	}
	for _, item := range lyingItems(p) {
		add(item.Name, item.Description)
	}
	for _, thing := range p.room.Things {
		for _, name := range thing.Names {
			add(name, thing.Description)
		}
	}
	for _, name := range p.Items {
		add(name, w.describeItem(name))
	}
	for _, pile := range slices.Concat(p.Treasure, w.floorOf(p.room)) {
		add(pile.Name, "")
	}
	if p.Lantern {
		add(lantern, "Its flame leans towards the church, whichever way you turn.")
	}
	return names, func(i int) string {
		return cmp.Or(descriptions[i], "The "+names[i]+" is cold, smells faintly of old hay, and is worth "+strconv.Itoa(w.worth(names[i]))+".")
	}
}

func (w *World) describeItem(name string) string {
	if item := w.atlas.Item(name); item != nil {
		return item.Description
	}
	return "The " + name + " comes from a place that is no more."
}

func (w *World) readVerb(p *player, target string) {
	inscribed := target == "" || len(matching([]string{"inscription"}, target)) > 0
	switch {
	case inscribed && p.room == w.atlas.Church:
		w.say(p, text("You trace the worn letters with a finger:"))
		for _, row := range inscription(w.atlas) {
			w.say(p, row)
		}
	case inscribed:
		w.say(p, teach(msg.Plain, "There is no inscription here. It is in the church: `travel church`."))
	case !w.lookAtThing(p, target):
		w.notHere(p, target)
	}
}
