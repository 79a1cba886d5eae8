package world

import (
	"barnmud/world/atlas"
)

// verbKind says where a verb may be used, and which limits it falls under.
type verbKind uint8

const (
	// acts changes the game, so it must wait while a question is open.
	acts verbKind = iota
	// shows leaves the game as it is, so it works at the barn's questions.
	shows
	// talks is like shows, and falls under the limit on talk.
	talks
)

// verb is one command. Its row gives it its help, Tab completion, suggestions
// and a reserved name.
type verb struct {
	name    string
	aliases []string
	kind    verbKind
	// evenMuted exempts talk that reaches no player.
	evenMuted bool
	topic     string
	// args is what follows the name, as help shows it.
	args string
	help string
	run  func(p *player, args string)
	// offers lists what Tab may complete the arguments to.
	offers func(p *player) []string
}

// The topics under which help lists the verbs.
const moving, thingsTopic, company, partiesTopic, lost, yourself = "Moving", "Things", "Company", "Parties", "The lost", "Yourself"

func (w *World) verbTable() []verb {
	return []verb{
		w.moves.walkVerb(atlas.North),
		w.moves.walkVerb(atlas.South),
		w.moves.walkVerb(atlas.East),
		w.moves.walkVerb(atlas.West),
		{name: "go", topic: moving, args: "DIRECTION", run: w.moves.goVerb, offers: exitNames,
			help: "Walk north, south, east or west."},
		{name: "travel", topic: moving, args: "barn|house|church", run: w.moves.travel,
			offers: fixed("barn", "house", "church"),
			help:   "Walk there at once, by the shortest safe way."},
		{name: "play", topic: moving, args: "barn", run: w.barn.play, offers: fixed("barn"),
			help: "Play the barn's legend on its own. Leaving it, or being trapped, ends your connection."},
		{name: "map", kind: shows, topic: moving, run: w.sight.showMap,
			help: "Draw the land or the floor around you, with your party on it."},

		{name: "look", aliases: []string{"l", "examine", "x"}, kind: shows, topic: thingsTopic, args: "[THING]",
			run: w.sight.look, offers: w.sight.visibleNames,
			help: "Look around, or at something or someone."},
		{name: "read", kind: shows, topic: thingsTopic, args: "inscription", run: w.sight.readVerb,
			offers: fixed("inscription"),
			help:   "Read the inscription in the church, or anything else with writing on it."},
		{name: "get", aliases: []string{"take"}, topic: thingsTopic, args: "[NUMBER] ITEM|all", run: w.things.get, offers: w.things.lyingNames,
			help: "Pick something up. Any part of its name that singles it out will do."},
		{name: "drop", topic: thingsTopic, args: "[NUMBER] TREASURE|all", run: w.things.drop, offers: carriedNames,
			help: "Put treasure down, for anyone to take."},
		{name: "give", topic: thingsTopic, args: "[NUMBER] TREASURE|all to NAME", run: w.things.give, offers: w.things.giftNames,
			help: "Hand treasure to someone here."},
		{name: "bank", topic: thingsTopic, run: w.standing.bank,
			help: "At the church, put all your treasure where no death can take it. Anywhere, see what is there."},
		{name: "inventory", aliases: []string{"i", "inv"}, kind: shows, topic: thingsTopic, run: w.things.showInventory,
			help: "List all that you carry, and your health."},

		{name: "say", kind: talks, topic: company, args: "WORDS", run: w.talk.sayVerb, offers: w.sight.neighbourNames,
			help: "Speak to everyone in this place. A line that starts with ' does the same."},
		{name: "emote", kind: talks, topic: company, args: "DEED", run: w.talk.emote, offers: w.sight.neighbourNames,
			help: "Act something out, for everyone in this place."},
		{name: "shout", kind: talks, topic: company, args: "WORDS", run: w.talk.shout,
			help: "Speak to everyone who is playing."},
		{name: "tell", kind: talks, topic: company, args: "NAME WORDS", run: w.talk.tell, offers: w.commands.playerNames,
			help: "Speak to one player, anywhere. If they are away, it waits for them."},
		{name: "reply", kind: talks, topic: company, args: "WORDS", run: w.talk.reply,
			help: "Answer the last tell."},
		{name: "talk", kind: shows, topic: company, args: "to locals", run: w.talk.talkToLocals, offers: fixed("to locals"),
			help: "Hear what the locals have to say."},
		{name: "who", kind: shows, topic: company, run: w.sight.who,
			help: "List who is playing, and where."},
		{name: "ignore", kind: shows, topic: company, args: "[NAME]", run: w.talk.ignore, offers: w.commands.playerNames,
			help: "Hear nothing more of a player, or list those you ignore."},
		{name: "unignore", kind: shows, topic: company, args: "NAME", run: w.talk.unignore, offers: ignoredNames,
			help: "Hear a player again."},
		{name: "report", kind: talks, evenMuted: true, topic: company, args: "WORDS", run: w.talk.report,
			help: "Tell the admins of a fault, or of someone's behaviour."},

		{name: "invite", kind: talks, topic: partiesTopic, args: "NAME", run: w.parties.invite, offers: w.commands.playerNames,
			help: "Ask a player into your party."},
		{name: "join", kind: shows, topic: partiesTopic, args: "[NAME]", run: w.parties.join, offers: w.commands.playerNames,
			help: "Accept an invitation to a party."},
		{name: "party", kind: talks, topic: partiesTopic, args: "[WORDS]", run: w.parties.partyTalk,
			help: "Speak to your party, or see where they are."},
		{name: "follow", topic: partiesTopic, args: "NAME", run: w.parties.follow, offers: mateNames,
			help: "Walk wherever someone in your party walks, but never into the barn, a hazard or the Basement."},
		{name: "unfollow", kind: shows, topic: partiesTopic, run: w.parties.unfollow,
			help: "Stop following."},
		{name: "part", kind: shows, topic: partiesTopic, run: w.parties.part,
			help: "Leave your party."},

		{name: "souls", kind: shows, topic: lost, args: "[PAGE]", run: w.souls.list,
			help: "Page through every life that has been lost, newest first."},
		{name: "release", topic: lost, args: "NAME", run: w.souls.release, offers: w.souls.hauntNames,
			help: "At the church, spend the Ghost's lantern to lay a soul to rest. Its treasure goes to its owner's bank."},

		{name: "rest", topic: yourself, run: w.lives.rest,
			help: "In the Village, heal fully."},
		{name: "score", kind: shows, topic: yourself, run: w.standing.score,
			help: "See your wins, your bank's worth and the souls you have released."},
		{name: "top", kind: shows, topic: yourself, run: w.standing.top,
			help: "See who leads in each of those."},
		{name: "set", kind: shows, topic: yourself, args: "[SETTING VALUE]", run: w.accounts.set,
			offers: fixed("colour", "width", "screenreader", "scroll", "on", "off", "auto"),
			help:   "See or change colour, width, screen-reader mode and the length of the barn's scroll."},
		{name: "password", kind: shows, topic: yourself, run: w.accounts.password,
			help: "Set or change your password, to log in without an SSH key."},
		{name: "keys", kind: shows, topic: yourself, args: "[add [KEY]|remove NUMBER]", run: w.accounts.keys,
			offers: fixed("add", "remove"),
			help:   "List, add or remove the SSH keys that may play you. KEY is the line in a .pub file."},
		{name: "help", aliases: []string{"?"}, kind: shows, topic: yourself, args: "[COMMAND]", run: w.commands.help,
			offers: func(*player) []string { return w.commands.verbs.names },
			help:   "List the commands, or explain one."},
		{name: "quit", aliases: []string{"exit"}, kind: shows, topic: yourself, run: w.logins.quit,
			help: "Leave the game. You come back where you stood."},
	}
}

func (m *moves) walkVerb(d atlas.Direction) verb {
	name := d.String()
	return verb{
		name: name, aliases: []string{name[:1]}, topic: moving, help: "Walk " + name + ".",
		run: func(p *player, _ string) { m.walk(p, d) },
	}
}

// verbSet is the table, with its look-ups.
type verbSet struct {
	all   []verb
	names []string
	// linked work wherever no question forbids them.
	linked []string
	// byWord holds names and aliases, in lower case.
	byWord map[string]*verb
}

// vocabulary is for those who only ask what a word means, on any goroutine.
var vocabulary verbSet

func init() { vocabulary = new(World).verbSet() }

func (w *World) verbSet() verbSet {
	set := verbSet{all: w.verbTable(), byWord: map[string]*verb{}}
	for i, v := range set.all {
		set.names = append(set.names, v.name)
		if v.kind == shows && v.topic != partiesTopic {
			set.linked = append(set.linked, v.name)
		}
		for _, word := range append([]string{v.name}, v.aliases...) {
			set.byWord[word] = &set.all[i]
		}
	}
	return set
}
