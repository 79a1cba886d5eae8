package world

import (
	"strconv"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

func (l *lives) askLastWords(p *player) {
	l.say(p, line(span(msg.Question, "Any last words?"), span(msg.Faint, " (Your next line is your epitaph. An empty one keeps silent.)")))
	p.asked = true
}

// resumeLastWords says again how the life ended, as the player may have hung up
// before they were told.
func (l *lives) resumeLastWords(p *player) {
	if p.Pending.Roll == record.TrapRoll {
		l.barn.showRoll(p)
		l.showTrapped(p)
		return
	}
	l.say(p, msg.Text(msg.Danger, "Your last life is over, and its soul is among the lost."))
	l.askLastWords(p)
}

func (l *lives) answerLastWords(p *player, typed string) {
	answer := parseAnswer(typed)
	if utf8.RuneCountInString(typed) > limit.LastWordsLetters {
		l.say(p, text("You have breath for "+strconv.Itoa(limit.LastWordsLetters)+" letters at most."))
		l.askLastWords(p)
		return
	}
	if typed != "" && !answer.closes() && !l.talk.muted(p) {
		l.save(record.SetLastWords{Soul: p.Pending.Soul, Words: typed})
		if h := l.souls.hauntOf(p.Pending.Soul); h != nil {
			h.soul.LastWords, h.savedIn = typed, l.commit
		}
		l.say(p, text("The dark will remember that."))
	}
	l.setPending(p, record.Pending{})
	switch {
	case p.legend:
		l.logins.dismiss(p, "So the legend ends. Come back, and a new life will be waiting.")
	case answer == answerQuit:
		l.logins.quit(p, "")
	default:
		l.say(p, text("You wake on the cold ground with the same name and a new life."))
		l.showNewLife(p)
		// An admin may have moved the dying player there.
		if l.inBarn(p) && p.shortcut == NoShortcut {
			l.barn.ask(p)
		}
		l.logins.takeShortcut(p)
	}
}
