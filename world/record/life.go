package record

// MaxHealth is the health that a life starts with.
const MaxHealth = 3

// Life is what a death takes.
type Life struct {
	// Room is stored apart from the rest, as it changes far more often.
	Room RoomID `json:"-"`
	// Moves counts those of the last run. It is stored with the Room, as a walk is one.
	Moves  int      `json:"-"`
	Health int      `json:"health"`
	Items  []string `json:"items,omitempty"`
	// Gone are the items that a rule has taken away.
	Gone     []string `json:"gone,omitempty"`
	Treasure Piles    `json:"treasure,omitempty"`
	Pending  Pending  `json:"ordeal,omitzero"`
}

// Stage is how far a player is through the barn, or through dying.
type Stage string

// The stages. A player in the barn at StageNone is at its door.
const (
	StageNone      Stage = ""
	StageRolled    Stage = "rolled"
	StageRecall    Stage = "recall"
	StageAgain     Stage = "again"
	StageLastWords Stage = "last-words"
)

// Pending is the open business that a player comes back to after hanging up.
type Pending struct {
	Stage Stage `json:"stage,omitempty"`
	Roll  int   `json:"roll,omitempty"`
	// Shown are the treasures of the scroll that are not yet recalled.
	Shown []string `json:"shown,omitempty"`
	// Guessed are the guesses so far, as spell.Bare leaves them.
	Guessed []string `json:"guessed,omitempty"`
	// Soul is the one that waits for its last words.
	Soul SoulID `json:"soul,omitempty"`
}

// Doomed reports whether a 6 is rolled and has yet to take the life.
func (p Pending) Doomed() bool { return p.Stage == StageRolled && p.Roll == TrapRoll }

// The barn's die, and its faces that are not an empty barn.
const (
	DieFaces     = 6
	TreasureRoll = 5
	TrapRoll     = 6
)
