package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
)

// inOrdinarySense answers a command whose verb is the game's own, but which means what
// the word does in ordinary speech, as "play dice" does. It reports whether it has.
func (c *commands) inOrdinarySense(p *player, v *verb, args string, s parse.Sentence) bool {
	if v.kind == acts && c.inBarn(p) {
		return false
	}
	switch v.name {
	case "follow":
		return c.followThing(p, args)
	case "join":
		return c.joinIn(p, args)
	case "play":
		return c.playAt(p, args)
	case "help":
		return s.Typed == "help" && c.helpSomeone(p, args)
	case "enter":
		return args == "" && s.Typed != "enter" && c.goInside(p) || c.askTheWay(p, args)
	case "release":
		return c.freeThing(p, args, s)
	case "up", "down", "go":
		return c.pointToStairs(p, either(v.name == "go", args, v.name))
	case "tell", "shout":
		return c.misaddressed(p, v, args)
	case "look":
		return strings.HasPrefix(s.Typed, "how much") && c.replies.price(p, args)
	case "buy":
		return s.Typed == "order" && c.orderAbout(p, args)
	case "build":
		return startsWithArticle(args) && c.replies.answer(p, parse.Sentence{Verb: "make", Typed: "make", Rest: args})
	}
	command := c.ordinaryCommand(p, v, args, s)
	if command != "" {
		c.runInstead(p, command)
	}
	return command != ""
}

// ordinaryCommand returns the command for saying a prayer, waving a sword or drawing a curtain, or "".
func (c *commands) ordinaryCommand(p *player, v *verb, typed string, s parse.Sentence) string {
	const portable = heldKinds | lyingKinds | owned
	switch {
	case s.Typed == "say" && isOneOf(parse.Split(typed).First, "a prayer", "a little prayer", "my prayers"):
		return "pray"
	case v.name == "wave" && s.Typed == "wave" && c.nouns.names(p, typed, portable):
		return "shake " + typed
	case s.Typed == "wrap" && c.nouns.names(p, strings.TrimPrefix(typed, "width "), anyKind):
		return "cover " + strings.TrimPrefix(typed, "width ")
	case s.Typed == "hold" && c.nouns.names(p, typed, heldItem) && !c.nouns.names(p, typed, lyingKinds):
		return "wield " + typed
	case v.name == "wear" && s.Typed == "draw" && typed != "" && !c.nouns.names(p, typed, portable):
		return "pull " + typed
	}
	return ""
}

// orderAbout is for "order Dob to follow", which is no purchase.
func (c *commands) orderAbout(p *player, typed string) bool {
	whom, what := parse.FirstWord(typed)
	if what == "" || !c.nouns.names(p, whom, beingKinds) && !isOneOf(whom, "followers", "all") {
		return false
	}
	o, _ := c.nouns.quietly(p, whom)
	c.balk(p, joined(text("Nobody here takes orders."), c.replies.otherwise(p, o)))
	return true
}

func startsWithArticle(typed string) bool {
	_, found := cutWord(typed, "a", "an", "some")
	return found
}

// followThing is for anything but a player, a creature or a soul.
func (c *commands) followThing(p *player, typed string) bool {
	name, rest := cutName(typed)
	if name == "" || meansSelf(name) || c.byName[naming.Fold(name)] != nil || len(c.turns.sight.playersMeant(p, name)) > 0 {
		return false
	}
	switch o, isHere := c.nouns.quietly(p, typed); {
	case o.is(beingKinds), c.nouns.wayBy(p, o) != nil:
		return false
	case isHere && !o.is(self|villain):
		c.balk(p, about(teach(msg.Plain, ownText("Following {it} would get you nowhere."+c.moves.choiceOfExits(p))), o))
	case rest != "" || c.nouns.isWorldWord(strings.ToLower(name)):
		c.balk(p, joined(text("There is no following that from here."+c.moves.choiceOfExits(p)), teach(msg.Plain, " `follow NAME` is for a player in your party.")))
	default:
		return false
	}
	return true
}

// joinIn is for "join the dance", from one who has not been invited to a party.
func (c *commands) joinIn(p *player, typed string) bool {
	name, rest := cutName(typed)
	if len(p.invitedBy) > 0 || c.byName[naming.Fold(name)] != nil || c.nouns.names(p, typed, beingKinds) ||
		rest == "" && !parse.IsSmall(strings.ToLower(name)) && !c.nouns.isWorldWord(strings.ToLower(name)) {
		return false
	}
	o, _ := c.nouns.quietly(p, typed)
	c.balk(p, joined(teach(msg.Plain, "You stay where you are: `join` is for a player's party, and nobody has invited you to one."), c.replies.otherwise(p, o)))
	return true
}

// playAt is for playing with or on something. Any other words may be the title of a player's adventure.
func (c *commands) playAt(p *player, typed string) bool {
	objects := parse.Split(typed)
	o, _ := c.nouns.quietly(p, objects.First)
	isOn := isOneOf(objects.Lead, "with", "on") && o.kind != 0
	switch {
	case isOn && o.is(person):
		c.balk(p, about(teach(msg.Plain, "To play together, `invite {name}` and then `play` one of the `adventures`."), o))
	case isOn && o.is(fixture|heldKinds|lyingKinds):
		c.takeAs(p, "use "+strings.ToLower(o.name))
	case isOn, objects.Lead == "with", objects.Link == "with" && c.nouns.names(p, objects.Second, creature):
		c.balk(p, teach(msg.Plain, "There is no such game to be had here. `adventures` lists what can be played, and `emote DEED` acts out anything."))
	default:
		return false
	}
	return true
}

// helpSomeone is for "help the miller", which asks for no page of help.
func (c *commands) helpSomeone(p *player, typed string) bool {
	if c.topic(parse.Phrase(typed)) != nil || c.verbs.byWord[parse.Phrase(typed)] != nil || c.atlas.Adventure(parse.Phrase(typed)) != nil ||
		!c.nouns.names(p, typed, creature|person) && !strings.HasPrefix(strings.ToLower(typed), "the ") {
		return false
	}
	switch o, _ := c.nouns.quietly(p, typed); {
	case o.is(creature):
		c.takeAs(p, "talk to "+strings.ToLower(o.name))
	case o.is(fixture):
		c.say(p, joined(about(teach(msg.Plain, "You can see no way to help {it}."), o), c.replies.otherwise(p, o)))
	case o.is(person):
		c.say(p, about(teach(msg.Plain, "You could `say to {name} WORDS`, `give` treasure, or `invite {name}` along."), o))
	default:
		return false
	}
	return true
}

// goInside has "go inside" mean what the room lets be entered, unless an exit leads into something.
func (c *commands) goInside(p *player) bool {
	return !slices.ContainsFunc(c.exitsFor(p, p.room), func(exit *atlas.Exit) bool { return c.moves.leadsInside(p, exit) }) &&
		c.turns.doOneOf(p, c.turns.actionsMeant(p, parse.Sentence{Verb: "enter", Typed: "enter"}, true))
}

// askTheWay is for entering a danger, or one of several arches. Neither is a dead end.
func (c *commands) askTheWay(p *player, typed string) bool {
	switch o, _ := c.nouns.quietly(p, parse.Split(typed).First); {
	case o.is(peril):
		c.balk(p, text(o.description))
	case o.is(fixture) && isWay(o) && c.nouns.wayBy(p, o) == nil && c.turns.actionsOn(p, o, enteringVerbs...) == nil:
		c.balk(p, text("Say which way by the compass."+c.moves.choiceOfExits(p)))
	default:
		return false
	}
	return true
}

// freeThing is for "free the family", who are no lost soul.
func (c *commands) freeThing(p *player, typed string, s parse.Sentence) bool {
	_, hasArticle := cutWord(typed, "the")
	if !hasArticle || !c.nouns.names(p, s.Rest, fixture|creature) || c.nouns.names(p, s.Rest, lostSoul) {
		return false
	}
	o, isHere := c.nouns.quietly(p, s.Rest)
	if isHere {
		c.balk(p, joined(about(teach(msg.Plain, "You find no way to free {it}."), o), c.replies.otherwise(p, o)))
	}
	return isHere
}

// pointToStairs is for "up" and "down" where the stairs go by the compass.
func (c *commands) pointToStairs(p *player, typed string) bool {
	d, isWay := atlas.ParseDirection(typed)
	if !isWay || d != atlas.Up && d != atlas.Down || c.moves.seemsExit(p, d) {
		return false
	}
	stairs := c.moves.stairsLeading(p, d)
	if stairs != nil {
		c.balk(p, joined(text("You can't go that way. Ways here go by the compass, and the way "+d.String()+" is "), named(teach(msg.Plain, "`{name}`."), stairs.Way.String())))
	}
	return stairs != nil
}

// misaddressed keeps "tell a joke" from naming a player, and "shout at the smith" from reaching everyone.
func (c *commands) misaddressed(p *player, v *verb, typed string) bool {
	whom, isAt := cutWord(typed, "at", "down", "into", "up")
	switch {
	case v.name == "tell" && startsWithArticle(typed) && c.byName[naming.Fold(strings.Fields(typed)[0])] == nil:
		c.balk(p, teach(msg.Plain, "Tell it in your own words: `say WORDS` is heard by all here, and `tell NAME WORDS` by one player."))
	case v.name == "shout" && isOneOf(typed, "for help"):
		c.perform(p, v, "Help!")
	case v.name == "shout" && isAt && c.nouns.names(p, whom, anyKind):
		o, _ := c.nouns.quietly(p, whom)
		c.balk(p, joined(teach(msg.Plain, "`shout WORDS` is heard by every player, so you keep your voice down."), c.replies.otherwise(p, o)))
	default:
		return false
	}
	return true
}
