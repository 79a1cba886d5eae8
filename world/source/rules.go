package source

import (
	"fmt"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// outcomes are what the rules in one place may not do, and why.
type outcomes struct {
	barred []string
	why    string
}

var (
	anyOutcome = outcomes{}
	onEntering = outcomes{[]string{"move"}, `a rule under "entering" cannot %q the player; use an exit or an action`}
	ofWanderer = outcomes{
		[]string{"take", "give", "clear", "set", "move", "win", "lose"},
		`a creature that wanders may only "say"; remove %q, or remove "wanders"`,
	}
	onlyWords = outcomes{ofWanderer.barred, `a rule under "lines" or "hearing" may only "say"; put %q in an action`}
)

// inPassing is for looking and talking, which are no moves that the solver knows.
func (d *draft) inPassing() outcomes {
	if d.adventure != nil {
		return outcomes{ofWanderer.barred, `in an adventure, a rule under "looking" or "talking" may only "say"; put %q in an action or a topic`}
	}
	return outcomes{onEntering.barred, `a rule under "looking" or "talking" cannot %q the player; use an action or a topic`}
}

func (l *loader) readCondition(d *draft, fields mapping, c *atlas.Condition) {
	d.useFacts(l.refs(fields.get("needs")), needed, &c.Needs)
	d.useFacts(l.refs(fields.get("unless")), tested, &c.Unless)
}

func (l *loader) rule(d *draft, at position, fields mapping, may outcomes) *atlas.Rule {
	rule := &atlas.Rule{Say: l.text(fields.get("say")), Else: l.text(fields.get("else"))}
	d.rulesAt[rule] = at
	l.readCondition(d, fields, &rule.Condition)
	d.useFacts(l.refs(fields.get("take")), handled, &rule.Take)
	d.useFacts(l.refs(fields.get("give")), handled, &rule.Give)
	d.useFacts(l.refs(fields.get("clear")), cleared, &rule.Clear)
	d.useFacts(l.refs(fields.get("set")), raised, &rule.Set)
	last := ""
	for _, f := range fields {
		yes, isTruth := truth(f.value)
		switch {
		case slices.Contains(may.barred, f.key):
			l.report(f.at, fmt.Sprintf(may.why, f.key))
			return rule
		case f.key != "move" && (f.key != "win" && f.key != "lose" || isTruth && !yes):
			continue
		case last != "":
			l.report(f.at, fmt.Sprintf("a rule cannot both %q and %q; keep one of them", last, f.key))
		case f.key == "move":
			d.useRoom(l.ref(f.value), &rule.Move)
		case d.adventure == nil:
			l.report(f.at, fmt.Sprintf(`only an adventure can be won or lost; type "say" in place of %q`, f.key))
		default:
			rule.End = &atlas.Ending{Won: f.key == "win", Text: l.ending(f.value)}
		}
		last = f.key
	}
	return rule
}

// ending reads the words of a win or a loss. A bare "true" has none.
func (l *loader) ending(v value) atlas.Text {
	if yes, _ := truth(v); yes {
		return ""
	}
	return l.text(v)
}

// commands groups rules by the phrases of their form's first key. A whole command
// is a phrase after the prefix.
func (l *loader) commands(d *draft, v value, label string, f *form, prefix string, may outcomes) (commands []*atlas.Command) {
	byPhrase := map[string]*atlas.Command{}
	for _, entry := range l.entries(v, label) {
		fields := l.mapping(entry, f)
		rule := l.rule(d, entry.at, fields, may)
		for _, written := range l.someRefs(fields.written(f.required[0])) {
			phrase := parse.Phrase(written.name)
			command := byPhrase[phrase]
			switch {
			case phrase == "":
				l.reportWordless(written.at, written.name)
			case command == nil:
				command = &atlas.Command{Phrase: phrase, Typed: prefix + written.name, Rules: []*atlas.Rule{rule}}
				if prefix == "" {
					command.Pattern = parse.Parse(written.name).Pattern()
				}
				commands, byPhrase[phrase], d.commandsAt[command] = append(commands, command), command, written.at
			case command.Rules[len(command.Rules)-1] != rule:
				command.Rules = append(command.Rules, rule)
			}
		}
	}
	return commands
}

// rules reads those that no phrase sets off.
func (l *loader) rules(d *draft, v value, may outcomes) (rules []*atlas.Rule) {
	for _, entry := range l.entries(v, "a rule") {
		fields := mapping{{"say", entry}}
		if entry.isMapping() {
			fields = l.mapping(entry, enteringForm)
		} else if l.reportGlued(entry, enteringForm) {
			continue
		}
		rules = append(rules, l.rule(d, entry.at, fields, may))
	}
	return rules
}

// wanderer is a creature, its own room, and the names of those that it goes round.
type wanderer struct {
	*atlas.Creature
	home  *atlas.Room
	round []ref
}

func (l *loader) readCreatures(d *draft, e *roomEntry, v value) {
	l.warnOfCommas(v)
	for _, entry := range l.entries(v, "a creature") {
		fields := mapping{{"name", entry}}
		if entry.isMapping() {
			fields = l.mapping(entry, creatureForm)
		} else if l.reportGlued(entry, creatureForm) {
			continue
		}
		c := &atlas.Creature{
			Name: l.name(fields.written("name")), Names: lowered(l.refs(fields.get("names"))),
			Description: l.text(fields.get("description")), Talk: l.talk(fields.get("talk")),
		}
		may, talking, wanders := anyOutcome, d.inPassing(), fields.get("wanders")
		if yes, isTruth := truth(wanders); yes {
			l.reportShape(wanders, "a list of rooms, such as [Hall, Yard]")
		} else if round := l.refs(wanders); len(round) > 0 && !isTruth {
			may, talking, d.wanderers = ofWanderer, ofWanderer, append(d.wanderers, wanderer{c, e.Room, round})
		}
		c.Topics = l.commands(d, fields.get("topics"), "a topic", topicForm, "ask "+c.Name+" about ", may)
		c.Talking = l.rules(d, fields.get("talking"), talking)
		d.noteSpeech(c, fields.get("talk").at)
		e.Creatures = append(e.Creatures, c)
	}
}

// checkPhrases refuses a phrase that would hide another move, as the solver's way
// must be one that a player can type.
func (l *loader) checkPhrases(d *draft, e *roomEntry) {
	if len(e.Actions) == 0 && len(e.Creatures) < 2 || l.rest() != nil || l.stopped != nil {
		return
	}
	topics, items := map[string]bool{}, map[string]bool{}
	for _, c := range e.Creatures {
		for _, topic := range c.Topics {
			phrase := parse.Phrase(topic.Typed)
			if topics[phrase] {
				l.report(d.commandsAt[topic], fmt.Sprintf("%q could mean two creatures in %q; give one another name", topic.Typed, e.Title))
			}
			topics[phrase] = true
		}
	}
	for _, item := range e.Items {
		items[spell.Bare(parse.Phrase(item.Name))] = true
	}
	for _, action := range e.Actions {
		way, isWay := wayOf(action)
		item, isGet := afterVerb(action.Phrase, "get", "take")
		var why string
		switch {
		case slices.Contains(atlas.ReservedPhrases, action.Phrase):
			why = `is a command that every player needs; choose other words, such as "` + action.Phrase + ` something"`
		case isWay && slices.ContainsFunc(e.Exits, func(exit *atlas.Exit) bool { return exit.Way == way }):
			why = `is already this room's exit; to lock it, give the exit "needs"`
		case isGet && items[spell.Bare(item)]:
			why = `already picks up that item; give the item "needs", or move it to "items" at the top and "give" it`
		case topics[action.Phrase]:
			why = "is already a topic of a creature here; keep one of them"
		default:
			continue
		}
		l.report(d.commandsAt[action], fmt.Sprintf("%q %s", action.Typed, why))
	}
}

// wayOf returns the direction that a command spells, with or without "go".
func wayOf(c *atlas.Command) (atlas.Direction, bool) {
	rest, _ := afterVerb(c.Phrase, "go")
	return atlas.ParseDirection(rest)
}

// afterVerb returns a phrase without the verb that it starts with, if that is one of these.
func afterVerb(phrase string, verbs ...string) (string, bool) {
	if verb, rest, ok := strings.Cut(phrase, " "); ok && slices.Contains(verbs, verb) {
		return rest, true
	}
	return phrase, false
}
