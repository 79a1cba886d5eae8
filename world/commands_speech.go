package world

import (
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/parse"
)

// converse takes words that are typed with no verb for talk, and reports whether it has.
// They reach other players only if they name one, as they may be a mistyped command.
func (c *commands) converse(p *player, typed string, v *verb, s parse.Sentence) bool {
	switch {
	case v != nil && (v.whole || s.Rest == "" && v.group != partying || len(typed) > limit.CommandBytes):
		return false
	case c.isSpeech(p, typed, v, s):
		return c.forward(p, "say", typed)
	case c.inBarn(p):
		return false
	}
	if c.isRequest(p, typed, v, s) {
		if o, _ := c.nouns.hearer(p); o.is(creature|lostSoul) && (o.name == p.whom || s.Verb == "help") {
			return c.turns.loosely(p, v, typed) || c.turns.creatures.respondAs(p, o, typed)
		}
	}
	return v == nil && !c.turns.knowsVerb(p, s.Verb) && c.passToHearer(p, typed, s)
}

// passToHearer passes words to the creature or soul that they call on, or that they answer.
func (c *commands) passToHearer(p *player, typed string, s parse.Sentence) bool {
	if name, words, isCall := strings.Cut(parse.Head(typed), ","); isCall && c.nouns.names(p, name, creature|lostSoul) {
		o, ok := c.nouns.quietly(p, name)
		return ok && c.turns.creatures.respondAs(p, o, strings.TrimSpace(words))
	}
	if name := c.greeted(p, typed); name != "" {
		return c.forward(p, "talk", name)
	}
	isReply := isOneOf(s.Verb, "yes", "no") || stockReplies[s.Verb] == nil && parse.IsRemark(typed) && !parse.GistOf(typed).IsQuestion
	if !isReply || c.turns.loosely(p, nil, typed) {
		return isReply
	}
	o, ok := c.nouns.addressee(p)
	// One who knows nothing of it leaves it to another who does.
	if q := c.newQuestion(p, typed); ok && !p.inOwnWorld() && !q.OfHearer && q.askOf(o, q.Words) == "" && q.ofLore() != "" {
		c.offerNearest(p, q.ofLore())
		return true
	}
	if !ok && (parse.GistOf(typed).OfHearer || strings.HasPrefix(parse.Phrase(typed), "dont ")) {
		o, ok = c.nouns.hearer(p)
	}
	return ok && c.turns.creatures.respondAs(p, o, typed)
}

// isRequest reports whether what looks like a command is a request or an offer to
// someone, as "can you make me a sword?" and "I will help you" are.
func (c *commands) isRequest(p *player, typed string, v *verb, s parse.Sentence) bool {
	first, rest := parse.FirstWord(typed)
	second, _ := parse.FirstWord(rest)
	isAsked := isOneOf(first, "can", "could") && isOneOf(second, "you")
	switch {
	case v == nil:
		return isAsked || s.Rest == "" && isOneOf(s.Typed, "next", "more", "go on")
	case v.name == "help":
		return s.Typed == "help" && parse.IsRemark(typed)
	case v.name == "join" || v.name == "decline":
		return len(p.invitedBy) == 0 && c.byName[naming.Fold(s.Rest)] == nil && !c.nouns.names(p, s.Rest, creature)
	}
	return isAsked && v.kind == acts && v.name != "ask" && v.name != "hint"
}

// isSpeech reports whether text is said to a player here, as "Bob, look out" and "are you ready Bob" are.
func (c *commands) isSpeech(p *player, text string, v *verb, s parse.Sentence) bool {
	if len(c.place(p.room).players) < 2 || v != nil && !isOneOf(v.name, "exits", "goal", "hp") {
		return false
	}
	words := strings.Fields(parse.Head(text))
	at := slices.IndexFunc(words, func(word string) bool { return c.namesNeighbour(p, bareName(word)) })
	if at < 0 || len(words) < 2 || strings.HasPrefix(words[0], "@") {
		return false
	}
	if v != nil || stockReplies[s.Verb] != nil && !isOneOf(s.Verb, "hello", "bye", "yes", "no") {
		return callsOn(words, at, s) && !isOneOf(s.Verb, "show", "throw", "sell")
	}
	return at == 0 && len(words) > 2 || c.nearest(s.Typed) == "" && (callsOn(words, at, s) || strings.HasSuffix(words[at], ",") || parse.GistOf(text).OfHearer)
}

func (c *commands) namesNeighbour(p *player, name string) bool {
	other := c.byName[naming.Fold(name)]
	return other != nil && other != p && other.room == p.room && !parse.IsSmall(strings.ToLower(name))
}

// callsOn reports whether the name among some words is set off by a comma, or stands
// last without being what the verb is done to.
func callsOn(words []string, at int, s parse.Sentence) bool {
	return strings.HasSuffix(words[max(at-1, 0)], ",") ||
		at == len(words)-1 && at > 1 && !parse.IsSmall(strings.ToLower(words[at-1])) && !strings.EqualFold(s.Rest, bareName(words[at]))
}

// greeted returns the thing in "statue, hello", or "".
func (c *commands) greeted(p *player, text string) string {
	name, words, isCall := strings.Cut(parse.Head(text), ",")
	words = strings.TrimSpace(words)
	return either(isCall && words != "" && parse.Parse(words).Verb == "hello" && c.nouns.names(p, name, fixture), name, "")
}

// addresses reports whether a line starts by calling on someone, as "Smith," and "@Ann" do.
func (c *commands) addresses(p *player, text string) bool {
	name, _, isCall := strings.Cut(parse.Head(text), ",")
	return strings.HasPrefix(text, "@") || c.greeted(p, text) != "" ||
		isCall && c.verbs.byWord[strings.ToLower(name)] == nil && (c.byName[naming.Fold(name)] != nil || c.nouns.names(p, name, creature|lostSoul))
}
