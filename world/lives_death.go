package world

import (
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

const trappedForEver = "YOU ARE TRAPPED. Your name is on the roll for ever."

// endLife adds p's soul to the lost and starts their next life, in one save.
func (l *lives) endLife(p *player, cause record.Cause) {
	l.souls.last++
	soul := record.Soul{
		ID: l.souls.last, Player: p.ID, Name: p.Name, Lost: l.timestamp(), Cause: cause, Room: p.Room, Treasure: p.Treasure,
		NameHidden: p.NameHidden, WordsHidden: p.WordsHidden,
	}
	if cause == record.CauseAdventure {
		soul.Adventure = p.room.Adventure.Title
	}
	l.save(record.AddSoul{Soul: soul})
	l.souls.addHaunt(soul)
	l.tellOfDeath(p, &soul)

	pending, leaving := record.Pending{Stage: record.StageLastWords, Soul: soul.ID}, "falls, and does not get up."
	if cause == record.CauseBarn {
		pending.Roll, leaving = record.TrapRoll, "rolls a 6. There is one scream, and then one more voice in the walls."
	}
	l.adventures.loseAnnexRuns(p)
	p.Health, p.Items, p.Gone, p.Treasure = record.MaxHealth, nil, nil, nil
	l.setPending(p, pending)
	l.relocate(p, l.startSquare(), leaving, "wakes on the cold ground, gasping.")
}

// tellOfDeath is for those of p's party who are not there to see it.
func (l *lives) tellOfDeath(p *player, soul *record.Soul) {
	for _, mate := range p.mates() {
		if mate.room != p.room && !mate.Ignores(p.ID) {
			l.notify(mate, line(span(msg.Name, p.Name), span(msg.Danger, " has died, "+soul.Fate()+".")))
		}
	}
}

// claimDoomed puts a name on the lost even if its owner never comes back.
func (l *lives) claimDoomed(p *player) {
	if p.Pending.Doomed() {
		l.endLife(p, record.CauseBarn)
	}
}

func (l *lives) showTrapped(p *player) {
	readFor(l.kernel, p, func(r Reader) (record.Trapped, error) { return r.Trapped(limit.TrappedShown) }, func(trapped record.Trapped) {
		if l.atlas.Barn != nil {
			l.say(p, art(l.atlas.Barn.Trapped, msg.Danger))
		}
		l.say(p, blank)
		l.say(p, text("The door slams. Faces press out of the boards, and each has its name cut beneath it."))
		names := l.newListing("The roll of lost souls: ")
		for _, tally := range trapped.Latest {
			names.add(span(msg.Soul, times(tally.Name, tally.Count)))
		}
		l.sayListing(p, names)
		l.say(p, aside("The barn has taken "+counted(trapped.Total, "life", "lives")+" in all."))
		l.say(p, msg.Text(msg.Verse, `"Release us," they beg. "Please, release us." But you have no release to give.`))
		l.say(p, blank)
		l.say(p, msg.Text(msg.Danger, trappedForEver))
		l.askLastWords(p)
	})
}
