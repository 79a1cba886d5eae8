package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
)

// advise asks the guide about p's run, off the world goroutine, while p waits. It calls
// then only if p is still in that room.
func (ad *adventures) advise(p *player, then func(atlas.Advice)) {
	at, state, guide := atlas.Position{Room: p.room}, p.stateIn(p.room), p.room.Adventure.Guide
	for _, fact := range p.room.Adventure.Facts {
		if state.Has(fact) {
			at.Has = append(at.Has, fact)
		} else if fact.IsItem && state.Gone(fact) {
			at.Gone = append(at.Gone, fact)
		}
	}
	ad.advising[p.ID] = true
	resume := ad.suspend(p)
	compute(ad.kernel, func() atlas.Advice { return guide.Advise(at) }, func(advice atlas.Advice) {
		delete(ad.advising, p.ID)
		if resume() && p.room == at.Room {
			then(advice)
		}
		if now := ad.byName[p.folded]; now != nil {
			ad.checkVersion(now)
		}
	})
}

func (ad *adventures) giveHint(p *player, _ string) {
	switch {
	case p.room.Adventure == nil:
		ad.say(p, teach(msg.Plain, notPlaying))
		ad.journal.hintHere(p)
		return
	case ad.isBeingBuilt(p.room.Adventure):
		ad.say(p, teach(msg.Plain, "Nothing can be won while it is being built. `build check` says whether it could be, and `build try` plays it."))
		return
	case ad.advising[p.ID]:
		ad.say(p, text("Your last hint is still being worked out. Ask again in a moment."))
		return
	}
	ad.advise(p, func(advice atlas.Advice) {
		switch advice.Outlook {
		case atlas.DeadEnd:
			ad.say(p, teach(msg.Danger, "This is a dead end: there is no way to win from here. `restart` begins afresh."))
			return
		case atlas.Unproven:
			ad.say(p, teach(msg.Plain, "This adventure is too tangled for a sure hint from here. `restart` begins afresh."))
			return
		case atlas.Winnable:
		}
		if run := p.run(); run == nil || !run.Helped {
			ad.keepRun(p, p.room.Adventure).Helped = true
			ad.share(p, teammates(p))
		}
		if p.nudged {
			ad.say(p, line(plain("Hint: "), command(advice.Command)))
			return
		}
		p.nudged = true
		ad.say(p, line(plain("What matters next is "+either(advice.Room == p.room, "here, ", "")+"in: "), placeLink(advice.Room), plain(".")))
		ad.say(p, teach(msg.Faint, "`hint` again gives the very command."))
	})
}

// checkVersion lets a run go on in a changed adventure only if it can still be won.
func (ad *adventures) checkVersion(p *player) {
	a := p.room.Adventure
	if run := p.run(); run == nil || run.Version == a.Version || ad.advising[p.ID] {
		return
	}
	if ad.isBeingBuilt(a) {
		ad.carryOver(p, a)
		return
	}
	ad.advise(p, func(advice atlas.Advice) {
		switch run := p.run(); {
		case run == nil || run.Version == a.Version:
		case advice.Outlook == atlas.DeadEnd:
			ad.say(p, msg.Text(msg.Question, changedNotice))
			ad.startAgain(p, "begins afresh.")
		default:
			ad.carryOver(p, a)
		}
	})
}

// carryOver takes p's run into a new version. What the file no longer has must not be seen in the inventory.
func (ad *adventures) carryOver(p *player, a *atlas.Adventure) {
	run := p.run()
	run.Items = slices.DeleteFunc(run.Items, func(name string) bool {
		return !slices.ContainsFunc(a.Items, func(item *atlas.Item) bool { return strings.EqualFold(item.Name, name) })
	})
	run.Version = a.Version
	ad.changed(p)
}
