package world

import "barnmud/world/content"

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
const moving, things, company, yourself = "Moving", "Things", "Company", "Yourself"

func verbTable() []verb {
	return []verb{
		walkVerb(content.North),
		walkVerb(content.South),
		walkVerb(content.East),
		walkVerb(content.West),
		{name: "go", topic: moving, args: "DIRECTION", run: (*World).goVerb, offers: exitNames,
			help: "Walk north, south, east or west."},
		{name: "travel", topic: moving, args: "barn|house|church", run: (*World).travel,
			offers: fixed("barn", "house", "church"),
			help:   "Walk there at once, by the shortest safe way."},
		{name: "play", topic: moving, args: "barn", run: (*World).play, offers: fixed("barn"),
			help: "Play the barn's legend on its own. Leaving it, or being trapped, ends your connection."},

		{name: "look", aliases: []string{"l", "examine", "x"}, kind: shows, topic: things, args: "[THING]",
			run: (*World).look, offers: visibleNames,
			help: "Look around, or at something or someone."},
		{name: "read", kind: shows, topic: things, args: "inscription", run: (*World).readVerb,
			offers: fixed("inscription"),
			help:   "Read the inscription in the church, or anything else with writing on it."},
		{name: "get", aliases: []string{"take"}, topic: things, args: "ITEM|all", run: (*World).get, offers: lyingNames,
			help: "Pick something up. Any part of its name that singles it out will do."},
		{name: "inventory", aliases: []string{"i", "inv"}, kind: shows, topic: things, run: (*World).showInventory,
			help: "List all that you carry, and your health."},

		{name: "say", kind: talks, topic: company, args: "WORDS", run: (*World).sayVerb, offers: neighbourNames,
			help: "Speak to everyone in this place. A line that starts with ' does the same."},
		{name: "talk", kind: shows, topic: company, args: "to locals", run: (*World).talk, offers: fixed("to locals"),
			help: "Hear what the locals have to say."},
		{name: "who", kind: shows, topic: company, run: (*World).who,
			help: "List who is playing, and where."},
		{name: "souls", kind: shows, topic: company, args: "[PAGE]", run: (*World).showSouls,
			help: "Page through every life that has been lost, newest first."},
		{name: "report", kind: talks, evenMuted: true, topic: company, args: "WORDS", run: (*World).report,
			help: "Tell the admins of a fault, or of someone's behaviour."},

		{name: "password", kind: shows, topic: yourself, run: (*World).password,
			help: "Set or change your password, to log in without an SSH key."},
		{name: "keys", kind: shows, topic: yourself, args: "[add [KEY]|remove NUMBER]", run: (*World).keys,
			offers: fixed("add", "remove"),
			help:   "List, add or remove the SSH keys that may play you. KEY is the line in a .pub file."},
		{name: "help", aliases: []string{"?"}, kind: shows, topic: yourself, args: "[COMMAND]", run: (*World).help,
			offers: func(*World, *player) []string { return verbNames },
			help:   "List the commands, or explain one."},
		{name: "quit", kind: shows, topic: yourself, run: (*World).quit,
			help: "Leave the game. You come back where you stood."},
	}
}

func walkVerb(d content.Direction) verb {
	name := d.String()
	return verb{
		name: name, aliases: []string{name[:1]}, topic: moving, help: "Walk " + name + ".",
		run: func(w *World, p *player, _ string) { w.walk(p, d) },
	}
}

// The table is built in init, as help both stands in it and reads it.
var (
	verbs       []verb
	verbNames   []string
	verbsByWord = map[string]*verb{}
)

func init() {
	verbs = verbTable()
	for i := range verbs {
		v := &verbs[i]
		verbNames = append(verbNames, v.name)
		verbsByWord[v.name] = v
		for _, alias := range v.aliases {
			verbsByWord[alias] = v
		}
	}
}

// verbNamed returns the verb with a lower-case name or alias, or nil.
func verbNamed(word string) *verb { return verbsByWord[word] }
