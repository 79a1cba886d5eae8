package world

import (
	"cmp"
	"strings"

	"barnmud/world/naming"
	"barnmud/world/parse"
)

// redirect finds the verb that is meant, where what follows it decides that.
func (c *commands) redirect(p *player, v *verb, args string, s parse.Sentence) (*verb, string) {
	if args == "" {
		return v, args
	}
	var name string
	switch v.name {
	case "look", "search", "read", "open", "use", "get":
		if screen := c.verbs.screen(args); screen != nil && !c.nouns.names(p, args, anyKind) {
			return screen, ""
		}
		if s.Typed == "take" && !c.nouns.names(p, args, lyingKinds) && c.namesWay(p, args) {
			name = "enter"
		}
	case "follow":
		if o, _ := c.nouns.quietly(p, args); o.is(fixture | backdrop | beyond | door) {
			name = "enter"
		}
	case "again":
		name = either(s.Typed == "g", "get", "")
	case "quit":
		name = either(s.Typed == "exit", wayOutOf(p, args), "")
		if name == "" && len(parse.Words(args)) > 1 {
			name, args = "help", "quit" // "Quit messing about" was meant for someone else.
		}
	case "leave":
		name = either(c.nouns.names(p, args, heldKinds), "drop", either(p.room.Adventure == nil, "out", ""))
	default:
		name, args = c.redirectTalk(p, v, args, s)
	}
	return cmp.Or(c.verbs.byWord[name], v), args
}

func (c *commands) namesWay(p *player, typed string) bool {
	o, _ := c.nouns.quietly(p, typed)
	return isWay(o) && c.nouns.wayBy(p, o) != nil
}

// wayOutOf returns the verb that leaves a place that p names.
func wayOutOf(p *player, place string) string {
	return either(p.inOwnWorld() || p.room.Adventure != nil && isTitle(parse.Words(place), p.room.Adventure.Title), "leave", "out")
}

// redirectTalk catches what only looks like talk. The name is empty if it is talk.
func (c *commands) redirectTalk(p *player, v *verb, args string, s parse.Sentence) (name, rest string) {
	word, rest := parse.FirstWord(args)
	switch v.name {
	case "party":
		name = either(s.Typed == "group" && c.byName[naming.Fold(args)] != nil, "invite", "")
	case "chat":
		name = either(isOneOf(word, "to", "with") && c.nouns.names(p, rest, creature|fixture), "talk", "")
	case "tell":
		if topic, ok := cutWord(rest, "about"); ok && isOneOf(word, "me") {
			return "explain", parse.Head(topic)
		} else if isOneOf(word, "me") {
			return "talk", ""
		}
		if whom, words, ok := c.talk.cutCreature(p, args); ok && words != "" && p.inOwnWorld() && c.byName[naming.Fold(bareName(word))] == nil {
			return "ask", whom + " about " + parse.Head(words)
		}
	case "say":
		// A command may be typed with the quotes that the screen shows it in.
		if quoted := c.verbs.byWord[strings.ToLower(args)]; quoted != nil && quoted.kind == shows && quoted.name != "quit" && strings.ContainsAny(s.Typed, `"“‘`) {
			return quoted.name, ""
		}
	}
	return name, args
}

// isErrand reports whether what follows "go" is a verb, and not a way.
func (c *commands) isErrand(p *player, typed string) bool {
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
