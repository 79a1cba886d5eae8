package edit

import (
	"errors"
	"slices"
	"strings"

	"barnmud/world/limit"
)

// Result is what a building command has done.
type Result struct {
	// Text is the whole file, and is the old one if the command only shows something.
	Text string
	// Said is for the author. It has the author's own words in it, and so is no markup.
	Said string
	// Room is the index, in the new file, of the room to stand in.
	Room int
}

// CommandHelp describes a building command.
type CommandHelp struct {
	Name, Args, Help string
	// Bare is true if it may be typed without "build" while building. An author needs the
	// others for playing the draft.
	Bare bool
	// Example is what may follow the name.
	Example string
}

type command struct {
	CommandHelp
	aliases []string
	run     func(b *builder, args string) error
}

var commands = []command{
	{CommandHelp{"dig", "DIRECTION [TITLE] [one way]", "Makes a room that way, with a way back, and takes you there.", true, "north Kitchen"}, nil, (*builder).dig},
	{CommandHelp{"link", "DIRECTION ROOM [one way]", "Makes a way to a room that is already there.", true, "up Kitchen"}, []string{"join", "connect"}, (*builder).join},
	{CommandHelp{"title", "TITLE", "Renames this room.", true, "Great Hall"}, nil, (*builder).title},
	{CommandHelp{"describe", "[NAME:] TEXT", "Describes this room, or something in it. With + before the text, it adds a paragraph.", true, "Pots bubble on the stove."}, []string{"desc", "description"}, (*builder).describe},
	{CommandHelp{"item", "NAME[: DESCRIPTION]", "Puts something here for players to carry, or brings it from another room.", true, "Key: It is small and rusty."}, []string{"items"}, (*builder).item},
	{CommandHelp{"thing", "NAME[, NAME]: DESCRIPTION", "Adds something to look at.", true, "stove, oven: It is still warm."}, []string{"things", "scenery"}, (*builder).thing},
	{CommandHelp{"creature", "NAME[: WHAT IT SAYS]", "Adds someone to talk to.", true, "Cook: Ask me about the soup."}, []string{"creatures", "person", "npc"}, (*builder).creature},
	{CommandHelp{"topic", "[CREATURE about] WORDS: ANSWER [/ PART]...", "Gives a creature here an answer.", true, "Cook about soup: Have some. / give Soup"}, []string{"topics"}, (*builder).topic},
	{CommandHelp{"lock", "DIRECTION with ITEM[: REFUSAL]", "Lets only those who carry the item go that way.", true, "south with Key: The door is locked."}, nil, (*builder).lock},
	{CommandHelp{"door", "DIRECTION NAME", "Names the door that way.", true, "south iron gate"}, nil, (*builder).door},
	{CommandHelp{"hide", "DIRECTION", "Keeps a locked way out of sight until it can be passed.", true, "south"}, nil, (*builder).hide},
	{CommandHelp{"unlock", "DIRECTION", "Opens that way to everyone again.", false, "south"}, []string{"unhide"}, (*builder).unlock},
	{CommandHelp{"action", "WORDS[, WORDS]: TEXT [/ PART]...", "Answers a player who types those words here.", true, "open oven: A pie! / needs Key / give Pie / else It is locked."}, []string{"actions"}, (*builder).action},
	{CommandHelp{"villain", "NAME [/ PART]...", "Puts the villain here. Whoever comes with every item wins, and anyone else loses.", true, "Troll / win It runs away. / lose It eats you."}, []string{"boss"}, (*builder).villain},
	{CommandHelp{"goal", "ITEM[, ITEM]|all|here[: TEXT]", "Has players win as soon as they hold those items, or come to this room.", true, "Pie: You have found supper."}, nil, (*builder).goal},
	{CommandHelp{"name", "TITLE", "Gives the adventure its title.", true, "The Lost Pie"}, nil, (*builder).name},
	{CommandHelp{"intro", "TEXT", "Sets what players read first. With + before the text, it adds a paragraph.", true, "You wake up hungry."}, []string{"introduction"}, (*builder).intro},
	{CommandHelp{"start", "[ROOM]", "Has players start here, or in that room.", true, "Great Hall"}, nil, (*builder).start},
	{CommandHelp{"rename", "NAME to NAME", "Renames an item, a thing, a creature or a room, wherever it is used.", true, "Key to Rusty Key"}, nil, (*builder).rename},
	{CommandHelp{"remove", "NAME|DIRECTION|room|villain|goal", "Takes something away, and out of every lock and rule.", false, "stove"}, []string{"erase", "destroy"}, (*builder).remove},
	{CommandHelp{"goto", "ROOM", "Takes you to a room, by its title or its number.", true, "Great Hall"}, nil, (*builder).goTo},
	{CommandHelp{"rooms", "", "Lists the rooms.", true, ""}, nil, (*builder).listRooms},
	{CommandHelp{"show", "", "Shows this room as the file has it.", true, ""}, nil, (*builder).show},
}

// Commands describes each building command.
var Commands = func() (help []CommandHelp) {
	for _, c := range commands {
		help = append(help, c.CommandHelp)
	}
	return help
}()

// errUsage stands for the usage of the command in hand.
const errUsage Refusal = "usage"

// builder is a file, and an author who stands in it.
type builder struct {
	file *file
	// seen is the file before the command, and here the room in which that was typed.
	seen Outline
	here Room
	at   int
	// said is the command's answer, and notes follow it.
	said  string
	notes []string
	// known has the items and flags as they now are, and named counts those that the command has named.
	known *glossary
	named int
}

// Command carries out what was typed after "build", by an author in the room with an index.
func Command(text string, room int, typed string) (Result, error) {
	word, args := firstWord(fold(typed))
	i := slices.IndexFunc(commands, func(c command) bool { return c.Name == word || slices.Contains(c.aliases, word) })
	if i < 0 {
		return Result{}, ErrUnknown
	}
	f, err := parseFile(text)
	switch {
	case err != nil:
		return Result{}, err
	case len(f.rooms()) > limit.WorkRooms:
		return Result{}, errTooManyRooms
	case room < 0 || room >= len(f.rooms()):
		return Result{}, errNoRoom
	}
	b, c := &builder{file: f, seen: f.outline(), known: f.glossary(), at: room}, commands[i]
	b.here = b.seen.Rooms[room]
	if err := c.run(b, args); errors.Is(err, errUsage) {
		return Result{}, Refusal("Type it as 'build " + c.Name + " " + c.Args + "'. For example: build " + c.Name + " " + c.Example)
	} else if err != nil {
		return Result{}, err
	}
	if text, err = f.write(); err != nil {
		return Result{}, err
	}
	return Result{Text: text, Said: strings.Join(append([]string{b.said}, b.notes...), "\n"), Room: b.at}, nil
}

// do makes a change, and says so.
func (b *builder) do(said string, op Op) error {
	b.said = said
	return b.file.apply(op)
}
