package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
)

// query is a question that the parser has put. The next command may answer it, or be
// anything else.
type query struct {
	// command is run once it is answered.
	command string
	// choices are the names that a noun could mean, and chosen the answers to earlier
	// questions about the same command.
	choices, chosen []string
	// isSuggestion is true if the answer is "yes". With neither, it is a missing noun.
	isSuggestion bool
}

// askWhich has p choose between names, each of which a noun could mean.
func (k *kernel) askWhich(p *player, names []string) {
	shown := names[:min(len(names), limit.Named)]
	if more := len(names) - len(shown); more > 0 {
		shown = append(slices.Clone(shown), counted(more, "other", "others"))
	}
	k.balk(p, text("Which do you mean: "+series(shown, "or")+"?"))
	p.query = &query{command: p.command, choices: names, chosen: p.chosen}
}

// askFor has p finish a command that lacks its last noun. Link goes before the answer.
func (k *kernel) askFor(p *player, question msg.Line, link string) {
	k.balk(p, question)
	p.query = &query{command: strings.TrimRight(p.command, ".!? ") + link}
}

// suggest offers a command in place of one with a slip, to be run with its rest on a "yes".
func (k *kernel) suggest(p *player, refusal msg.Line, command, rest string) {
	k.balk(p, joined(refusal, named(teach(msg.Plain, "Did you mean `{name}`?"), command)))
	p.query = &query{command: strings.TrimSpace(command + " " + rest), isSuggestion: true}
}

// answerQuery returns the command that typed completes, if it answers the open query.
func (c *commands) answerQuery(p *player, typed string) (string, bool) {
	q := p.query
	if p.query = nil; q == nil {
		return "", false
	}
	v, _, s := c.verbs.parse(typed)
	switch {
	case q.isSuggestion:
		return q.command, s.Verb == "yes"
	case c.turns.literally(p, typed) != nil:
		return "", false
	case q.choices == nil:
		_, named := c.nouns.quietly(p, typed)
		isVerb := c.verbs.byWord[s.Typed] != nil || v != nil && s.Rest != ""
		return q.command + " " + typed, !isVerb && (named || parse.ReadNoun(typed).IsAll() || c.nouns.names(p, typed, anyKind) || c.moves.destination(typed) != nil)
	}
	chosen := q.choose(typed, v != nil)
	if len(chosen) > 1 && parse.ReadNoun(typed).Count != parse.All {
		p.command, p.chosen = q.command, q.chosen
		c.askWhich(p, chosen)
		return "", true
	}
	if len(chosen) > 0 {
		p.chosen = slices.Concat(q.chosen, chosen)
	}
	return q.command, len(chosen) > 0
}

// choose returns the choices that an answer fits best. If it is also a command, only whole words count.
func (q *query) choose(typed string, isCommand bool) (chosen []string) {
	noun := parse.ReadNoun(typed)
	if nth, err := strconv.Atoi(typed); err == nil {
		noun.Nth = nth
	}
	switch {
	case noun.Nth > 0 && noun.Nth <= len(q.choices):
		return q.choices[noun.Nth-1 : noun.Nth]
	case noun.Count == parse.All && len(noun.Words) == 0:
		return q.choices
	}
	best := parse.Slip
	if isCommand {
		best = parse.Whole
	}
	for _, name := range q.choices {
		if fit := parse.Fits(noun.Words, best, name); fit > best {
			chosen, best = []string{name}, fit
		} else if fit == best {
			chosen = append(chosen, name)
		}
	}
	return chosen
}
