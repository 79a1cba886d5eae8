package msg

// Facts are for clients that draw gauges and maps. Their JSON is what those
// clients are sent, so a field once here stays.

// Vitals is a player's health.
type Vitals struct {
	small
	HP    int `json:"hp"`
	MaxHP int `json:"maxhp"`
}

// Room is the place just shown.
type Room struct {
	Number int    `json:"num"`
	Name   string `json:"name"`
	Area   string `json:"area"`
	Exits  Exits  `json:"exits"`
	// Coords is nil for a room that is on no map.
	Coords *Coords `json:"coords,omitempty"`
}

// Size implements Message.
func (r Room) Size() int { return 2*overhead + len(r.Name) + len(r.Area) }

// Exits holds the number of the room that lies each way, or 0.
type Exits struct {
	North int `json:"n,omitempty"`
	East  int `json:"e,omitempty"`
	South int `json:"s,omitempty"`
	West  int `json:"w,omitempty"`

	Northeast int `json:"ne,omitempty"`
	Southeast int `json:"se,omitempty"`
	Southwest int `json:"sw,omitempty"`
	Northwest int `json:"nw,omitempty"`
	Up        int `json:"u,omitempty"`
	Down      int `json:"d,omitempty"`
}

// Coords are as mappers draw them: X grows eastward, Y northward and Z upward.
type Coords struct {
	X int `json:"x"`
	Y int `json:"y"`
	Z int `json:"z"`
}

// Players are the others in the place: all, or a crowd's first few.
type Players struct {
	Names []string `json:"names"`
	More  int      `json:"more"`
}

// Size implements Message.
func (p Players) Size() int { return overhead * (1 + len(p.Names)) }

// Location is where a list of items is.
type Location string

// The locations.
const (
	Carried Location = "inv"
	Lying   Location = "room"
)

// Items lists what is carried, or what lies in the place.
type Items struct {
	Location Location `json:"location"`
	Items    []Stack  `json:"items"`
}

// Size implements Message.
func (i Items) Size() int { return overhead * (1 + len(i.Items)) }

// Stack is one or more things of a kind.
type Stack struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Barred follows a builder's own words for a way that is shut, which no mapper knows
// for a step that failed.
type Barred struct{ small }

// SignInResult answers a name and password that a client sent by itself.
type SignInResult struct {
	Success bool   `json:"success"`
	Message string `json:"message,omitempty"`
}

// Size implements Message.
func (r SignInResult) Size() int { return overhead + len(r.Message) }

// Channel repeats a line of talk, for clients that keep it in a window.
type Channel struct {
	Channel string `json:"channel"`
	Talker  string `json:"talker"`
	Text    string `json:"text"`
}

// Size implements Message.
func (c Channel) Size() int { return overhead + len(c.Text) }
