package world

import (
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// attempt does the step that a command is the deed of, and reports whether there is one.
func (e *errands) attempt(p *player, typed string) bool {
	for _, t := range e.deedsHere(p) {
		if len(typed) <= limit.CommandBytes && t.isMeant(p, typed) {
			e.complete(p, t)
			return true
		}
	}
	return false
}

// reach follows p's arrival with a soul.
func (e *errands) reach(p *player, h *haunt) {
	// One who follows its finisher has had a hand in that already.
	if c := e.charges[h.soul.ID]; c != nil && c.endedIn == e.commit && p.Party.Leader != 0 {
		return
	}
	if t, ok := e.taskOf(p, h); ok && !e.carryOn(p, h) && p.room == t.place {
		e.sayWaiting(p, t)
	}
}

// isSatisfied reports whether a step wants nothing but for p to be where p is.
func (e *errands) isSatisfied(p *player, t task) bool {
	if !slices.Contains(e.walking(p), t.haunt) {
		return false
	}
	if p.room == t.place {
		return len(t.Do) == 0
	}
	return p.room == e.stand(t)
}

// carryOn does a soul's next step if that is satisfied, and reports whether it has.
func (e *errands) carryOn(p *player, h *haunt) bool {
	t, ok := e.taskOf(p, h)
	if !ok || !e.isSatisfied(p, t) {
		return false
	}
	e.complete(p, t)
	return true
}

// complete does a step. Those who lead the same soul have a hand in it too, if they
// stand by or are just behind.
func (e *errands) complete(p *player, t task) {
	h, helpers := t.haunt, []*player{p}
	if h.old == nil {
		near := slices.DeleteFunc(slices.Clone(p.mates()), func(mate *player) bool {
			return mate.room != p.room && (mate.Party.Leader != p.ID || mate.Room != p.cameFrom)
		})
		if here := e.place(p.room); !here.crowded() {
			near = append(near, here.players...)
		}
		for _, other := range near {
			if other.ErrandFor(h.ref()) != nil && !slices.Contains(helpers, other) {
				helpers = append(helpers, other)
			}
		}
	}
	for _, helper := range helpers {
		helper.ErrandFor(h.ref()).Done++
		e.changed(helper)
		if p.room != t.place {
			how := either(helper.Lantern, "with your light at its back", "looking round once to be sure of you")
			e.notify(helper, aside(t.fill("There is danger ahead, so the soul of {name} goes on alone to {place}, "+how+". You see it all as if you stood there.", "")))
		}
		e.notify(helper, text(t.fill(t.Done, t.words(helper))))
	}
	switch isLast := t.done+1 == t.all; {
	case isLast && h.old != nil:
		e.announce(p, "sees the soul of "+h.soul.Name+" on its way.")
		e.say(p, line(span(msg.Good, "The errand is done. "), plain("The soul of "), span(msg.Soul, h.soul.Name), plain(" is at rest.")))
		e.giveKeepsake(p, h)
		e.end(p, h.ref())
	case isLast:
		e.charges[h.soul.ID].endedIn = e.commit
		e.finish(p, h.soul.ID)
	case h.old != nil:
		e.tellNext(p, h)
		e.carryOn(p, h)
	default:
		e.advance(p, e.charges[h.soul.ID], t.done+1, helpers)
		e.carryOn(p, h)
	}
}

func (e *errands) tellNext(p *player, h *haunt) {
	if next, ok := e.taskOf(p, h); ok {
		e.notify(p, blank)
		e.notify(p, next.ask(p))
		if !e.isSatisfied(p, next) {
			e.notify(p, e.directions(p, next))
		}
	}
}

// advance saves a step of a player's soul, and tells all who lead it.
func (e *errands) advance(p *player, c *charge, steps int, helpers []*player) {
	c.soul.Steps, c.savedIn = steps, e.commit
	e.save(record.AdvanceSoul{Soul: c.soul.ID, Steps: steps})
	e.announce(p, "does the soul of "+c.soul.Name+" a kindness.")
	for _, helper := range helpers {
		e.tellNext(helper, &c.haunt)
	}
	others := slices.DeleteFunc(slices.Clone(c.leaders), func(other *player) bool { return slices.Contains(helpers, other) })
	e.inSlices(others, func(other *player) {
		if other.ErrandFor(c.ref()) != nil && c.soul.Wandering() && c.soul.Steps == steps {
			e.touch(other)
			e.notify(other, named(teach(msg.Plain, "Another lantern has brought the soul of {name} a step nearer to rest. `errands` says what is left."), c.soul.Name))
		}
	}, func() {})
}

// finish lays a player's soul to rest. If p has gone before its turn comes, the last
// step is still there to be done.
func (e *errands) finish(p *player, id record.SoulID) {
	e.souls.inTurn(p, func(r Reader) (*record.Soul, error) { return soulByID(r, id) }, "", func(soul *record.Soul, owner *record.Character) {
		if soul == nil || !soul.Wandering() {
			return // whatever ended its wandering tells those who lead it
		}
		if soul.Player != 0 && (owner == nil || owner.ID != soul.Player) {
			e.say(p, teach(msg.Plain, "The soul flickers, and is not ready. Try that again: `errands`."))
			return
		}
		var story []string
		for _, t := range e.plan(&haunt{soul: *soul}) {
			story = append(story, t.fill(t.Story, ""))
		}
		e.say(p, line(span(msg.Good, "The errand is done. "), plain("The soul of "), span(msg.Soul, soul.Name),
			plain(" lets go of your light, and is at rest. Your lantern burns on.")))
		e.announce(p, "finishes an errand, and the soul of "+soul.Name+" is at rest.")
		e.souls.rest(p, soul, owner, "led your soul on its last errand, and it is at rest.", strings.Join(story, " "))
	})
}
