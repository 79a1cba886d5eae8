package world

import (
	"slices"
	"strconv"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

func (c *Character) acquaintance() Acquaintance { return Acquaintance{c.ID, c.Name} }

func (c *Character) ignores(id PlayerID) bool {
	return slices.ContainsFunc(c.Ignoring, func(a Acquaintance) bool { return a.ID == id })
}

func ignoredNames(_ *World, p *player) []string {
	names := make([]string, len(p.Ignoring))
	for i, ignored := range p.Ignoring {
		names[i] = ignored.Name
	}
	return names
}

func (w *World) ignore(p *player, name string) {
	if name == "" {
		w.say(p, text("You are ignoring "+either(len(p.Ignoring) == 0, "nobody", series(ignoredNames(w, p), "and"))+"."))
		return
	}
	w.withOther(p, name, func(c *Character) {
		switch {
		case p.ignores(c.ID):
			w.say(p, teach(msg.Plain, "You are ignoring them already. `unignore NAME` undoes it."))
		case len(p.Ignoring) >= limit.Ignored:
			w.say(p, text("You can ignore "+strconv.Itoa(limit.Ignored)+" players at most."))
		default:
			p.Ignoring = append(p.Ignoring, c.acquaintance())
			w.changed(p)
			w.say(p, text("You are ignoring "+c.Name+". Nothing that they say or do will reach you."))
		}
	})
}

func (w *World) unignore(p *player, name string) {
	key := KeyOf(name)
	i := slices.IndexFunc(p.Ignoring, func(a Acquaintance) bool { return KeyOf(a.Name) == key })
	if i < 0 {
		w.say(p, teach(msg.Plain, "You are not ignoring anyone of that name. `ignore` lists them."))
		return
	}
	w.say(p, text("You are listening to "+p.Ignoring[i].Name+" again."))
	p.Ignoring = slices.Delete(p.Ignoring, i, i+1)
	w.changed(p)
}
