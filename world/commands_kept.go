package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/naming"
	"barnmud/world/parse"
)

// amongStrangers reports whether p is in an adventure that a player wrote.
func (p *player) amongStrangers() bool { return isStrangers(p.room) }

func isStrangers(room *atlas.Room) bool {
	return room != nil && room.Adventure != nil && room.Adventure.ByPlayer
}

// isOwn reports whether a command is p's to give, whatever the adventure's author has
// named or asked. Elsewhere the builder is the host, and is trusted.
func (c *commands) isOwn(p *player, typed string) bool {
	if !p.amongStrangers() {
		return false
	}
	v, _, _ := c.verbs.parse(typed)
	return isAloud(v) || parse.KeptVerb(typed) != ""
}

// obeyOwn runs such a command before any of the author's words are tried, and reports
// whether it was one.
func (c *commands) obeyOwn(p *player, typed string) bool {
	if !p.amongStrangers() {
		return false
	}
	v, args, s := c.verbs.parse(typed)
	switch word, _ := parse.FirstWord(typed); {
	case isTooLong(typed, v):
		return false
	case strings.HasPrefix(word, "@") && c.byName[naming.Fold(bareName(word))] != nil:
		return c.forward(p, "tell", typed)
	case isAloud(v):
		c.speakThenAct(p, v, args, s, c.turns.actionsSpoken(p, v, typed))
	case parse.KeptVerb(typed) == "":
		return c.greetThenAct(p, typed, v, s)
	case v == nil:
		c.unknown(p, typed, s)
	// The author's names decide where these would be redirected.
	case isOneOf(v.name, "leave", "help", "chat", "tell"):
		c.perform(p, v, c.withName(p, v, args))
	default:
		c.performMeant(p, v, args, s)
	}
	return true
}

// greetThenAct is for an action's phrase that is also talk with no verb, as "hello" is.
func (c *commands) greetThenAct(p *player, typed string, v *verb, s parse.Sentence) bool {
	action := actionPhrased(p.room, typed)
	if action == nil || len(c.place(p.room).players) < 2 || s.Verb != "hello" && !c.isSpeech(p, typed, v, s) {
		return false
	}
	c.speakThenAct(p, c.verbs.byWord["say"], typed, s, []*atlas.Command{action})
	return true
}

// speakThenAct has speech or a gesture reach those present, and only then set off one of some actions.
func (c *commands) speakThenAct(p *player, v *verb, args string, s parse.Sentence, actions []*atlas.Command) {
	switch {
	case len(actions) == 0:
		c.performMeant(p, v, args, s)
		return
	case !isSocial(v):
		// The action is the room's answer, so no creature or riddler gives another.
		aloud := *v
		aloud.run = c.talk.sayToPlayers
		c.perform(p, &aloud, args)
	case c.talk.hasTarget(p, args):
		c.perform(p, v, c.withName(p, v, args))
	}
	if p.isPostponed() {
		return
	}
	if actions[0] == actionPhrased(p.room, p.command) {
		c.turns.do(p, actions[0])
	} else {
		c.turns.doOneOf(p, actions)
	}
}

// isLink reports whether a command is a verb and one of the author's names, as links are.
// No "and" or comma in that name starts a second command.
func (c *commands) isLink(p *player, typed string) bool {
	if !p.amongStrangers() || !strings.ContainsAny(typed, ",.!") && !strings.Contains(strings.ToLower(typed), " and ") {
		return false
	}
	verb, named := parse.FirstWord(typed)
	named, _ = cutWord(named, "to")
	if strings.ContainsAny(verb, ";,.!") || parse.HidesCommand(typed) {
		return false
	}
	is, phrase, a := func(name string) bool { return strings.EqualFold(name, named) }, parse.Phrase(typed), p.room.Adventure
	return slices.ContainsFunc(a.Rooms, func(room *atlas.Room) bool { return is(room.Title) }) ||
		slices.ContainsFunc(a.Items, func(item *atlas.Item) bool { return is(item.Name) }) ||
		slices.ContainsFunc(p.room.Things, func(t atlas.Thing) bool { return slices.ContainsFunc(t.Names, is) }) ||
		slices.ContainsFunc(p.room.Exits, func(exit *atlas.Exit) bool { return is(exit.Door) || is(exit.Way.String()+" "+exit.Door) }) ||
		a.Villain != nil && is(a.Villain.Name) || is(a.Title) ||
		slices.ContainsFunc(p.room.Creatures, func(c *atlas.Creature) bool { return is(c.Name) || topicPhrased(c, phrase) != nil })
}
