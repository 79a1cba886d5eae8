package edit

// Outline is what a file says, mistakes and all. No list in it is nil. A room is given by
// its index, or as Nowhere if it is left out or there is no such room.
type Outline struct {
	Title string `json:"title"`
	By    string `json:"by"`
	Intro string `json:"intro"`
	// Start is the first room, unless the file names another.
	Start int    `json:"start"`
	Rooms []Room `json:"rooms"`
	// Items are those that lie nowhere.
	Items   []Item   `json:"items"`
	Villain *Villain `json:"villain"`
	Goal    *Goal    `json:"goal"`
	// ItemNames and Flags are all that a condition may name, each once.
	ItemNames []string `json:"itemNames"`
	Flags     []string `json:"flags"`
}

// Lines are the first and the last line of a part, counted from 1.
type Lines struct {
	Line     int `json:"line"`
	LastLine int `json:"lastLine"`
}

// Square is a place on the map. X grows eastward, Y southward and Floor upward.
type Square struct {
	X     int `json:"x"`
	Y     int `json:"y"`
	Floor int `json:"floor"`
}

// Room is one of an Outline's rooms.
type Room struct {
	Lines
	Title       string `json:"title"`
	Description string `json:"description"`
	// At is where the game's map has it.
	At        Square     `json:"at"`
	Exits     []Exit     `json:"exits"`
	Items     []Item     `json:"items"`
	Things    []Thing    `json:"things"`
	Creatures []Creature `json:"creatures"`
	Actions   []Rule     `json:"actions"`
}

// Exit is a way out of a room.
type Exit struct {
	Lines
	// Way is a direction in full, such as "northeast".
	Way string `json:"way"`
	To  int    `json:"to"`
	// Target is the room's name as it is written.
	Target      string   `json:"target"`
	Door        string   `json:"door"`
	Needs       []string `json:"needs"`
	Unless      []string `json:"unless"`
	Else        string   `json:"else"`
	Hidden      bool     `json:"hidden"`
	Description string   `json:"description"`
}

// Item is something to carry.
type Item struct {
	Lines
	Name        string   `json:"name"`
	Names       []string `json:"names"`
	Description string   `json:"description"`
	Needs       []string `json:"needs"`
	Unless      []string `json:"unless"`
}

// Thing is scenery.
type Thing struct {
	Lines
	Names       []string `json:"names"`
	Description string   `json:"description"`
}

// Creature is someone to talk to.
type Creature struct {
	Lines
	Name        string   `json:"name"`
	Names       []string `json:"names"`
	Description string   `json:"description"`
	// Talk has a blank line between its paragraphs.
	Talk   string `json:"talk"`
	Topics []Rule `json:"topics"`
}

// Rule is an action or a topic.
type Rule struct {
	Lines
	Phrases []string `json:"phrases"`
	Needs   []string `json:"needs"`
	Unless  []string `json:"unless"`
	Say     string   `json:"say"`
	Take    []string `json:"take"`
	Give    []string `json:"give"`
	Set     []string `json:"set"`
	Clear   []string `json:"clear"`
	Move    int      `json:"move"`
	// Win and Lose are empty unless the rule ends the run, and "true" if it does so without words.
	Win  string `json:"win"`
	Lose string `json:"lose"`
	Else string `json:"else"`
}

// Villain ends the run in its room. With no Needs, it needs every item.
type Villain struct {
	Lines
	Name  string   `json:"name"`
	Room  int      `json:"room"`
	Needs []string `json:"needs"`
	Win   string   `json:"win"`
	Lose  string   `json:"lose"`
}

// Goal wins the run anywhere. With no Needs, it needs every item.
type Goal struct {
	Lines
	Needs []string `json:"needs"`
	Win   string   `json:"win"`
}
