package world

import (
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// errands has the unfinished business of wandering souls. A soul need not be in one
// place only, so it walks with every lantern that leads it, and none can keep it from
// another. The steps that are done belong to the soul; an old soul's, to each player.
type errands struct {
	*kernel
	creatures *creatures
	hazards   *hazards
	journal   *journal
	nouns     *nouns
	souls     *souls
	standing  *standing
	// charges are the players' souls that anyone online leads.
	charges map[record.SoulID]*charge
}

func (e *errands) verbs() []verb {
	none := e.atlas.Errands == nil
	return []verb{
		{name: "errands", aliases: []string{"errand"}, lacks: none, kind: shows, group: lost, run: e.list,
			help: "See what the souls that you lead want next. Talk to a wandering soul to take on its errand. Most need a lantern to follow, " +
				"which is not spent, and all who help earn its keepsake."},
		{name: "lead", lacks: none, kind: shows, group: lost, args: "NAME", run: e.lead, offers: e.namesInSight,
			help: "Hear what a soul in sight wants, and lead it by your lantern. It is the same as talking to it."},
		{name: "dismiss", lacks: none, group: lost, args: "NAME", run: e.dismiss, offers: e.namesLed,
			help: "Give up a soul's errand, and your share in its keepsake."},
		{name: "keepsakes", aliases: []string{"keepsake"}, lacks: none, kind: shows, group: lost, run: e.listKeepsakes,
			help: "List what souls have left you for your help."},
	}
}

func hauntNames(haunts []*haunt) (names []string) {
	for _, h := range haunts {
		names = append(names, h.soul.Name)
	}
	return names
}

func (e *errands) namesInSight(p *player) []string { return hauntNames(e.souls.inSight(p)) }

func (e *errands) namesLed(p *player) []string { return hauntNames(e.ledBy(p)) }

// meant returns those of some souls that typed names: by name, as "the soul of NAME",
// or as "the soul".
func meant(souls []*haunt, typed string) (found []*haunt) {
	if i := slices.IndexFunc(souls, func(h *haunt) bool { return h.folded == naming.Fold(typed) }); i >= 0 {
		return souls[i : i+1]
	}
	words := parse.Words(typed)
	for _, h := range souls {
		if len(words) > 0 && parse.Fits(words, parse.Whole, h.soul.Name, h.otherNames()...) != parse.None {
			found = append(found, h)
		}
	}
	return found
}

// answers takes talk that is meant for a soul in sight, and reports whether it has. A
// soul comes before a player of its name, to whom one does not talk but says.
func (e *errands) answers(p *player, typed string) bool {
	souls := e.souls.inSight(p)
	switch {
	case len(souls) == 0 || e.atlas.Errands == nil || e.nouns.names(p, typed, creature):
		return false
	case typed != "":
		souls = meant(souls, typed)
	case len(e.creatures.here(p)) > 0 || len(p.room.Talk) > 0:
		return false
	}
	if len(souls) > 0 {
		e.hearOneOf(p, souls)
	}
	return len(souls) > 0
}

func (e *errands) lead(p *player, typed string) {
	souls := e.souls.inSight(p)
	if o, _ := e.nouns.quietly(p, parse.Split(strings.TrimSuffix(typed, " home")).First); o.is(lostSoul) && meant(souls, typed) == nil {
		typed = o.name
	}
	// What follows "come with me" names nobody.
	if typed != "" && isOneOf(parse.Parse(p.command).Typed, "lead", "escort") || meant(souls, typed) != nil {
		souls = meant(souls, typed)
	}
	if len(souls) == 0 {
		e.balk(p, teach(msg.Plain, "Only a lost soul that is in sight can be led. `errands` lists those that are with you. To bring a player along, `invite NAME`."))
		return
	}
	e.hearOneOf(p, souls)
}

func (e *errands) hearOneOf(p *player, souls []*haunt) {
	if len(souls) == 1 {
		e.listen(p, souls[0])
		return
	}
	choice := e.newListing("They all begin at once. One at a time: ")
	for _, h := range souls {
		choice.add(command(e.talkTo(p, h)))
	}
	e.sayListing(p, choice)
}

// talkTo is the command that reaches a soul, whoever else has its name.
func (e *errands) talkTo(p *player, h *haunt) string {
	return either(len(p.room.Creatures) > 0 && e.nouns.names(p, h.soul.Name, creature), "lead ", "talk to ") + h.soul.Name
}

// hear answers "talk to" a soul in sight.
func (e *errands) hear(p *player, soul object) {
	if found := meant(e.souls.inSight(p), soul.name); len(found) > 0 && e.atlas.Errands != nil {
		e.listen(p, found[0])
		return
	}
	e.keepSilent(p, soul.name)
}

func (e *errands) keepSilent(p *player, name string) {
	e.say(p, named(teach(msg.Plain, "Its lips move, and no sound comes. `look {name}` tells its story."), name))
}

// offer answers the giving of something to a soul in sight, and reports whether it has.
func (e *errands) offer(p *player, soul object, _ string) bool {
	if e.atlas.Errands == nil {
		return false
	}
	e.say(p, about(teach(msg.Plain, "Its fingers close on nothing, and you keep what you have. It is something else that it wants: `lead {name}`."), soul))
	return true
}

func (e *errands) listen(p *player, h *haunt) {
	p.remember([]object{{kind: lostSoul, name: h.soul.Name}})
	if h.old != nil {
		e.tellWant(p, h)
		return
	}
	e.attend(p, h.soul.ID, func(c *charge) {
		switch {
		case c.soul.Wandering():
			e.tellWant(p, &c.haunt)
		case p.ErrandFor(c.ref()) == nil:
			e.say(p, text("It has gone, and you are talking to the air."))
		}
	})
}

// tellWant has a soul say what it wants, and go with p if it can.
func (e *errands) tellWant(p *player, h *haunt) {
	now, ok := e.taskOf(p, h)
	if !ok {
		e.keepSilent(p, h.soul.Name)
		return
	}
	isLed := p.ErrandFor(h.ref()) != nil
	if isLed && e.carryOn(p, h) {
		return
	}
	e.say(p, now.ask(p))
	switch {
	case h.needsLantern() && !p.Lantern:
		e.say(p, joined(text("It cannot find the way in the dark. "), e.noLantern()))
		p.turnedAway = h.ref()
		e.pointToSoul(p)
	case isLed:
		e.say(p, e.directions(p, now))
	case e.souls.tooSoonToRelease(p, &h.soul):
		e.say(p, text("Your own soul will not follow you until it is a day old. A friend could lead it now."))
	case len(e.ledBy(p)) >= limit.SoulsLed:
		e.say(p, teach(msg.Plain, "You are leading as many souls as you can. Finish one of your `errands`, or `dismiss NAME`."))
	default:
		e.takeOn(p, now)
	}
}

func (e *errands) noLantern() msg.Line {
	return worded(msg.Plain, e.atlas.Words.NoLantern, "You need a lantern to lead it, and one of the `adventures` must be won for that.")
}

func (e *errands) takeOn(p *player, now task) {
	h := now.haunt
	// A reload may have taken away a soul that p was leading.
	p.Leading = slices.DeleteFunc(p.Leading, func(errand record.Errand) bool { return errand.Old != "" && e.souls.oldNamed(errand.Old) == nil })
	p.Leading = append(p.Leading, record.Errand{SoulRef: h.ref()})
	e.changed(p)
	e.say(p, msg.Text(msg.Good, either(h.needsLantern(), "It steps into the light of your lantern", "It falls in beside you")+", and will walk where you walk."))
	e.announce(p, "takes up the errand of the soul of "+h.soul.Name+".")
	e.refreshFacts(p.room)
	if !e.carryOn(p, h) {
		e.say(p, e.directions(p, now))
	}
}

func (e *errands) dismiss(p *player, typed string) {
	led := e.ledBy(p)
	if len(led) == 0 {
		e.balk(p, text("You are leading no soul."))
		return
	}
	found := meant(led, typed)
	if len(found) != 1 {
		e.balk(p, joined(teach(msg.Plain, "Dismiss whom? `dismiss NAME`."), text(" You are leading "+series(hauntNames(led), "and")+".")))
		return
	}
	e.say(p, text("The soul of "+found[0].soul.Name+" nods, as one who is used to waiting, and drifts away."))
	e.end(p, found[0].ref())
}

func (e *errands) list(p *player, _ string) {
	if len(e.ledBy(p)) == 0 {
		e.say(p, teach(msg.Plain, "You are leading no soul. Where a place names lost souls, `talk to NAME`: each has some unfinished business."))
		e.pointToSoul(p)
	}
	e.showOpen(p)
}

// showOpen gives each errand in full.
func (e *errands) showOpen(p *player) {
	for _, h := range e.ledBy(p) {
		if now, ok := e.taskOf(p, h); ok {
			e.say(p, line(span(msg.Title, "An errand for the soul of "), span(msg.Soul, h.soul.Name)))
			e.say(p, now.ask(p))
			e.say(p, e.nextStep(p, now))
		}
	}
}

// nextSteps gives each errand in a line, for the journal.
func (e *errands) nextSteps(p *player) (steps []msg.Line) {
	for _, h := range e.ledBy(p) {
		if now, ok := e.taskOf(p, h); ok {
			step := joined(line(plain("  An errand for "), msg.Span{Text: h.soul.Name, Style: msg.Soul, Command: "errands"}, plain(". ")), e.nextStep(p, now))
			step.Hang = 4
			steps = append(steps, step)
		}
	}
	return steps
}

func (e *errands) nextStep(p *player, now task) msg.Line {
	if now.haunt.needsLantern() && !p.Lantern {
		return e.noLantern()
	}
	return e.directions(p, now)
}

// walking returns the souls that are at p's side. They keep out of adventures that are
// worlds of their own.
func (e *errands) walking(p *player) []*haunt {
	if len(p.Leading) == 0 || p.inOwnWorld() {
		return nil
	}
	return slices.DeleteFunc(e.ledBy(p), func(h *haunt) bool { return h.needsLantern() && !p.Lantern })
}

// arrive is called once p has walked or travelled into a room, and been shown it.
func (e *errands) arrive(p *player) {
	// The barn has just put its question, which must stand last.
	if e.inBarn(p) {
		return
	}
	if with := e.walking(p); len(with) > 0 {
		souls := either(len(with) == 1, "soul of ", "souls of ") + series(hauntNames(with), "and")
		e.say(p, aside("The "+souls+either(len(with) == 1, " walks", " walk")+" with you."))
		e.announce(p, "is followed by the "+souls+".")
		for _, h := range with {
			e.reach(p, h)
		}
	}
	for _, h := range e.souls.old {
		if e.souls.waitsFor(p, h) && h.old.Seen != "" {
			seen := strings.ReplaceAll(h.old.Seen, "{name}", h.soul.Name)
			e.say(p, line(plain(seen+" You could '"), command(e.talkTo(p, h)), plain("'.")))
		}
	}
}
