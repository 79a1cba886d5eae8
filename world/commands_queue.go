package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
)

// typingState is what is kept of the lines that a player has typed.
type typingState struct {
	// queue is what is left of the line, and budget how many more commands it may run.
	queue  []queued
	budget int
	// command is the one that is being run, and last the one that "again" repeats.
	command, last string
	// talkPaid is true if the session has counted this command as talk, and talkDue if
	// it is asked to count the next.
	talkPaid, talkDue bool
	// balked is true once the command has failed in a way that spoils those after it.
	balked bool
	// query is what the parser has just asked. Chosen are the names that answer it.
	query  *query
	chosen []string
	// it names what "it" and "them" stand for.
	it []string
	// whom names the last one who was spoken to or of.
	whom string
}

// commandHas reports whether the command that is being run has one of some words.
func (p *player) commandHas(words ...string) bool {
	return slices.ContainsFunc(parse.Words(parse.Head(p.command)), func(word string) bool { return slices.Contains(words, word) })
}

// queued is one or more commands that wait their turn.
type queued struct {
	text   string
	origin origin
}

// origin is where queued text came from. What it may still become depends on that,
// so that no alias or repeat can call itself.
type origin uint8

const (
	asTyped origin = iota
	repeated
	aliased
	// postponed is one command that waits for the limit on talk.
	postponed
)

func (p *player) push(text string, from origin) {
	if text != "" {
		p.queue = slices.Insert(p.queue, 0, queued{text, from})
	}
}

func (p *player) pop() queued {
	next := p.queue[0]
	p.queue = p.queue[1:]
	return next
}

// balk refuses p's command, and with it the rest of the line.
func (k *kernel) balk(p *player, why msg.Message) {
	k.say(p, why)
	p.balked = true
}

func (c *commands) dropRest(p *player) {
	if len(p.queue) > 0 {
		c.say(p, aside("The rest of the line is left undone."))
		p.queue = nil
	}
}

// postpone puts the command back, until the session has counted it as talk.
func (c *commands) postpone(p *player) { p.push(p.command, postponed) }

// isPostponed reports whether the command that was begun has yet to run.
func (p *player) isPostponed() bool { return len(p.queue) > 0 && p.queue[0].origin == postponed }

// offerMore marks a prompt if the line has more commands. None of them may be taken
// for the answer to a question.
func (c *commands) offerMore(p *player, prompt *msg.Prompt) {
	if p.takesAnyText() && !p.isPostponed() {
		c.dropRest(p)
	}
	if prompt.More = len(p.queue) > 0; prompt.More {
		prompt.Talk = p.isPostponed() || IsTalk(p.queue[0].text)
	}
	p.talkDue = prompt.Talk
}

// goOn runs the line's next command.
func (c *commands) goOn(p *player) {
	if len(p.queue) == 0 || p.takesAnyText() && !p.isPostponed() {
		return
	}
	if !p.isPostponed() {
		c.say(p, blank)
	}
	p.talkPaid = p.talkDue
	c.runFirst(p, p.pop())
}

// firstCommand returns the first single command that some text comes to, or "", and
// queues the rest.
func (c *commands) firstCommand(p *player, next queued) string {
	for ; ; next = p.pop() {
		if p.budget--; p.budget < 0 {
			c.say(p, text("One line may run "+strconv.Itoa(limit.CommandsPerLine)+" commands. The rest is left undone."))
			p.queue = nil
			return ""
		}
		command, isFinal := c.unfold(p, next)
		if isFinal || len(p.queue) == 0 {
			return command
		}
	}
}

// unfold takes one step towards a single command. If it has only queued others, it
// returns false.
func (c *commands) unfold(p *player, next queued) (command string, isFinal bool) {
	if c.isPlainWord(p, next.text) {
		if next.origin == asTyped {
			p.last = next.text
		}
		return next.text, true
	}
	command = c.builders.prefixed(p, c.withoutRemark(p, asPose(next.text)))
	isWhole := c.isWhole(p, command)
	if !isWhole {
		var rest string
		command, rest = parse.Cut(command, func(text string) bool { return c.isCommand(p, text) })
		if p.push(rest, next.origin); command == "" {
			return "", false
		}
		isWhole = rest != "" && c.isWhole(p, command)
	}
	if p.query != nil && c.isOwn(p, command) {
		p.query = nil
	}
	if completed, ok := c.answerQuery(p, command); ok {
		p.last = completed
		return completed, true
	}
	command = c.corrected(p, command)
	once, times, more := command, 1, ""
	if !isWhole {
		if once, times, more = parse.Repeats(command); once != command && !c.isCommand(p, once) {
			once, times, more = command, 1, ""
		}
	}
	isAgain := !isWhole && c.isAgain(p, once)
	if next.origin == asTyped && !isAgain {
		p.last = command
	}
	derived := max(next.origin, repeated)
	p.push(more, derived)
	for range min(times, limit.CommandsPerLine+1) - 1 {
		p.push(once, derived)
	}
	switch expansion := p.expand(once); {
	case isAgain && p.last != "":
		p.push(p.last, derived)
	case expansion != "" && next.origin != aliased && (c.turns.literally(p, once) == nil || c.isOwn(p, expansion)):
		p.push(expansion, aliased)
	default:
		return once, true
	}
	return "", false
}

// isPlainWord reports whether text is a verb alone, with nothing to unfold. Most commands are.
func (c *commands) isPlainWord(p *player, text string) bool {
	v := c.verbs.byWord[text]
	return v != nil && v.name != "again" && p.query == nil && len(p.Aliases) == 0 && !p.amongStrangers()
}

// asPose rewrites ";'s boots are muddy", which is how a MUSH joins a deed to a name.
func asPose(text string) string {
	if strings.HasPrefix(text, ";'s ") || strings.HasPrefix(text, ";’s ") {
		return ":" + text[1:]
	}
	return text
}

// isWhole reports whether text is one command whatever is in it: talk, or a builder's words.
func (c *commands) isWhole(p *player, text string) bool {
	if !strings.ContainsAny(text, " ;,0123456789") {
		return false
	}
	if word, _ := parse.FirstWord(text); !strings.HasSuffix(word, ";") {
		// A greeting becomes speech where there is anyone to hear it.
		if v, _, s := c.verbs.parse(cmp.Or(p.expand(text), text)); v != nil && v.whole || s.Verb == "hello" || c.addresses(p, text) || c.isSpeech(p, text, v, s) {
			return true
		}
	}
	return c.turns.literally(p, text) != nil || c.isLink(p, text)
}

// withoutRemark drops the "Sorry," or "That is odd." that stands before a command or a question.
func (c *commands) withoutRemark(p *player, text string) string {
	remark, rest, isInterjection := parse.CutRemark(text)
	if rest == "" || p.query != nil && p.query.isSuggestion && parse.Parse(remark).Verb == "yes" {
		return text
	}
	v, _, s := c.verbs.parse(remark)
	if (isInterjection || v == nil && stockReplies[s.Verb] == nil && !c.turns.knowsVerb(p, s.Verb) && parse.IsRemark(remark)) &&
		(c.isCommand(p, rest) || parse.GistOf(rest).IsQuestion) && !c.isSpeech(p, text, nil, parse.Sentence{}) && c.turns.literally(p, text) == nil {
		return rest
	}
	return text
}

// corrected makes "I meant the helm" into the last command, with that in place of its noun.
func (c *commands) corrected(p *player, command string) string {
	meant := parse.Correction(command)
	if meant == "" || c.turns.literally(p, command) != nil {
		return command
	}
	if v, _, s := c.verbs.parse(p.last); s.Rest != "" && (v == nil || !v.whole) && !c.isCommand(p, meant) {
		return s.Typed + " " + meant
	}
	return meant
}

// isCommand reports whether text starts with a verb, and not with a thing's name that is also one.
func (c *commands) isCommand(p *player, text string) bool {
	word, _ := parse.FirstWord(text)
	word, _, _ = strings.Cut(parse.Head(word), ";")
	v, _, s := c.verbs.parse(word)
	if v == nil && strings.Contains(text, " ") {
		v, _, s = c.verbs.parse(text)
	}
	once, times, _ := parse.Repeats(word)
	return times > 1 && c.verbs.byWord[strings.ToLower(once)] != nil || c.isOwn(p, text) ||
		(v != nil || stockReplies[s.Verb] != nil || p.expand(word) != "" || c.turns.knowsVerb(p, s.Verb)) && !c.nouns.names(p, word, lyingKinds|heldKinds)
}

func (c *commands) isAgain(p *player, command string) bool {
	v, args, _ := c.verbs.parse(command)
	return v != nil && v.name == "again" && args == "" && c.turns.literally(p, command) == nil && (!c.inBarn(p) || c.barn.doorAnswer(p, command) != answerAgain)
}

// again is reached only if there is nothing to repeat, as unfold does the repeating.
func (c *commands) again(p *player, _ string) {
	c.say(p, teach(msg.Plain, "`again` on its own repeats your last command, once you have typed one."))
}
