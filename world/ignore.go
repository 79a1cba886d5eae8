package world

import (
	"slices"
	"strconv"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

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
	w.withOther(p, name, func(c *record.Character) {
		switch {
		case p.Ignores(c.ID):
			w.say(p, teach(msg.Plain, "You are ignoring them already. `unignore NAME` undoes it."))
		case len(p.Ignoring) >= limit.Ignored:
			w.say(p, text("You can ignore "+strconv.Itoa(limit.Ignored)+" players at most."))
		default:
			p.Ignoring = append(p.Ignoring, c.Ref())
			w.changed(p)
			w.say(p, text("You are ignoring "+c.Name+". Nothing that they say or do will reach you."))
		}
	})
}

func (w *World) unignore(p *player, name string) {
	key := naming.Fold(name)
	i := slices.IndexFunc(p.Ignoring, func(a record.PlayerRef) bool { return naming.Fold(a.Name) == key })
	if i < 0 {
		w.say(p, teach(msg.Plain, "You are not ignoring anyone of that name. `ignore` lists them."))
		return
	}
	w.say(p, text("You are listening to "+p.Ignoring[i].Name+" again."))
	p.Ignoring = slices.Delete(p.Ignoring, i, i+1)
	w.changed(p)
}
