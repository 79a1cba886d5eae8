package world

import (
	"strings"

	"barnmud/world/parse"
)

// withPlainVerb makes "go fishing", "kneel to read it" and "keep climbing" start with their verbs.
func (c *commands) withPlainVerb(p *player, typed string, v *verb, args string, s parse.Sentence) string {
	word, rest := parse.FirstWord(strings.TrimPrefix(args, "on "))
	switch deed := c.deedIn(p, s); {
	case v != nil && v.name == "go" && args != "" && c.isPurpose(p, args):
		word, rest = parse.FirstWord(args)
	case v == nil && stockReplies[s.Verb] != nil && s.Verb != "listen" && strings.HasPrefix(args, "to ") && c.isPurpose(p, args[len("to "):]):
		word, rest = parse.FirstWord(args[len("to "):])
	case deed != "":
		return deed
	case v != nil && v.name == "set" && c.nouns.names(p, parse.Split(args).First, fixture) && !c.turns.knowsVerb(p, s.Verb):
		word, rest = "turn", args
	case isOneOf(s.Typed, "keep", "continue", "start", "try", "im", "am") && c.stem(word) != word && !c.nouns.names(p, args, anyKind):
	case v == nil && c.isInflected(p, typed, s):
		word, rest = s.Typed, args
	default:
		return typed
	}
	return strings.TrimSpace(c.stem(word) + " " + rest)
}

// isInflected reports whether a command starts with a verb's other form, which means nothing as it stands.
func (c *commands) isInflected(p *player, typed string, s parse.Sentence) bool {
	return stockReplies[s.Verb] == nil && c.stem(s.Typed) != s.Typed && !c.turns.knowsVerb(p, s.Verb) && !c.nouns.names(p, typed, anyKind)
}

// deedIn returns the command in "go for a swim", "give Ann a hug" or "set it on fire", or "".
func (c *commands) deedIn(p *player, s parse.Sentence) string {
	if thing, isBurnt := strings.CutSuffix(s.Rest, " on fire"); isBurnt && s.Typed == "set" {
		return "burn " + thing
	}
	before, after, ok := strings.Cut(" "+s.Rest, " a ")
	if ok && s.Typed == "buy" && c.nouns.names(p, before, beingKinds) {
		return "buy " + after
	}
	if !ok || !isOneOf(s.Typed, "go", "have", "take", "do", "give") || c.nouns.names(p, after, anyKind) {
		return ""
	}
	if s.Typed == "give" {
		words := strings.Fields(after)
		last := words[len(words)-1]
		if whole := parse.Parse(after); whole.Rest == "" {
			last = whole.Verb
		}
		if v := c.verbs.byWord[strings.ToLower(last)]; v != nil && v.unlisted && v.kind == talks ||
			isOneOf(parse.Parse(last).Verb, "attack", "push", "pull", "touch", "rub", "shake", "knock", "turn", "smell", "taste", "call", "ring", "swing") {
			return last + before
		}
		return ""
	}
	if v, _, verb := c.verbs.parse(after); isOneOf(strings.TrimSpace(before), "", "for") && (v != nil && !v.whole || stockReplies[verb.Verb] != nil) {
		return after
	}
	return ""
}

// isPurpose reports whether what follows "go" is a verb, and not a way.
func (c *commands) isPurpose(p *player, typed string) bool {
	word, _ := parse.FirstWord(typed)
	v, _, s := c.verbs.parse(c.stem(word))
	return (v != nil && v.group != moving && !v.whole || v == nil && stockReplies[s.Verb] != nil && s.Verb != "forward") &&
		!parse.IsSmall(word) && !c.nouns.names(p, typed, anyKind) && c.moves.placesNamed(p, typed) == nil
}

// stem returns the verb of a word such as "fishing" or "swimming", or else the word.
func (c *commands) stem(word string) string {
	if stem, ok := strings.CutSuffix(strings.ToLower(word), "ing"); ok && len(stem) > 2 {
		for _, verb := range []string{stem, stem + "e", stem[:len(stem)-1]} {
			if v, _, s := c.verbs.parse(verb); v != nil || stockReplies[s.Verb] != nil {
				return verb
			}
		}
	}
	return word
}
