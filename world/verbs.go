package world

import (
	"slices"
	"strings"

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
	// whole takes the rest of the line just as it was typed, ";" and all.
	whole bool
	// lacks is true in a world without the part that the verb is for.
	lacks bool
	// unlisted keeps it out of help's list, Tab and suggestions.
	unlisted bool
	group    string
	// args is what follows the name, as help shows it.
	args string
	help string
	run  func(p *player, args string)
	// offers lists what Tab may complete the arguments to.
	offers func(p *player) []string
}

// The groups in which help lists the verbs.
const (
	moving, handling, adventuring = "Moving", "Things", "Adventures"
	company, partying             = "Company", "Parties"
	lost, yourself                = "The lost", "Yourself"
)

func (w *World) verbTable() []verb {
	a := w.atlas
	var table []verb
	for _, d := range []atlas.Direction{atlas.North, atlas.South, atlas.East, atlas.West, atlas.Up, atlas.Down} {
		table = append(table, w.moves.walkVerb(d, false))
	}
	for d := atlas.Northeast; d <= atlas.Northwest; d++ {
		table = append(table, w.moves.walkVerb(d, true))
	}
	noSouls := a.Barn == nil && len(a.Hazards) == 0 && !slices.ContainsFunc(a.Adventures, isDeadly)
	return slices.Concat(table, []verb{
		{name: "go", group: moving, args: "DIRECTION|to PLACE", run: w.moves.goVerb, offers: w.moves.exitNames,
			help: "Walk north, south, east or west, along a diagonal such as northeast (ne), or up or down. 'go to' any place on the map walks there by a safe way."},
		{name: "back", group: moving, run: w.moves.back,
			help: "Go back to where your last walk or journey began."},
		{name: "enter", group: moving, args: "THING", run: w.moves.enter, offers: w.sight.visibleNames,
			help: "Go into, through or along something that the room describes." + either(a.Barn == nil, "", " At the barn's door, go in and roll the die.")},
		{name: "climb", group: moving, args: "[down] [THING]", run: w.moves.climb, offers: w.sight.visibleNames,
			help: "Take the stairs, or climb something that the room describes."},
		{name: "out", unlisted: true, group: moving, run: w.moves.out,
			help: "Take the way that leads outside, if there is just one. 'leave' takes you out of an adventure from anywhere in it."},
		{name: "exits", kind: shows, group: moving, run: w.moves.showExits,
			help: "List the ways out, and where each leads."},
		{name: "find", kind: shows, group: moving, args: "PLACE|NAME", run: w.moves.find,
			help: "Learn where a place or a person is."},
		{name: "travel", lacks: len(a.Destinations) == 0, group: moving, args: strings.Join(w.moves.destinationNames(nil), "|"),
			run: w.moves.travel, offers: w.moves.destinationNames,
			help: "Walk there at once, by the shortest safe way."},
		{name: "open", aliases: []string{"unlock"}, group: moving, args: "DOOR", run: w.moves.open, offers: w.moves.doorNames,
			help: "Try a door. If you have what it needs, you can simply walk through."},
		{name: "map", kind: shows, group: moving, run: w.sight.showMap,
			help: "Draw the land or the floor around you, with your party on it."},

		{name: "look", aliases: []string{"l", "examine", "x"}, kind: shows, group: handling, args: "[THING]",
			run: w.sight.look, offers: w.sight.visibleNames,
			help: "Look around, or at something or someone."},
		{name: "read", kind: shows, group: handling, args: "inscription", run: w.sight.readVerb, offers: fixed("inscription"),
			help: "Read an inscription, or anything else with writing on it."},
		{name: "search", kind: shows, group: handling, args: "[THING]", run: w.sight.search, offers: w.sight.visibleNames,
			help: "List what is worth a look here, or look into one thing."},
		{name: "use", group: handling, args: "THING [on THING]", run: w.turns.use, offers: w.sight.visibleNames,
			help: "Do whatever a thing is for, if you cannot think of the word."},
		{name: "get", aliases: []string{"take"}, group: handling, args: "[NUMBER] ITEM|all", run: w.things.get, offers: w.things.lyingNames,
			help: "Pick something up. Any word of its name that singles it out will do, or the start of one."},
		{name: "drop", group: handling, args: "[NUMBER] TREASURE|all", run: w.things.drop, offers: carriedNames,
			help: "Put treasure down, for anyone to take."},
		{name: "give", unlisted: a.Solo, group: handling, args: "[NUMBER] TREASURE|all to NAME", run: w.things.give, offers: w.things.giftNames,
			help: "Hand treasure to someone here."},
		{name: "bank", lacks: a.Bank == nil, group: handling, args: "[TREASURE]", run: w.standing.bank, offers: carriedNames,
			help: "At the bank, put all your treasure, or what you name, where no death can take it. Anywhere, see what is there."},
		{name: "inventory", aliases: []string{"i", "inv"}, kind: shows, group: handling, run: w.things.showInventory,
			help: "List all that you carry, and your health."},

		{name: "adventures", lacks: a.Solo, kind: shows, group: adventuring, args: "[PAGE|newest|most won|by NAME|WORDS]", run: w.adventures.list,
			offers: fixed("newest", "most won", "by"),
			help:   "List the adventures, with par and your best, or search those that players have written."},
		{name: "play", lacks: a.Solo, group: adventuring, args: "NAME", run: w.adventures.play, offers: w.adventures.playable,
			help: "Start an adventure, or go on with it. A player's is named as AUTHOR/NAME. Those of a party who start together share one run." +
				either(a.Tonight, " 'play tonight' is a new house each night.", "") + either(a.Barn == nil, "",
				" 'play barn' is the barn's legend on its own: leaving it, or being trapped, ends your connection.")},
		{name: "build", lacks: a.Solo, whole: true, group: adventuring, args: "[NAME|new NAME|COMMAND]", run: w.builders.build, offers: w.builders.words,
			help: "Write an adventure of your own while you stand in it, and publish it. 'build help' lists how."},
		{name: "hint", group: adventuring, run: w.adventures.giveHint,
			help: "Learn which room matters next; ask again for the very command. The run then stays off the board."},
		{name: "restart", group: adventuring, run: w.adventures.restart,
			help: "Begin this adventure afresh."},
		{name: "leave", group: adventuring, run: w.commands.leave,
			help: "Go back to where you stood before this adventure. Your run is kept."},

		{name: "talk", kind: shows, group: company, args: "to locals|NAME", run: w.creatures.talk,
			offers: func(p *player) []string { return append(w.creatures.names(p), "to locals") },
			help:   "Hear what the locals, or someone here, has to say."},
		{name: "ask", group: company, args: "NAME about TOPIC", run: w.creatures.ask,
			offers: func(p *player) []string { return append(w.creatures.names(p), "about") },
			help:   "Ask someone who lives here about something."},
	}, w.companyVerbs(), w.traces.verbs(), w.journal.verbs(), w.errands.verbs(), w.shop.verbs(), []verb{
		{name: "souls", lacks: noSouls, kind: shows, group: lost, args: "[PAGE]", run: w.souls.list,
			help: "Page through every life that has been lost, newest first."},
		{name: "release", lacks: noSouls || a.Bank == nil, whole: true, group: lost, args: "NAME", run: w.souls.release, offers: w.souls.hauntNames,
			help: "At the bank, spend a lantern to lay a soul to rest. Its treasure goes to its owner's bank."},

		{name: "rest", lacks: a.Rest == nil, group: yourself, run: w.lives.rest,
			help: "Heal fully, where it is safe to."},
		{name: "hp", kind: shows, group: yourself, run: func(p *player, _ string) { w.lives.showHealth(p) },
			help: "See your health."},
		{name: "score", lacks: a.Solo, kind: shows, group: yourself, args: "[NAME]", run: w.standing.score, offers: w.commands.playerNames,
			help: "See how you stand, or how another player does."},
		{name: "top", lacks: a.Solo, kind: shows, group: yourself, args: "[ADVENTURE]", run: w.standing.top, offers: w.adventures.names,
			help: "See who leads, or who has won an adventure in the fewest moves."},
		{name: "set", kind: shows, group: yourself, args: "[SETTING VALUE]", run: w.accounts.set,
			offers: fixed("colour", "width", "screenreader", "scroll", "brief", "chat", "on", "off", "auto"),
			help:   "See or change colour, width, screen-reader mode, the length of the barn's scroll, brief mode and chat."},
		{name: "brief", kind: shows, group: yourself, args: "[on|off]", run: w.sight.brief, offers: fixed("on", "off"),
			help: "Leave out rooms' descriptions as you walk, or put them back."},
		{name: "again", aliases: []string{"!", "g"}, group: yourself, run: w.commands.again,
			help: "Repeat your last command." + either(a.Barn == nil, "", " In the barn, play again.")},
		{name: "alias", kind: shows, whole: true, group: yourself, args: "[WORD COMMANDS]", run: w.commands.alias, offers: aliasNames,
			help: "Make a word of your own stand for some commands, with ; between them, or list yours. What you type after the word takes the place of $*, or else follows."},
		{name: "unalias", kind: shows, group: yourself, args: "WORD", run: w.commands.unalias, offers: aliasNames,
			help: "Forget an alias."},
		{name: "password", lacks: a.Solo, kind: shows, group: yourself, run: w.accounts.password,
			help: "Set or change your password, to log in without an SSH key."},
		{name: "keys", lacks: a.Solo, kind: shows, whole: true, group: yourself, args: "[add [KEY]|remove NUMBER]", run: w.accounts.keys,
			offers: fixed("add", "remove"),
			help:   "List, add or remove the SSH keys that may play you. KEY is the line in a .pub file."},
		{name: "goal", kind: shows, group: yourself, run: w.commands.goal,
			help: "Hear what there is to do, in the world or in this adventure."},
		{name: "explain", unlisted: true, kind: shows, group: yourself, args: "THING", run: w.commands.explain,
			help: "Hear of a thing, a player or a topic."},
		{name: "help", aliases: []string{"?"}, kind: shows, group: yourself, args: "[COMMAND|TOPIC]", run: w.commands.help, offers: w.commands.helpNames,
			help: "List the commands and topics, or explain one."},
		{name: "quit", aliases: []string{"exit"}, kind: shows, group: yourself, run: w.logins.quit,
			help: "Leave the game. You come back where you stood."},
	})
}

func isDeadly(a *atlas.Adventure) bool { return a.Deadly }

func (m *moves) walkVerb(d atlas.Direction, unlisted bool) verb {
	name := d.String()
	return verb{
		name: name, aliases: []string{d.Short()}, unlisted: unlisted, group: moving, help: "Walk " + name + ".",
		run: func(p *player, _ string) { m.walk(p, d) },
	}
}

func isSocial(v *verb) bool { return v != nil && v.kind == talks && !v.whole }

func isAloud(v *verb) bool { return isSocial(v) || v != nil && v.name == "say" }

func fixed(words ...string) func(*player) []string {
	return func(*player) []string { return words }
}
