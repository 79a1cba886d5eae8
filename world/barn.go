package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// barn has the Old Empty Barn's rules. A player's way through it is in record.Pending.
type barn struct {
	*kernel
	commands *commands
	lives    *lives
	logins   *logins
	moves    *moves
	sight    *sight
}

const dreadPause = 2 * time.Second

const (
	barnOpens  ownText = "The door would open at a touch, but only `enter` takes you in."
	barnLeaves ownText = "To turn back, the word is `leave`."
)

// answer is one of the words that the barn's questions wait for.
type answer uint8

const (
	noAnswer answer = iota
	answerEnter
	answerLeave
	answerAgain
	answerQuit
)

// parseAnswer knows only the very words, as nothing else may close a question.
func parseAnswer(typed string) answer {
	switch strings.Join(strings.Fields(strings.ToLower(strings.TrimRight(typed, ".!"))), " ") {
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

// doorAnswer also knows "enter the barn" and the like.
func (b *barn) doorAnswer(p *player, typed string) answer {
	if a := parseAnswer(typed); a != noAnswer {
		return a
	}
	s := parse.Parse(typed)
	if s.Verb == "yes" || s.Verb == "no" {
		s = parse.Parse(s.Raw)
	}
	words := parse.ReadNoun(parse.Split(s.Rest).First).Words
	isBarn := len(words) == 0 || parse.Fits(words, parse.Whole, p.room.Title, "barn door again here place") != parse.None
	opener, _ := parse.FirstWord(typed)
	_, namesWay := compassIn(spell.Words(parse.Head(typed)))
	switch {
	case strings.Contains(typed, "?") || isOneOf(opener, "can", "could", "may", "maybe", "perhaps", "shall"):
		// A life must not be risked on a question.
	case s.Verb == "enter" && isBarn && !namesWay && (s.Typed == "enter" || slices.ContainsFunc(strings.Fields(s.Typed), func(word string) bool { return strings.HasPrefix(word, "in") || word == "through" })):
		return answerEnter
	case s.Verb == "leave" && isBarn:
		return answerLeave
	case slices.Equal(words, []string{"again"}) && isOneOf(s.Verb, "play", "use", "roll", "go"),
		s.Verb == "again" && s.Rest == "" && strings.Contains(s.Typed, " "): // as "one more time" is, and "g" is not
		return answerAgain
	}
	return noAnswer
}

// closes reports whether the answer is never taken for a guess or last words.
func (a answer) closes() bool { return a == answerLeave || a == answerAgain || a == answerQuit }

// isMeant reports whether the world has a barn, and typed names it.
func (b *barn) isMeant(typed string) bool {
	return b.atlas.Barn != nil && slices.Contains(spell.Words(typed), "barn")
}

// play is "play barn": the legend on its own.
func (b *barn) play(p *player) {
	b.moves.travelTo(p, b.atlas.Barn.Room)
	p.legend = b.inBarn(p)
}

// ask puts the question that is open: the door's, or the one after a roll.
func (b *barn) ask(p *player) {
	first, typed := "Enter", "enter"
	if p.Pending.Stage == record.StageAgain {
		first, typed = "Play again", "again"
	}
	// One style throughout, so that no colour code splits the phrase.
	b.say(p, line(
		msg.Span{Text: first, Style: msg.Question, Command: typed},
		span(msg.Question, " or "),
		msg.Span{Text: "leave", Style: msg.Question, Command: "leave"},
		span(msg.Question, "?"),
	))
}

func (b *barn) answer(p *player, typed string) {
	switch b.doorAnswer(p, typed) {
	case answerEnter:
		b.enter(p)
	case answerLeave:
		b.leave(p)
	case answerAgain:
		if p.Pending.Stage == record.StageAgain {
			b.setPending(p, record.Pending{})
			b.say(p, text("You step outside. The door swings shut behind you, and then a little way open."))
		}
		b.ask(p)
	case answerQuit, noAnswer:
		switch v, args, s := b.commands.verbs.parse(typed); {
		case v != nil && v.name == "play" && b.isMeant(args):
			p.legend = true
		case v == nil && s.Verb == "dont" && isOneOf(parse.Parse(strings.TrimPrefix(s.Rest, "want to ")).Verb, "enter", "go"):
			b.balk(p, teach(msg.Faint, barnLeaves))
		case v == nil && (s.Verb == "yes" || s.Verb == "no"):
			b.balk(p, teach(msg.Faint, "The barn wants it in so many words: `enter` or `leave`."))
		case typed != "":
			said := len(b.effects.Say)
			if b.commands.interpret(p, typed); b.advisesInVain(p, b.effects.Say[said:]) {
				b.say(p, teach(msg.Faint, "(To go anywhere or use anything, `leave` first.)"))
			}
		}
		if !p.isPostponed() {
			b.whenAnswered(p, func() { b.ask(p) })
		}
	}
}

// advisesInVain reports whether an answer to p names a command that the barn would refuse, and not the way out.
func (b *barn) advisesInVain(p *player, answer []Delivery) (found bool) {
	for _, d := range answer {
		l, _ := d.Message.(msg.Line)
		for _, s := range l.Spans {
			if d.To != p.session || s.Style != msg.Command {
				continue
			}
			word, _ := parse.FirstWord(cmp.Or(s.Command, s.Text))
			if word == "leave" {
				return false
			}
			v := b.commands.verbs.byWord[word]
			found = found || v != nil && v.kind == acts && parseAnswer(s.Text) == noAnswer && !b.isMeant(s.Text)
		}
	}
	return found
}

// refuse answers a command that would change the game while the barn's question is open.
func (b *barn) refuse(p *player, v *verb, args string) {
	advice := ownText("`enter` goes in; to go anywhere else, `leave` first.")
	switch o, _ := b.sight.nouns.quietly(p, parse.Split(args).First); {
	case isOneOf(v.name, "back", "out") || v.name == "go" && isOneOf(args, "home", "off"):
		advice = barnLeaves
	case v.name == "go" && goesRound(args):
		advice = "There is no way round it: `enter` goes in, and `leave` turns back."
	case v.name == "open", v.name == "use" && (isDoor(o) || o.is(thisRoom) || b.isMeant(args)):
		advice = barnOpens
	}
	b.balk(p, teach(msg.Faint, "The barn is waiting for its answer. "+advice))
}

func (b *barn) leave(p *player) {
	b.setPending(p, record.Pending{})
	out := b.atlas.Barn.Out
	b.relocate(p, out.To, leavings[out.Way], arrivals[out.Way])
	if p.legend {
		b.logins.dismiss(p, cmp.Or(b.atlas.Words.BarnFarewell, "You walk away, and do not look round. Farewell."))
		return
	}
	p.cameFrom = b.atlas.Barn.Room.ID
	b.sight.showArrival(p)
	b.moves.errands.arrive(p)
}

var statesOfMind = [...]string{
	"Your mouth is dry and your heart is loud. You think of gold, so as not to think of the rest, and step inside.",
	"You tell yourself that it is only a barn. You are still telling yourself as the door shuts behind you.",
	"Greed takes one of your hands and dread the other, and between them they walk you in.",
}

// enter rolls the die and saves the roll before the pause, so that hanging
// up dodges nothing.
func (b *barn) enter(p *player) {
	b.setPending(p, record.Pending{Stage: record.StageRolled, Roll: b.rollDie()})
	b.say(p, text(statesOfMind[b.dice(PickMood, len(statesOfMind))]))
	b.say(p, aside("Somewhere in the dark, a die begins to roll..."))
	b.announce(p, "steps into the dark.")
	b.pause(p, dreadPause, func() { b.revealRoll(p) })
}

func (b *barn) rollDie() int { return 1 + b.dice(PickFace, record.DieFaces) }

func (b *barn) showRoll(p *player) {
	b.say(p, msg.Text(msg.Title, "The die shows "+strconv.Itoa(p.Pending.Roll)+"."))
}

func (b *barn) revealRoll(p *player) {
	// A reload may have taken the barn away meanwhile.
	if !b.inBarn(p) {
		return
	}
	b.showRoll(p)
	b.say(p, blank)
	switch p.Pending.Roll {
	case record.TreasureRoll:
		b.announce(p, "rolls a 5, and gold light spills under the door.")
		b.showHoard(p)
	case record.TrapRoll:
		b.lives.endLife(p, record.CauseBarn)
		b.lives.showTrapped(p)
	default:
		b.announce(p, "rolls a "+strconv.Itoa(p.Pending.Roll)+", and finds only dust.")
		b.setPending(p, record.Pending{Stage: record.StageAgain, Roll: p.Pending.Roll})
		b.say(p, art(b.atlas.Barn.Empty, msg.Faint))
		b.say(p, blank)
		b.showEmpty(p)
	}
}

func (b *barn) showEmpty(p *player) {
	b.say(p, text("The barn is empty. Dust turns in the light from the roof."))
	b.ask(p)
}

// resume brings a player back to their roll, or to the open question. It
// says the result again, as a dying connection may have swallowed it.
func (b *barn) resume(p *player) {
	stage := p.Pending.Stage
	if (p.shortcut == TravelHouse || p.shortcut == PlayAdventure) && (stage == record.StageNone || stage == record.StageAgain) {
		b.setPending(p, record.Pending{})
		b.logins.takeShortcut(p)
		return
	}
	p.legend = p.shortcut == PlayBarn
	// Only a new life is free to go on to the house.
	if !p.Pending.Doomed() {
		p.shortcut = NoShortcut
	}
	b.sight.showPlace(p)
	switch {
	case stage == record.StageRolled:
		b.say(p, aside("The die has waited for you."))
		b.revealRoll(p)
	case stage == record.StageRecall:
		b.showRoll(p)
		b.askRecall(p)
	case stage == record.StageAgain && p.Pending.Roll != record.TreasureRoll:
		b.showRoll(p)
		b.showEmpty(p)
	default:
		b.ask(p)
	}
}
