package world

import (
	"strings"
	"unicode"

	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/spell"
)

// commands finds the verb that a line means, and explains the verbs.
type commands struct {
	*kernel
	talk  *talk
	turns *turns
	verbs verbSet
}

// Line is one line from a player, already cleaned by msg.Clean. A session sends
// its next only when a prompt has answered this one.
type Line struct {
	Session SessionID
	Text    string
	// Early is true if it was typed before the latest question was shown.
	Early bool
}

func (in Line) apply(w *World) {
	p := w.answering(in.Session)
	if p == nil {
		return
	}
	if p.hasPanels() {
		w.say(p, msg.Taken{})
	}
	w.talk.noteActivity(p)
	typed := strings.TrimSpace(in.Text)
	switch stage := p.Pending.Stage; {
	case typed == "" && in.Early && (stage == record.StageRecall || stage == record.StageLastWords):
		// An Enter pressed out of impatience must not throw the answer away.
	case stage == record.StageRecall:
		w.barn.answerRecall(p, typed)
	case stage == record.StageLastWords:
		w.lives.answerLastWords(p, typed)
	case w.inBarn(p):
		w.barn.answer(p, typed)
	case typed != "":
		w.commands.obey(p, typed)
	}
}

// parse splits a line into its verb, or nil, and the rest.
func (set *verbSet) parse(typed string) (*verb, string) {
	if words, ok := strings.CutPrefix(typed, "'"); ok {
		return set.byWord["say"], strings.TrimSpace(words)
	}
	word, args := firstWord(typed)
	return set.byWord[strings.ToLower(word)], args
}

func firstWord(typed string) (word, rest string) {
	if end := strings.IndexFunc(typed, unicode.IsSpace); end >= 0 {
		return typed[:end], strings.TrimSpace(typed[end:])
	}
	return typed, ""
}

// IsTalk reports whether a line falls under the limit on talk.
func IsTalk(typed string) bool {
	v, _ := vocabulary.parse(strings.TrimSpace(typed))
	return v != nil && v.kind == talks
}

func (set *verbSet) nearest(word string) (string, bool) {
	if len(word) > 2 {
		if started := withPrefix(set.names, word); len(started) == 1 {
			return started[0], true
		}
	}
	return spell.Nearest(word, set.names)
}

// obey tries a builder's phrases first, as they may start with any verb.
func (c *commands) obey(p *player, typed string) {
	if c.turns.act(p, typed) {
		return
	}
	v, args := c.verbs.parse(typed)
	if v == nil {
		c.unknownCommand(p, typed)
		return
	}
	c.perform(p, v, args)
}

func (c *commands) perform(p *player, v *verb, args string) {
	if v.kind != talks || v.evenMuted || !c.talk.muted(p) {
		v.run(p, args)
	}
}

func (c *commands) unknownCommand(p *player, typed string) {
	if knowsVerb(p.room, typed) {
		c.say(p, text("Nothing happens."))
		return
	}
	if parseAnswer(typed) != noAnswer && c.atlas.Barn != nil {
		c.say(p, teach(msg.Plain, notAtBarn))
		return
	}
	word, _ := firstWord(typed)
	unknown := plain(`I don't know "` + excerpt(word) + `". `)
	quote := plain("'")
	if nearest, ok := c.verbs.nearest(word); ok {
		c.say(p, line(unknown, plain("Did you mean "), quote, command(nearest), quote, plain("?")))
		return
	}
	c.say(p, line(unknown, plain("Try "), quote, command("help"), quote, plain(".")))
}
