// Package atlas is the model of a world: its rooms, adventures, treasures and art.
// An Atlas never changes once it is made, so any goroutine may read it.
package atlas

// Atlas is a whole world that has passed its checks. A part that the world does not
// have is nil or empty.
type Atlas struct {
	Name string
	// Solo is true for a world that is one adventure alone, with no areas.
	Solo bool
	// Rooms are those of the areas, in the order of their files, and Story has their
	// items and flags.
	Rooms []*Room
	Story *Story
	// Adventures are sorted by name. LeftOut says why any is missing or out of date.
	Adventures []*Adventure
	LeftOut    []string

	// Starts are where a life may begin. Refuge is where a player goes whose room has gone.
	Starts []*Room
	Refuge *Room
	// Rest is where players heal, and Bank where they bank treasure and release souls.
	Rest, Bank *Room
	Barn       *Barn
	// Hazards are the rooms that a day's hazards and finds may fall on.
	Hazards []*Room
	// Destinations are the names that travel knows.
	Destinations []Destination
	Treasures    []Treasure
	// Noticeboard is the room with a thing that shows notices.
	Noticeboard *Room
	Socials     []Social
	Topics      []Topic
	Shop        *Shop
	Errands     *Errands
	// Tonight is true if a new house stands each night.
	Tonight bool

	// Opening and Inscription are shown to every connection. The verse can also be
	// read in Inscribed.
	Opening     *Picture
	Inscription []string
	Inscribed   *Room
	Words       Words

	index index
}

// Barn is the room in which the barn's game is played.
type Barn struct {
	Room *Room
	// Out is its one exit.
	Out                   *Exit
	Empty, Hoard, Trapped *Picture
}

// Destination is a room, and the word that travel knows it by.
type Destination struct {
	Name string
	Room *Room
}

// Treasure is one kind of treasure.
type Treasure struct {
	Name  string
	Worth int
	// Description and Actions are empty but for an adventure's own prize.
	Description Text
	Actions     []PrizeAction
}

// PrizeAction is what is said to one who carries a prize, and types one of some phrases.
type PrizeAction struct {
	Do  []string
	Say Text
}

// Picture is a piece of art, with words for those who cannot see it.
type Picture struct {
	Rows  []string
	Words string
}

// Topic is something other than a command that help explains. Backticks in its text
// mark a command.
type Topic struct {
	// Names are the words that it answers to. The first is the one that is listed.
	Names []string
	Text  Text
}

// Words are sentences of the game that name a world's own places. The game has a
// plain one for any that is empty. Backticks mark a command.
type Words struct {
	// Opening introduces the inscription, and Unwritten is said where it cannot be read.
	Opening   string `key:"opening"`
	Unwritten string `key:"no inscription"`
	// Welcome follows a new character's greeting, Lesson starts each life, and Help
	// heads the list of commands.
	Welcome string `key:"welcome"`
	Lesson  string `key:"lesson"`
	Help    string `key:"help"`
	// NoLocals answers talk where there is nobody to talk to.
	NoLocals string `key:"no locals"`
	// Each "No" is said in the wrong room, each "Seen" follows the player's name for
	// onlookers, and each "Hint" is given once.
	Rest      string `key:"rest"`
	RestSeen  string `key:"rest seen"`
	NoRest    string `key:"no rest"`
	WoundHint string `key:"wound hint"`

	BankSeen     string `key:"bank seen"`
	NoBank       string `key:"no bank"`
	TreasureHint string `key:"treasure hint"`

	NoRelease      string `key:"no release"`
	NoLantern      string `key:"no lantern"`
	LanternWon     string `key:"lantern won"`
	LanternCarried string `key:"lantern carried"`
	Lantern        string `key:"lantern"`
	SoulHint       string `key:"soul hint"`
	// BarnFarewell ends "play barn" for one who leaves.
	BarnFarewell string `key:"barn farewell"`
}
