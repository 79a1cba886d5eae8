package world

import (
	"cmp"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
)

// performMeant performs the verb that redirect finds.
func (c *commands) performMeant(p *player, v *verb, args string, s parse.Sentence) {
	v, args = c.redirect(p, v, args, s)
	c.perform(p, v, args)
}

// redirect finds the verb that is meant, where what follows it decides that.
func (c *commands) redirect(p *player, v *verb, args string, s parse.Sentence) (*verb, string) {
	if args = c.withName(p, v, args); args == "" {
		return v, args
	}
	if c.isManner(p, v, args) {
		return v, ""
	}
	var name string
	switch v.name {
	case "look", "search", "read", "open", "use", "get":
		if screen := c.screenAsked(p, args, s); screen != nil {
			return screen, ""
		}
		if s.Typed == "take" && !c.nouns.names(p, args, lyingKinds) {
			name, args = c.wayTaken(p, args)
		} else if strings.HasPrefix(s.Typed, "how much") && c.replies.asksPrice(p, args) {
			name = "wares"
		}
	case "follow", "help", "invite":
		name, args = c.goingWith(p, v, cmp.Or(c.soulHelped(p, s), args))
	case "find":
		if c.isSearch(p, args, s) {
			name, args = "search", ""
		}
	case "score":
		name = either(c.isThingsStanding(p, args, s), "look", "")
	case "again":
		name = either(s.Typed == "g", "get", "")
	case "quit":
		name = either(s.Typed == "exit", wayOutOf(p, args), "")
		if name == "" && len(parse.Words(args)) > 1 {
			name, args = "help", "quit" // "Quit messing about" was meant for someone else.
		}
	case "leave":
		name = c.leaving(p, args)
	default:
		name, args = c.redirectTalk(p, v, args, s)
	}
	return cmp.Or(c.verbs.byWord[name], v), args
}

// isThingsStanding tells "stat helm" from "stat Ann".
func (c *commands) isThingsStanding(p *player, typed string, s parse.Sentence) bool {
	return s.Typed != "score" && c.byName[naming.Fold(typed)] == nil && c.nouns.names(p, typed, anyKind&^beingKinds)
}

// goingWith returns the verb for going along with a soul or a path, or "" for anything else.
func (c *commands) goingWith(p *player, v *verb, typed string) (name, args string) {
	switch o, _ := c.nouns.quietly(p, typed); {
	case o.is(lostSoul) && c.topic(parse.Phrase(typed)) == nil && c.byName[naming.Fold(typed)] == nil:
		return "lead", o.name
	case v.name == "follow" && o.is(fixture|backdrop|beyond|door):
		return "enter", typed
	}
	return "", typed
}

// soulHelped returns the name in "help Jem get home", which is no question about "get", or "".
func (c *commands) soulHelped(p *player, s parse.Sentence) string {
	whom, rest := parse.FirstWord(s.Rest)
	return either(s.Typed == "help" && rest != "" && !parse.IsSmall(whom) && c.nouns.names(p, whom, lostSoul), whom, "")
}

// screenAsked returns the verb for "check my score", or nil. Gold that is looked at or taken is a thing.
func (c *commands) screenAsked(p *player, typed string, s parse.Sentence) *verb {
	screen := c.verbs.screen(typed)
	if screen == nil || c.nouns.names(p, typed, anyKind) || s.Typed != "check" && isOneOf(parse.Phrase(typed), "gold", "money", "coins") {
		return nil
	}
	return screen
}

// unnamedFinds are looked for by searching, as they are in no one place.
var unnamedFinds = []string{"clue", "trap", "secret", "anything", "something", "item", "thing", "loot", "secret door", "secret passage", "hidden door"}

func (c *commands) isSearch(p *player, typed string, s parse.Sentence) bool {
	return strings.HasSuffix(s.Typed, " for") && parse.Has(unnamedFinds, parse.Phrase(typed)) && !c.nouns.names(p, typed, anyKind)
}

// isManner reports whether what follows a gesture is no target: "sing a song", "sing along", "scream in terror".
func (c *commands) isManner(p *player, v *verb, typed string) bool {
	if !isSocial(v) || v.group != company {
		return false
	}
	o := parse.Split(typed)
	if o.Link != "" || o.First != "" && !startsWithArticle(typed) && !isOneOf(o.Lead, "in", "for") {
		return false
	}
	_, isHere := c.nouns.quietly(p, cmp.Or(o.First, typed))
	return !isHere && c.byName[naming.Fold(cmp.Or(o.First, typed))] == nil
}

// wayTaken returns the verb for "take the stairs" or "take the road south", or "" for what is no way.
func (c *commands) wayTaken(p *player, typed string) (verb, args string) {
	o, _ := c.nouns.quietly(p, typed)
	words := parse.Words(typed)
	if !isWay(o) && (o.exit == nil || !isOneOf(o.name, "ferry", "boat", "lift")) {
		return "", typed
	}
	for _, word := range words {
		if _, ok := atlas.ParseDirection(word); ok && len(word) > 1 {
			return "go", word
		}
	}
	return either(c.nouns.wayBy(p, o) != nil, "enter", ""), typed
}

// leaving returns the verb for "leave THING", if it is another.
func (c *commands) leaving(p *player, typed string) string {
	switch o, _ := c.nouns.quietly(p, parse.Split(typed).First); {
	case o.is(heldKinds):
		return "drop"
	case o.is(lostSoul):
		return "dismiss"
	case p.room.Adventure == nil, o.is(thisRoom) && o.name != p.room.Adventure.Title && isTitle(parse.Words(typed), p.room.Title):
		return "out"
	}
	return ""
}

// leave does not take "leave the mat" for the end of an adventure.
func (c *commands) leave(p *player, typed string) {
	noun, a := parse.ReadNoun(parse.Split(typed).First), p.room.Adventure
	if words := noun.Words; a == nil || len(words) == 0 && !noun.Pronoun ||
		parse.Fits(words, parse.Whole, p.room.Title, a.Title, a.Name, "adventure game quest story run place room here area now") != parse.None {
		c.adventures.leave(p, typed)
		return
	}
	c.balk(p, teach(msg.Plain, "You leave things as they are. `leave` on its own takes you out of this adventure."))
}

// withName puts a name in place of the "him" of "tell him", and after a bare "thanks".
func (c *commands) withName(p *player, v *verb, args string) string {
	if !strings.Contains(v.args, "NAME") || v.kind != talks && v.group != partying {
		return args
	}
	if first, _ := parse.FirstWord(args); isOneOf(v.name, "thank", "apologise") && isOneOf(first, "", "you", "about", "for") && !strings.Contains(args, " to ") {
		o, _ := c.nouns.addressee(p)
		return cmp.Or(o.name, either(isOneOf(first, "you"), args, ""))
	}
	afterTo, _ := cutWord(args, "to", "at", "with")
	word, rest := cutName(afterTo)
	if !isOneOf(word, "him", "her", "them") || c.byName[naming.Fold(word)] != nil {
		return args
	}
	if other := c.byName[naming.Fold(p.whom)]; other != nil {
		return strings.TrimSpace(other.Name + " " + rest)
	}
	if o, ok := c.nouns.hearer(p); ok {
		return strings.TrimSpace(o.name + " " + rest)
	}
	return args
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
		if isOneOf(word, "me") {
			return c.tellMe(p, parse.Head(rest))
		}
		if whom, words, ok := c.talk.cutCreature(p, args); ok && words != "" && p.inOwnWorld() && c.byName[naming.Fold(bareName(word))] == nil {
			return "ask", whom + " about " + parse.Head(words)
		}
	case "say":
		if isOneOf(args, "it aloud", "it out loud", "that aloud", "that out loud") && s.Typed == "say" {
			return "read", "it"
		}
		// A command may be typed with the quotes that the screen shows it in.
		if quoted := c.verbs.byWord[strings.ToLower(args)]; quoted != nil && quoted.kind == shows && quoted.name != "quit" && strings.ContainsAny(s.Typed, `"“‘`) {
			return quoted.name, ""
		}
	}
	return name, args
}

// tellMe returns the command for what follows "tell me".
func (c *commands) tellMe(p *player, what string) (name, args string) {
	if topic, ok := cutWord(what, "about"); ok {
		return "explain", topic
	}
	if o, ok := c.nouns.hearer(p); ok && o.is(creature) && !isOneOf(what, "more", "") {
		return "ask", o.name + " about " + what
	}
	return "talk", ""
}
