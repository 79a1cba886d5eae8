package world

import (
	"strings"
	"unicode"

	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/spell"
)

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
	typed := strings.TrimSpace(in.Text)
	switch stage := p.Pending.Stage; {
	case typed == "" && in.Early && (stage == record.StageRecall || stage == record.StageLastWords):
		// An Enter pressed out of impatience must not throw the answer away.
	case stage == record.StageRecall:
		w.answerRecall(p, typed)
	case stage == record.StageLastWords:
		w.answerLastWords(p, typed)
	case p.room == w.atlas.Barn:
		w.answerBarn(p, typed)
	case typed != "":
		w.obey(p, typed)
	}
}

// answering returns the session's player, who is now owed a prompt, or nil if
// the session has none or has spoken out of turn.
func (w *World) answering(session SessionID) *player {
	p := w.bySession[session]
	if p == nil || p.owedPrompt {
		return nil
	}
	p.owedPrompt = true
	w.touch(p)
	// Others are about to hear of p, under a name that may be new.
	w.reveal(p.namedIn)
	w.catchUpWithReload(p)
	return p
}

func (w *World) obey(p *player, typed string) {
	v, args := parseCommand(typed)
	if v == nil {
		w.unknownCommand(p, typed)
		return
	}
	w.perform(p, v, args)
}

func (w *World) perform(p *player, v *verb, args string) {
	if v.kind != talks || v.evenMuted || !w.muted(p) {
		v.run(w, p, args)
	}
}

// muted reports whether p may not talk, and if so tells p.
func (w *World) muted(p *player) bool {
	muted := p.Muted.InForce(w.now)
	if muted {
		w.say(p, text("You are muted"+p.Muted.Term()+", so nobody hears you."))
	}
	return muted
}

// parseCommand splits a line into its verb, or nil, and the rest.
func parseCommand(typed string) (*verb, string) {
	if words, ok := strings.CutPrefix(typed, "'"); ok {
		return verbNamed("say"), strings.TrimSpace(words)
	}
	word, args := firstWord(typed)
	return verbNamed(strings.ToLower(word)), args
}

func firstWord(typed string) (word, rest string) {
	if end := strings.IndexFunc(typed, unicode.IsSpace); end >= 0 {
		return typed[:end], strings.TrimSpace(typed[end:])
	}
	return typed, ""
}

// IsTalk reports whether a line falls under the limit on talk.
func IsTalk(typed string) bool {
	v, _ := parseCommand(strings.TrimSpace(typed))
	return v != nil && v.kind == talks
}

func (w *World) unknownCommand(p *player, typed string) {
	if parseAnswer(typed) != noAnswer {
		w.say(p, teach(msg.Plain, "That is an answer for the barn, and you are not there. Try `travel barn`."))
		return
	}
	word, _ := firstWord(typed)
	unknown := plain(`I don't know "` + excerpt(word) + `". `)
	quote := plain("'")
	if nearest, ok := nearestVerb(word); ok {
		w.say(p, line(unknown, plain("Did you mean "), quote, command(nearest), quote, plain("?")))
		return
	}
	w.say(p, line(unknown, plain("Try "), quote, command("help"), quote, plain(".")))
}

func nearestVerb(word string) (string, bool) {
	if len(word) > 2 {
		if started := withPrefix(verbNames, word); len(started) == 1 {
			return started[0], true
		}
	}
	return spell.Nearest(word, verbNames)
}
