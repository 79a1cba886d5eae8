package world

import (
	"strconv"
	"strings"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

const dreadPause = 2 * time.Second

// answer is one of the words that the barn's questions wait for.
type answer uint8

const (
	noAnswer answer = iota
	answerEnter
	answerLeave
	answerAgain
	answerQuit
)

func parseAnswer(typed string) answer {
	switch strings.Join(strings.Fields(strings.ToLower(typed)), " ") {
	case "enter":
		return answerEnter
	case "leave":
		return answerLeave
	case "again", "play again":
		return answerAgain
	case "quit":
		return answerQuit
	}
	return noAnswer
}

// closes reports whether the answer is never taken for a guess or last words.
func (a answer) closes() bool { return a == answerLeave || a == answerAgain || a == answerQuit }

// play is "play barn": the legend on its own.
func (w *World) play(p *player, what string) {
	if w.destination(what) != w.atlas.Barn {
		w.say(p, teach(msg.Plain, "Play what? `play barn` is the legend on its own."))
		return
	}
	w.travel(p, what)
	p.legend = p.room == w.atlas.Barn
}

// askBarn puts the question that is open: the door's, or the one after a roll.
func (w *World) askBarn(p *player) {
	first, typed := "Enter", "enter"
	if p.Pending.Stage == record.StageAgain {
		first, typed = "Play again", "again"
	}
	// One style throughout, so that no colour code splits the phrase.
	w.say(p, line(
		msg.Span{Text: first, Style: msg.Question, Command: typed},
		span(msg.Question, " or "),
		msg.Span{Text: "leave", Style: msg.Question, Command: "leave"},
		span(msg.Question, "?"),
	))
}

func (w *World) answerBarn(p *player, typed string) {
	switch parseAnswer(typed) {
	case answerEnter:
		w.enterBarn(p)
	case answerLeave:
		w.leaveBarn(p)
	case answerAgain:
		if p.Pending.Stage == record.StageAgain {
			w.setOrdeal(p, record.Pending{})
			w.say(p, text("You step outside. The door swings shut behind you, and then a little way open."))
		}
		w.askBarn(p)
	case answerQuit, noAnswer:
		switch v, args := parseCommand(typed); {
		case v != nil && v.kind != acts:
			w.perform(p, v, args)
		case v != nil && v.name == "play" && w.destination(args) == w.atlas.Barn:
			p.legend = true
		case typed != "":
			w.say(p, aside("The barn is waiting for its answer."))
		}
		w.whenAnswered(p, func() { w.askBarn(p) })
	}
}

func (w *World) setOrdeal(p *player, pending record.Pending) {
	if p.Pending.Stage != record.StageNone || pending.Stage != record.StageNone {
		p.Pending = pending
		w.changed(p)
	}
}

func (w *World) leaveBarn(p *player) {
	w.setOrdeal(p, record.Pending{})
	w.relocate(p, w.atlas.DarkWood, leavings[atlas.East], arrivals[atlas.East])
	if p.legend {
		w.dismiss(p, "You walk back into the Dark Wood, and do not look round. Farewell.")
		return
	}
	w.showPlace(p)
}

var statesOfMind = [...]string{
	"Your mouth is dry and your heart is loud. You think of gold, so as not to think of the rest, and step inside.",
	"You tell yourself that it is only a barn. You are still telling yourself as the door shuts behind you.",
	"Greed takes one of your hands and dread the other, and between them they walk you in.",
}

// enterBarn rolls the die and saves the roll before the pause, so that hanging
// up dodges nothing.
func (w *World) enterBarn(p *player) {
	w.setOrdeal(p, record.Pending{Stage: record.StageRolled, Roll: w.rollDie()})
	w.say(p, text(statesOfMind[w.dice.IntN(len(statesOfMind))]))
	w.say(p, aside("Somewhere in the dark, a die begins to roll..."))
	w.announce(p, "steps into the dark.")
	w.pause(p, dreadPause, func() { w.revealRoll(p) })
}

func (w *World) rollDie() int { return 1 + w.dice.IntN(record.DieFaces) }

func (w *World) showRoll(p *player) {
	w.say(p, msg.Text(msg.Title, "The die shows "+strconv.Itoa(p.Pending.Roll)+"."))
}

func (w *World) revealRoll(p *player) {
	w.showRoll(p)
	w.say(p, blank)
	switch p.Pending.Roll {
	case record.TreasureRoll:
		w.announce(p, "rolls a 5, and gold light spills under the door.")
		w.showHoard(p)
	case record.TrapRoll:
		w.endLife(p, record.CauseBarn)
		w.showTrapped(p)
	default:
		w.announce(p, "rolls a "+strconv.Itoa(p.Pending.Roll)+", and finds only dust.")
		w.setOrdeal(p, record.Pending{Stage: record.StageAgain, Roll: p.Pending.Roll})
		w.say(p, art(&w.atlas.Pictures.EmptyBarn, msg.Faint))
		w.say(p, blank)
		w.showEmpty(p)
	}
}

func (w *World) showEmpty(p *player) {
	w.say(p, text("The barn is empty. Dust turns in the light from the roof."))
	w.askBarn(p)
}

// resumeBarn brings a player back to their roll, or to the open question. It
// says the result again, as a dying connection may have swallowed it.
func (w *World) resumeBarn(p *player) {
	stage := p.Pending.Stage
	if p.shortcut == TravelHouse && (stage == record.StageNone || stage == record.StageAgain) {
		w.setOrdeal(p, record.Pending{})
		w.runErrand(p)
		return
	}
	p.legend = p.shortcut == PlayBarn
	// Only a new life is free to go on to the house.
	if !p.Pending.Doomed() {
		p.shortcut = NoShortcut
	}
	w.showPlace(p)
	switch {
	case stage == record.StageRolled:
		w.say(p, aside("The die has waited for you."))
		w.revealRoll(p)
	case stage == record.StageRecall:
		w.showRoll(p)
		w.askRecall(p)
	case stage == record.StageAgain && p.Pending.Roll != record.TreasureRoll:
		w.showRoll(p)
		w.showEmpty(p)
	default:
		w.askBarn(p)
	}
}
