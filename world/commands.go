package world

import (
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
)

// commands finds the verb that a line means, and explains the verbs.
type commands struct {
	*kernel
	adventures *adventures
	barn       *barn
	builders   *builders
	errands    *errands
	lives      *lives
	moves      *moves
	nouns      *nouns
	replies    *replies
	talk       *talk
	turns      *turns
	verbs      verbSet
}

// Line is one line from a player, already cleaned by msg.Clean. A session sends
// its next only when a prompt has answered this one.
type Line struct {
	Session SessionID
	Text    string
	// Early is true if it was typed before the latest question was shown.
	Early bool
	// More answers a prompt that has More set, and has no text.
	More bool
}

func (in Line) apply(w *World) {
	p := w.answering(in.Session)
	if p == nil {
		return
	}
	if in.More {
		w.commands.goOn(p)
		return
	}
	if p.hasPanels() {
		w.say(p, msg.Taken{})
	}
	w.talk.noteActivity(p)
	typed := strings.TrimSpace(in.Text)
	p.queue, p.chosen, p.budget, p.talkPaid = nil, nil, limit.CommandsPerLine, IsTalk(typed)
	if p.Moderator && w.moderate(p, typed) {
		return
	}
	// An Enter pressed out of impatience must not throw the answer away.
	if typed != "" || !in.Early || !p.takesAnyText() {
		w.commands.runFirst(p, queued{typed, asTyped})
	}
}

// takesAnyText reports whether p's next line is an answer, whatever it says.
func (p *player) takesAnyText() bool {
	return p.Pending.Stage == record.StageRecall || p.Pending.Stage == record.StageLastWords
}

// runFirst runs the first command of some text, and queues the rest.
func (c *commands) runFirst(p *player, next queued) {
	p.command, p.balked = next.text, false
	if p.takesAnyText() {
		p.last = ""
	}
	switch {
	case p.Pending.Stage == record.StageRecall:
		c.barn.answerRecall(p, next.text)
	case p.Pending.Stage == record.StageLastWords:
		c.lives.answerLastWords(p, next.text)
	case next.origin == postponed:
		c.obey(p, next.text)
	default:
		p.command = c.firstCommand(p, next)
		c.obey(p, p.command)
	}
	if p.isPostponed() {
		return
	}
	if p.chosen = nil; p.balked {
		c.dropRest(p)
	}
}

// obey runs one command, which may be empty.
func (c *commands) obey(p *player, typed string) {
	switch {
	case c.inBarn(p):
		c.barn.answer(p, typed)
	case typed != "":
		c.interpret(p, typed)
	}
}

// interpret tries a builder's phrases before all but a player's own commands, as they may start with any verb.
func (c *commands) interpret(p *player, typed string) {
	if c.obeyOwn(p, typed) || c.errands.attempt(p, typed) {
		return
	}
	// No builder may give these another meaning, and they are a good part of all that is typed.
	if isOneOf(typed, "look", "l", "inventory", "i") {
		c.forward(p, strings.ToLower(typed), "")
		return
	}
	if move := c.turns.literally(p, typed); move != nil {
		move()
		return
	}
	v, args, s := c.verbs.parse(typed)
	if plain := c.withPlainVerb(p, typed, v, args, s); plain != typed {
		typed = plain
		v, args, s = c.verbs.parse(typed)
	}
	if !c.converse(p, typed, v, s) && !c.answerQuestion(p, typed, v, args, s) {
		c.execute(p, typed, v, args, s)
	}
}

// execute runs a command whose verb is v, or is none of the game's own if that is nil.
func (c *commands) execute(p *player, typed string, v *verb, args string, s parse.Sentence) {
	if isTooLong(typed, v) {
		c.balk(p, teach(msg.Plain, "That is more than the game can follow. Commands are short, and `help` lists them."))
		return
	}
	if s.Verb != "" && args == "" && c.verbs.byWord[s.Typed] == nil && c.nouns.names(p, typed, anyKind) && !c.turns.knowsVerb(p, s.Typed) {
		// A thing's name alone may also be some verb's synonym.
		c.takeAs(p, "look "+parse.Phrase(typed))
		return
	}
	if c.turns.loosely(p, v, typed) || c.turns.things.handlePrize(p, s) || c.errands.handleKeepsake(p, s) {
		return
	}
	// A verb that this world lacks may still stand for one that it has.
	if lacked := vocabulary.byWord[s.Verb]; v == nil && lacked != nil {
		if other, rest := c.redirect(p, lacked, s.Rest, s); other != lacked {
			c.perform(p, other, rest)
			return
		}
	}
	switch {
	case v != nil && c.inOrdinarySense(p, v, args, s):
	case v != nil:
		c.performMeant(p, v, args, s)
	case !c.replies.answer(p, s):
		c.unknown(p, typed, s)
	}
}

func (c *commands) perform(p *player, v *verb, args string) {
	switch {
	case v.kind == acts && c.inBarn(p):
		c.barn.refuse(p, v, args)
	case v.kind != talks:
		v.run(p, args)
	case !p.talkPaid:
		c.postpone(p)
	case v.evenMuted || !c.talk.muted(p):
		p.talkPaid = false
		v.run(p, args)
	}
}

// isTooLong reports whether a command is longer than any but talk need be. Its verb may be nil.
func isTooLong(typed string, v *verb) bool {
	return len(typed) > limit.CommandBytes && (v == nil || !v.whole)
}
