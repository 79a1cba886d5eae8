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
	run  func(w *World, p *player, args string)
	// offers lists what Tab may complete the arguments to.
	offers func(w *World, p *player) []string
}

// The topics under which help lists the verbs.
const moving, things, company, parties, lost, yourself = "Moving", "Things", "Company", "Parties", "The lost", "Yourself"

func verbTable() []verb {
	return []verb{
		walkVerb(atlas.North),
		walkVerb(atlas.South),
		walkVerb(atlas.East),
		walkVerb(atlas.West),
		{name: "go", topic: moving, args: "DIRECTION", run: (*World).goVerb, offers: exitNames,
			help: "Walk north, south, east or west."},
		{name: "travel", topic: moving, args: "barn|house|church", run: (*World).travel,
			offers: fixed("barn", "house", "church"),
			help:   "Walk there at once, by the shortest safe way."},
		{name: "play", topic: moving, args: "barn", run: (*World).play, offers: fixed("barn"),
			help: "Play the barn's legend on its own. Leaving it, or being trapped, ends your connection."},
		{name: "map", kind: shows, topic: moving, run: (*World).showMap,
			help: "Draw the land or the floor around you, with your party on it."},

		{name: "look", aliases: []string{"l", "examine", "x"}, kind: shows, topic: things, args: "[THING]",
			run: (*World).look, offers: visibleNames,
			help: "Look around, or at something or someone."},
		{name: "read", kind: shows, topic: things, args: "inscription", run: (*World).readVerb,
			offers: fixed("inscription"),
			help:   "Read the inscription in the church, or anything else with writing on it."},
		{name: "get", aliases: []string{"take"}, topic: things, args: "[NUMBER] ITEM|all", run: (*World).get, offers: lyingNames,
			help: "Pick something up. Any part of its name that singles it out will do."},
		{name: "drop", topic: things, args: "[NUMBER] TREASURE|all", run: (*World).drop, offers: carriedNames,
			help: "Put treasure down, for anyone to take."},
		{name: "give", topic: things, args: "[NUMBER] TREASURE|all to NAME", run: (*World).give, offers: giftNames,
			help: "Hand treasure to someone here."},
		{name: "bank", topic: things, run: (*World).bank,
			help: "At the church, put all your treasure where no death can take it. Anywhere, see what is there."},
		{name: "inventory", aliases: []string{"i", "inv"}, kind: shows, topic: things, run: (*World).showInventory,
			help: "List all that you carry, and your health."},

		{name: "say", kind: talks, topic: company, args: "WORDS", run: (*World).sayVerb, offers: neighbourNames,
			help: "Speak to everyone in this place. A line that starts with ' does the same."},
		{name: "emote", kind: talks, topic: company, args: "DEED", run: (*World).emote, offers: neighbourNames,
			help: "Act something out, for everyone in this place."},
		{name: "shout", kind: talks, topic: company, args: "WORDS", run: (*World).shout,
			help: "Speak to everyone who is playing."},
		{name: "tell", kind: talks, topic: company, args: "NAME WORDS", run: (*World).tell, offers: playerNames,
			help: "Speak to one player, anywhere. If they are away, it waits for them."},
		{name: "reply", kind: talks, topic: company, args: "WORDS", run: (*World).reply,
			help: "Answer the last tell."},
		{name: "talk", kind: shows, topic: company, args: "to locals", run: (*World).talk, offers: fixed("to locals"),
			help: "Hear what the locals have to say."},
		{name: "who", kind: shows, topic: company, run: (*World).who,
			help: "List who is playing, and where."},
		{name: "ignore", kind: shows, topic: company, args: "[NAME]", run: (*World).ignore, offers: playerNames,
			help: "Hear nothing more of a player, or list those you ignore."},
		{name: "unignore", kind: shows, topic: company, args: "NAME", run: (*World).unignore, offers: ignoredNames,
			help: "Hear a player again."},
		{name: "report", kind: talks, evenMuted: true, topic: company, args: "WORDS", run: (*World).report,
			help: "Tell the admins of a fault, or of someone's behaviour."},

		{name: "invite", kind: talks, topic: parties, args: "NAME", run: (*World).invite, offers: playerNames,
			help: "Ask a player into your party."},
		{name: "join", kind: shows, topic: parties, args: "[NAME]", run: (*World).joinParty, offers: playerNames,
			help: "Accept an invitation to a party."},
		{name: "party", kind: talks, topic: parties, args: "[WORDS]", run: (*World).partyTalk,
			help: "Speak to your party, or see where they are."},
		{name: "follow", topic: parties, args: "NAME", run: (*World).follow, offers: mateNames,
			help: "Walk wherever someone in your party walks, but never into the barn, a hazard or the Basement."},
		{name: "unfollow", kind: shows, topic: parties, run: (*World).unfollow,
			help: "Stop following."},
		{name: "part", kind: shows, topic: parties, run: (*World).part,
			help: "Leave your party."},

		{name: "souls", kind: shows, topic: lost, args: "[PAGE]", run: (*World).showSouls,
			help: "Page through every life that has been lost, newest first."},
		{name: "release", topic: lost, args: "NAME", run: (*World).release, offers: hauntNames,
			help: "At the church, spend the Ghost's lantern to lay a soul to rest. Its treasure goes to its owner's bank."},

		{name: "rest", topic: yourself, run: (*World).rest,
			help: "In the Village, heal fully."},
		{name: "score", kind: shows, topic: yourself, run: (*World).score,
			help: "See your wins, your bank's worth and the souls you have released."},
		{name: "top", kind: shows, topic: yourself, run: (*World).top,
			help: "See who leads in each of those."},
		{name: "set", kind: shows, topic: yourself, args: "[SETTING VALUE]", run: (*World).set,
			offers: fixed("colour", "width", "screenreader", "scroll", "on", "off", "auto"),
			help:   "See or change colour, width, screen-reader mode and the length of the barn's scroll."},
		{name: "password", kind: shows, topic: yourself, run: (*World).password,
			help: "Set or change your password, to log in without an SSH key."},
		{name: "keys", kind: shows, topic: yourself, args: "[add [KEY]|remove NUMBER]", run: (*World).keys,
			offers: fixed("add", "remove"),
			help:   "List, add or remove the SSH keys that may play you. KEY is the line in a .pub file."},
		{name: "help", aliases: []string{"?"}, kind: shows, topic: yourself, args: "[COMMAND]", run: (*World).help,
			offers: func(*World, *player) []string { return verbNames },
			help:   "List the commands, or explain one."},
		{name: "quit", aliases: []string{"exit"}, kind: shows, topic: yourself, run: (*World).quit,
			help: "Leave the game. You come back where you stood."},
	}
}

func walkVerb(d atlas.Direction) verb {
	name := d.String()
	return verb{
		name: name, aliases: []string{name[:1]}, topic: moving, help: "Walk " + name + ".",
		run: func(w *World, p *player, _ string) { w.walk(p, d) },
	}
}

// The table is built in init, as help both stands in it and reads it.
var (
	verbs     []verb
	verbNames []string
	// linkedVerbs work wherever no question forbids them.
	linkedVerbs []string
	verbsByWord = map[string]*verb{}
)

func init() {
	verbs = verbTable()
	for i := range verbs {
		v := &verbs[i]
		verbNames = append(verbNames, v.name)
		if v.kind == shows && v.topic != parties {
			linkedVerbs = append(linkedVerbs, v.name)
		}
		verbsByWord[v.name] = v
		for _, alias := range v.aliases {
			verbsByWord[alias] = v
		}
	}
}

// verbNamed returns the verb with a lower-case name or alias, or nil.
func verbNamed(word string) *verb { return verbsByWord[word] }
