package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// typingTopic is in every world.
var typingTopic = atlas.Topic{
	Names: []string{"typing", "parser", "shortcuts", "habits", "syntax", "speedwalk"},
	Text: "Type as you would speak: `pick up the THING`, `look at it`. Part of a name will do.\n" +
		"Several things: `get THING and THING`, `drop 2 THINGS`, `get all but THING`, `all.THING`, `2.THING`.\n" +
		"Several commands: `n;e`, `n then e`, `3n`. Talk keeps the rest of its line.\n" +
		"`again` or `!` repeats the last command, `back` undoes the last walk, and `alias` makes words of your own.",
}

// topic returns the one that answers to a word, or nil.
func (k *kernel) topic(word string) *atlas.Topic {
	for i := range k.atlas.Topics {
		if t := &k.atlas.Topics[i]; slices.ContainsFunc(t.Names, func(name string) bool { return parse.Same(parse.Phrase(name), word) }) {
			return t
		}
	}
	if parse.Has(typingTopic.Names, word) {
		return &typingTopic
	}
	return nil
}

// topicAmong returns the topic that all of some words name, or else the last that one does, or nil.
func (k *kernel) topicAmong(words []string) *atlas.Topic {
	topic := k.topic(strings.Join(words, " "))
	for i := min(len(words), limit.NounsPerCommand) - 1; i >= 0 && topic == nil; i-- {
		topic = k.topic(words[i])
	}
	return topic
}

func (c *commands) helpNames(*player) []string {
	return append(c.topicNames(), c.verbs.names...)
}

func (c *commands) topicNames() []string {
	var names []string
	for _, topic := range c.atlas.Topics {
		names = append(names, topic.Names[0])
	}
	return append(names, typingTopic.Names[0])
}

func (c *commands) help(p *player, about string) {
	if about == "" {
		c.listVerbs(p)
		return
	}
	if c.helpAbout(p, about) {
		return
	}
	answer := text(`There is no help on "` + excerpt(about) + `". `)
	nearest := c.nearest(parse.Phrase(about))
	if i := slices.IndexFunc(c.topicNames(), func(name string) bool { return parse.IsSlip(parse.Phrase(about), name) }); i >= 0 {
		nearest = c.topicNames()[i]
	}
	if nearest != "" {
		c.suggest(p, answer, "help "+nearest, "")
		return
	}
	c.say(p, joined(answer, teach(msg.Plain, "`help` lists the commands.")))
	c.listTopics(p)
}

// helpAbout is helpOn for words such as "get out of the barn", which have their subject somewhere inside.
func (c *commands) helpAbout(p *player, about string) bool {
	if p.room.Adventure != nil && isOneOf(parse.Parse(about).Verb, "out", "leave") && strings.Contains(about, " ") {
		about = "leave"
	}
	if isOneOf(parse.Phrase(about), "move", "move around", "move about", "moving", "movement", "get around") {
		about = "go"
	}
	if c.helpOn(p, about) {
		return true
	}
	words := spell.Words(about)
	words = words[:min(len(words), limit.NounsPerCommand)]
	isVerb := func(word string) bool {
		if c.verbs.byWord[word] == nil || parse.IsSmall(word) {
			return false
		}
		c.say(p, nearestIs("help "+word))
		return c.helpOn(p, word)
	}
	if topic := c.topicAmong(words); topic != nil {
		c.say(p, nearestIs("help "+topic.Names[0]))
		return c.helpOn(p, topic.Names[0])
	}
	return slices.ContainsFunc(words, func(word string) bool {
		return isVerb(word) || isVerb(strings.TrimSuffix(word, "ing")) || isVerb(strings.TrimSuffix(word, "s"))
	}) || len(words) > 1 && !parse.IsSmall(words[0]) && c.helpOn(p, words[0])
}

// helpOn explains a command, a topic or an adventure, and reports whether there is one of that name.
func (c *commands) helpOn(p *player, about string) bool {
	name := parse.Phrase(about)
	topic, adventure := c.topic(name), c.atlas.Adventure(name)
	v, args, s := c.verbs.parse(about)
	if v != nil && (topic == nil && (args == "" || c.topicAmong(spell.Words(args)) == nil) || v.name == name) {
		c.explainVerb(p, v)
	} else {
		v = nil
	}
	if topic != nil {
		c.explainTopic(p, topic)
	}
	switch {
	case adventure != nil && (v == nil && topic == nil || adventure == p.room.Adventure):
		c.adventures.introduce(p, adventure)
	case v != nil || topic != nil:
	case stockReplies[s.Verb] != nil && s.Rest == "":
		c.replies.answerAlone(p, c.replies.replyTo(p, s.Verb))
	default:
		return c.explainGroup(p, name)
	}
	return true
}

func (c *commands) explainTopic(p *player, topic *atlas.Topic) {
	for row := range strings.Lines(topic.Text) {
		c.say(p, worded(msg.Plain, strings.TrimSuffix(row, "\n")))
	}
}

func (c *commands) explainVerb(p *player, v *verb) {
	usage := line(span(msg.Command, strings.TrimSpace(v.name+" "+v.args)))
	if len(v.aliases) > 0 {
		usage.Spans = append(usage.Spans, span(msg.Faint, "  (also "+series(v.aliases, "and")+")"))
	}
	c.say(p, usage)
	c.say(p, msg.Line{Spans: []msg.Span{plain("  " + v.help)}, Hang: 2})
}

// explainGroup explains the verbs under one of the list's headings, if a name is one.
func (c *commands) explainGroup(p *player, name string) (found bool) {
	if isOneOf(name, "move", "movement", "walking", "directions") {
		name = moving
	}
	for i := range c.verbs.all {
		if v := &c.verbs.all[i]; !v.unlisted && strings.EqualFold(v.group, name) {
			c.explainVerb(p, v)
			found = true
		}
	}
	return found
}

func (c *commands) listVerbs(p *player) {
	if c.atlas.Words.Help != "" {
		c.say(p, worded(msg.Plain, c.atlas.Words.Help))
	}
	var groups []string
	for _, v := range c.verbs.all {
		if !v.unlisted && !slices.Contains(groups, v.group) {
			groups = append(groups, v.group)
		}
	}
	for _, group := range groups {
		names := c.newListing(group + ": ")
		for _, v := range c.verbs.all {
			if !v.unlisted && v.group == group {
				names.add(msg.Span{Text: v.name, Style: msg.Command, Command: "help " + v.name})
			}
		}
		c.sayListing(p, names)
	}
	if p.Moderator {
		c.say(p, line(plain("Moderating: "), command(modWord)))
	}
	c.listTopics(p)
	c.say(p, teach(msg.Faint, "`help COMMAND` or `help TOPIC` explains one."))
}

func (c *commands) listTopics(p *player) {
	topics := c.newListing("Topics: ")
	for _, name := range c.topicNames() {
		topics.add(msg.Span{Text: name, Style: msg.Command, Command: "help " + name})
	}
	c.sayListing(p, topics)
}

// explain answers "what is the barn?" and "who is Ann?".
func (c *commands) explain(p *player, what string) {
	noun := parse.ReadNoun(what)
	o, isHere := c.nouns.quietly(p, what)
	topic := c.topicAmong(noun.Words)
	switch screen := c.verbs.screen(what); {
	case screen != nil:
		c.perform(p, screen, "")
	case topic != nil && (!isHere || !o.is(beingKinds|lyingKinds|heldKinds)) && !p.inOwnWorld():
		c.explainTopic(p, topic)
	case isHere && o.is(fixture|backdrop) && parse.GistOf(p.command).Asks == "who":
		c.offerNearest(p, "look "+noun.Text)
	case isHere:
		c.forward(p, "look", what)
	case c.byName[naming.Fold(what)] != nil:
		c.forward(p, "score", what)
	case !c.helpOn(p, what):
		c.forward(p, "look", what)
	}
}

// goal answers "what do I do?".
func (c *commands) goal(p *player, _ string) {
	if a := p.room.Adventure; a != nil {
		c.adventures.introduce(p, a)
		// Only an adventure that lists what is needed can be told this without a spoiler.
		if a.Annex && a.Villain != nil && a.Words.Checklist != "" && len(p.heldItems()) > 0 {
			lacking := missing(p, a.Villain)
			c.say(p, text(either(len(lacking) == 0, "You have all that you need.", "You have yet to find: "+strings.Join(lacking, ", ")+".")))
		}
		c.say(p, teach(msg.Faint, "`look` at things as you go, and ask for a `hint` if you are stuck."))
	} else if isOneOf(parse.Parse(p.command).Typed, "quest", "quests", "tasks") && c.verbs.byWord["journal"] != nil {
		c.takeAs(p, "journal")
	} else if topic := c.topic("goal"); topic != nil {
		c.explainTopic(p, topic)
		if strings.HasSuffix(parse.Parse(p.command).Typed, " lost") {
			c.say(p, joined(text("You are here: "+p.room.Title+"."), teach(msg.Plain, " `map` shows what is around you.")))
		}
	} else {
		c.listVerbs(p)
	}
}
