package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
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
	doubted := p.epitaph
	p.epitaph = ""
	switch reply := parse.Parse(typed); {
	case doubted != "" && reply.Verb == "yes" && reply.Rest == "":
		typed = doubted
	case doubted != "" && (reply.Verb == "no" && reply.Rest == "" || strings.EqualFold(typed, "n")):
		l.askLastWords(p)
		return
	case !answer.closes() && l.looksLikeCommand(p, typed):
		p.epitaph = typed
		l.say(p, joined(text(`You are dead for the moment, and "`+excerpt(typed)+`" would be your epitaph. Is that what you want?`),
			teach(msg.Faint, " `yes` carves it. Or type other words, or an empty line to keep silent and live again.")))
		l.askLastWords(p)
		return
	}
	if typed != "" && !answer.closes() && !l.talk.muted(p) {
		l.souls.setLastWords(p.Pending.Soul, typed)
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

// looksLikeCommand tells "look" and "get the sword" from "I regret nothing" and "Tell my mother".
func (l *lives) looksLikeCommand(p *player, typed string) bool {
	first, _ := parse.Cut(typed, func(string) bool { return false })
	first, _, _ = parse.Repeats(first)
	word, _ := parse.FirstWord(first)
	v, args, s := l.commands.verbs.parse(cmp.Or(p.expand(first), first))
	switch {
	case v == nil:
		return slices.Contains([]string{"wait", "undo", "save", "stand", "die"}, s.Verb) && s.Rest == ""
	case args == "" || v.name == "say" && s.Typed == "say":
		// "I give up" asks for a hint at any other time.
		return vocabulary.byWord[v.name] != nil && (!strings.EqualFold(word, "i") || word == first)
	case l.commands.verbs.byWord[strings.ToLower(word)] == nil && s.Typed != "pick up":
		return false
	}
	return l.suits(p, v, parse.Head(args))
}

// suits reports whether a verb could well be given some words.
func (l *lives) suits(p *player, v *verb, args string) bool {
	words := parse.ReadNoun(parse.Split(args).First)
	name, _ := parse.FirstWord(args)
	_, isWay := atlas.ParseDirection(args)
	isOffered := v.offers != nil && slices.ContainsFunc(v.offers(p), func(offer string) bool { return parse.Fits(words.Words, parse.Whole, offer) != parse.None })
	isThing := v.group == handling && (len(words.Words) < 2 && !parse.IsSmall(parse.Phrase(args)) && args == strings.ToLower(args) || l.atlas.ThingNamed(words.Text) != "")
	return isWay || isOffered && !v.whole || words.IsAll() || isThing || v.name == "go" && l.moves.placesNamed(p, words.Text) != nil ||
		v.name == "tell" && l.byName[naming.Fold(name)] != nil || args == "around" || v.group == moving && l.barn.isMeant(args)
}
