package world

import (
	"slices"
	"strconv"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

func ignoredNames(p *player) []string {
	names := make([]string, len(p.Ignoring))
	for i, ignored := range p.Ignoring {
		names[i] = ignored.Name
	}
	return names
}

func (t *talk) ignore(p *player, name string) {
	if bareName(name) == "" {
		t.say(p, text("You are ignoring "+either(len(p.Ignoring) == 0, "nobody", series(ignoredNames(p), "and"))+"."))
		return
	}
	t.withPlayer(p, name, func(c *record.Character) {
		switch {
		case p.Ignores(c.ID):
			t.say(p, teach(msg.Plain, "You are ignoring them already. `unignore NAME` undoes it."))
		case len(p.Ignoring) >= limit.Ignored:
			t.say(p, text("You can ignore "+strconv.Itoa(limit.Ignored)+" players at most."))
		default:
			p.Ignoring = append(p.Ignoring, c.Ref())
			t.changed(p)
			t.say(p, text("You are ignoring "+c.Name+". Nothing that they say or do will reach you."))
		}
	})
}

func (t *talk) unignore(p *player, name string) {
	folded := naming.Fold(bareName(name))
	i := slices.IndexFunc(p.Ignoring, func(a record.PlayerRef) bool { return naming.Fold(a.Name) == folded })
	if i < 0 {
		t.say(p, teach(msg.Plain, "You are not ignoring anyone of that name. `ignore` lists them."))
		return
	}
	t.say(p, text("You are listening to "+p.Ignoring[i].Name+" again."))
	p.Ignoring = slices.Delete(p.Ignoring, i, i+1)
	t.changed(p)
}
