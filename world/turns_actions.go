package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/rules"
	"barnmud/world/spell"
)

// actionsWhere returns the actions that pass a test, and only one phrase of each. More
// than a few would be of no use to anyone.
func actionsWhere(room *atlas.Room, test func(*atlas.Command) bool) (found []*atlas.Command) {
	for _, c := range room.Actions[:min(len(room.Actions), limit.PhrasesCompared)] {
		if indexOfAction(found, c) < 0 && test(c) {
			if found = append(found, c); len(found) == limit.Named {
				break
			}
		}
	}
	return found
}

// preferring returns the actions that pass a test, or all of them if none does.
func preferring(actions []*atlas.Command, test func(*atlas.Command) bool) []*atlas.Command {
	if passed := slices.DeleteFunc(slices.Clone(actions), func(c *atlas.Command) bool { return !test(c) }); len(passed) > 0 {
		return passed
	}
	return actions
}

// isSameAction reports whether two commands are phrases for one action or topic.
func isSameAction(a, b *atlas.Command) bool { return slices.Equal(a.Rules, b.Rules) }

// indexOfAction returns where some commands first have a phrase for an action or topic, or -1.
func indexOfAction(commands []*atlas.Command, action *atlas.Command) int {
	return slices.IndexFunc(commands, func(other *atlas.Command) bool { return isSameAction(other, action) })
}

// actionsOn returns the room's actions on a thing that have one of some verbs or, with
// none given, any verb that does more than look.
func (t *turns) actionsOn(p *player, o object, verbs ...string) []*atlas.Command {
	if t.inBarn(p) {
		return nil
	}
	m := t.meaningOf(p, "", spell.Words(o.name))
	m.object, m.names = o, ownWords(p.room, o)
	return actionsWhere(p.room, func(c *atlas.Command) bool {
		own := c.Pattern
		isWanted := slices.Contains(verbs, own.Verb) || verbs == nil && !isOneOf(own.Verb, "look", "read", "listen", "smell")
		return isWanted && (m.is(own.First) || m.is(own.Second)) && t.isInSight(p, own)
	})
}

// isInSight reports whether all that a phrase names is there to see, so that offering it gives nothing away.
func (t *turns) isInSight(p *player, own parse.Pattern) bool {
	return own.Verb != "say" && !slices.ContainsFunc([][]string{own.First, own.Second}, func(words []string) bool {
		found, _ := t.nouns.best(p, words, anyKind, parse.Whole)
		return words != nil && found == nil && t.nouns.mention(p.room, words) == ""
	})
}

// doOneOf does an action, or asks which of several, and reports whether there was any.
func (t *turns) doOneOf(p *player, actions []*atlas.Command) bool {
	if i := slices.IndexFunc(actions, func(c *atlas.Command) bool { return slices.Contains(p.chosen, c.Typed) }); i >= 0 {
		actions = actions[i : i+1]
	}
	if len(actions) > 1 && comeToTheSame(p, actions) {
		actions = actions[:1]
	}
	switch len(actions) {
	case 0:
		return false
	case 1:
		switch typed, own := parse.Parse(p.command).Pattern(), actions[0].Pattern; {
		case len(p.chosen) > 0:
			t.do(p, actions[0])
		case mayLose(actions[0]) && (typed.Verb != own.Verb || len(typed.First) < len(own.First)):
			// A guess at what was meant must not cost the run.
			t.suggest(p, msg.Line{}, actions[0].Typed, "")
		case own.Verb != "say" && (typed.Verb == "use" && own.Verb != "use" || !isNamedIn(p.room, actions[0], p.command)):
			t.doGuessed(p, actions[0])
		default:
			t.do(p, actions[0])
		}
	default:
		var phrases []string
		for _, c := range actions {
			phrases = append(phrases, c.Typed)
		}
		t.askWhich(p, phrases)
	}
	return true
}

// doGuessed does an action that the player put quite differently, and says which.
func (t *turns) doGuessed(p *player, c *atlas.Command) {
	// A stranger's words are shown only as story.
	if !p.amongStrangers() {
		t.say(p, aside("("+c.Typed+")"))
	}
	t.do(p, c)
}

// comeToTheSame reports whether some actions would now all apply one rule, so that there is nothing to ask.
func comeToTheSame(p *player, actions []*atlas.Command) bool {
	first, _ := rules.Choose(actions[0].Rules, p.stateIn(p.room))
	return first != nil && !slices.ContainsFunc(actions[1:], func(c *atlas.Command) bool {
		rule, _ := rules.Choose(c.Rules, p.stateIn(p.room))
		return rule != first
	})
}

// wouldChange reports whether an action would now do more than say something.
func wouldChange(p *player, c *atlas.Command) bool {
	rule, _ := rules.Choose(c.Rules, p.stateIn(p.room))
	return rule != nil && (len(rule.Take)+len(rule.Give)+len(rule.Clear)+len(rule.Set) > 0 || rule.Move != nil || rule.End != nil)
}

func mayLose(c *atlas.Command) bool {
	return slices.ContainsFunc(c.Rules, func(rule *atlas.Rule) bool {
		return rule.End != nil && !rule.End.Won || rule.Move != nil && isVillains(rule.Move)
	})
}

// use does whatever a thing is for, so that no puzzle is a hunt for the right verb.
func (t *turns) use(p *player, typed string) {
	objects := parse.Split(typed)
	if objects.First == "" {
		t.askFor(p, text("Use what?"), "")
		return
	}
	tool, ok := t.nouns.one(p, objects.First, 0)
	target := tool
	if ok && objects.Second != "" {
		target, ok = t.nouns.one(p, objects.Second, 0)
	}
	if !ok {
		return
	}
	needsTool := func(c atlas.Condition) bool { return tool.item != nil && slices.Contains(c.Needs, tool.item.Fact) }
	takesTool := func(c *atlas.Command) bool {
		return slices.ContainsFunc(c.Rules, func(rule *atlas.Rule) bool { return needsTool(rule.Condition) })
	}
	actions, exit := t.actionsOn(p, target), t.nouns.wayBy(p, target)
	actions = preferring(preferring(actions, takesTool), func(c *atlas.Command) bool { return wouldChange(p, c) })
	if len(actions) > 0 && !wouldChange(p, actions[0]) {
		// With nothing to be gained, a door is for opening, and nothing is for counting.
		actions = preferring(actions, func(c *atlas.Command) bool { return c.Pattern.Verb != "count" })
		if exit != nil && isDoor(target) && objects.Second == "" {
			actions = nil
		}
	}
	if objects.Second == "" && len(actions) == 0 && tool.is(heldItem) {
		actions = actionsWhere(p.room, func(c *atlas.Command) bool { return takesTool(c) && t.isInSight(p, c.Pattern) })
		if i := slices.IndexFunc(t.exitsFor(p, p.room), func(exit *atlas.Exit) bool { return needsTool(exit.Condition) }); i >= 0 {
			exit = t.exitsFor(p, p.room)[i]
		}
	}
	switch {
	case t.doOneOf(p, actions):
	case exit != nil:
		t.moves.tryDoor(p, exit)
	case tool.is(lyingKinds):
		t.say(p, about(teach(msg.Plain, "You would have to `get {name}` first."), tool))
	case tool.is(lantern):
		t.things.showLantern(p)
	case tool.is(heldItem):
		t.say(p, about(teach(msg.Plain, "Nothing here calls for {it}. Keep hold, and the moment will come."), tool))
	default:
		t.say(p, joined(about(teach(msg.Plain, "You can think of no use for {it} here."), tool), t.replies.otherwise(p, tool)))
	}
}
