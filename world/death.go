package world

import (
	"strconv"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// rollLength is how many names the barn shows to one it has trapped.
const rollLength = 20

const trappedForEver = "YOU ARE TRAPPED. Your name is on the roll for ever."

// endLife adds p's soul to the roll and starts their next life, in one save.
func (w *World) endLife(p *player, cause record.Cause) {
	w.lastSoul++
	soul := record.Soul{ID: w.lastSoul, Player: p.ID, Name: p.Name, Lost: w.timestamp(), Cause: cause, Treasure: p.Treasure, NameHidden: p.NameHidden}
	w.save(record.AddSoul{Soul: soul})
	w.addHaunt(soul)

	pending, leaving := record.Pending{Stage: record.StageLastWords, Soul: soul.ID}, "falls, and does not get up."
	if cause == record.CauseBarn {
		pending.Roll, leaving = record.TrapRoll, "rolls a 6. There is one scream, and then one more voice in the walls."
	}
	p.Health, p.Items, p.Treasure = record.MaxHealth, nil, nil
	w.setOrdeal(p, pending)
	w.relocate(p, w.startSquare(), leaving, "wakes on the cold ground, gasping.")
}

func (w *World) showTrapped(p *player) {
	readFor(w, p, func(a Reader) (record.Trapped, error) { return a.Trapped(rollLength) }, func(roll record.Trapped) {
		w.say(p, art(&w.atlas.Pictures.Trapped, msg.Danger))
		w.say(p, blank)
		w.say(p, text("The door slams. Faces press out of the boards, and each has its name cut beneath it."))
		names := newListing("The roll of lost souls: ", len(roll.Latest))
		for _, tally := range roll.Latest {
			names.add(span(msg.Soul, times(tally.Name, tally.Count)))
		}
		w.sayListing(p, names)
		w.say(p, aside("The barn has taken "+counted(roll.Total, "life", "lives")+" in all."))
		w.say(p, msg.Text(msg.Verse, `"Release us," they beg. "Please, release us." But you have no release to give.`))
		w.say(p, blank)
		w.say(p, msg.Text(msg.Danger, trappedForEver))
		w.askLastWords(p)
	})
}

func (w *World) askLastWords(p *player) {
	w.say(p, line(span(msg.Question, "Any last words?"), span(msg.Faint, " (Your next line is your epitaph. An empty one keeps silent.)")))
	p.asked = true
}

// resumeLastWords says again how the life ended, as the player may have hung up
// before they were told.
func (w *World) resumeLastWords(p *player) {
	if p.Pending.Roll == record.TrapRoll {
		w.showRoll(p)
		w.showTrapped(p)
		return
	}
	w.say(p, msg.Text(msg.Danger, "Your last life is over, and its soul is among the lost."))
	w.askLastWords(p)
}

func (w *World) answerLastWords(p *player, typed string) {
	answer := parseAnswer(typed)
	if utf8.RuneCountInString(typed) > limit.LastWordsLetters {
		w.say(p, text("You have breath for "+strconv.Itoa(limit.LastWordsLetters)+" letters at most."))
		w.askLastWords(p)
		return
	}
	if typed != "" && !answer.closes() && !w.muted(p) {
		w.save(record.SetLastWords{Soul: p.Pending.Soul, Words: typed})
		if h := w.hauntOf(p.Pending.Soul); h != nil {
			h.soul.LastWords, h.savedIn = typed, w.commit
		}
		w.say(p, text("The dark will remember that."))
	}
	w.setOrdeal(p, record.Pending{})
	switch {
	case p.legend:
		w.dismiss(p, "So the legend ends. Come back, and a new life will be waiting.")
	case answer == answerQuit:
		w.quit(p, "")
	default:
		w.say(p, text("You wake on the cold ground with the same name and a new life."))
		w.showNewLife(p)
		// An admin may have moved the dying player there.
		if p.room == w.atlas.Barn && p.shortcut == NoShortcut {
			w.askBarn(p)
		}
		w.runErrand(p)
	}
}
