package record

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

// Doomed reports whether a 6 is rolled and has yet to take the life.
func (p Pending) Doomed() bool { return p.Stage == StageRolled && p.Roll == TrapRoll }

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

// Floor is the treasure that lies in a room.
type Floor struct {
	Room     RoomID `json:"room"`
	Treasure Piles  `json:"treasure"`
}

// The barn's die, and its faces that are not an empty barn.
const (
	DieFaces     = 6
	TreasureRoll = 5
	TrapRoll     = 6
)
