package record

// Standing is what a player has won for good.
type Standing struct {
	Bank      Piles `json:"bank,omitempty"`
	BankWorth int   `json:"bank_worth,omitempty"`
	Lantern   bool  `json:"lantern,omitempty"`
	Released  int   `json:"released,omitempty"`
	Wins      int   `json:"wins,omitempty"`
	// WinDays counts the days with a win, as a run can be pasted.
	WinDays int   `json:"win_days,omitempty"`
	LastWin Day   `json:"last_win,omitempty"`
	Found   Finds `json:"found,omitzero"`
}

// Board is one of the leader boards. Its value is part of the store's format.
type Board string

// Title is the board's heading.
func (b Board) Title() string {
	return map[Board]string{
		BoardWins: "Wins over the Ghost (one a day counts)", BoardBank: "Bank worth", BoardReleased: "Souls released",
	}[b]
}

// The boards.
const (
	BoardWins     Board = "wins"
	BoardBank     Board = "bank"
	BoardReleased Board = "released"
)

// Boards lists every board.
var Boards = []Board{BoardWins, BoardBank, BoardReleased}

// BoardLength is how many places a board shows.
const BoardLength = 10

// Score is a character's figure on a board.
func (c *Character) Score(b Board) int {
	switch b {
	case BoardWins:
		return c.WinDays
	case BoardBank:
		return c.BankWorth
	default:
		return c.Released
	}
}

// Ranking is the top of one board, best first.
type Ranking struct {
	Board  Board
	Places []Placing
}

// HiddenName stands on the boards for a name that an admin has hidden. Nobody can
// have it, as it has a space.
const HiddenName = "Someone nameless"

// Placing is one player's entry in a Ranking.
type Placing struct {
	// Name is HiddenName for a player whose own is hidden.
	Name  string
	Score int
}

// Finds are the squares whose find a player has had on one day.
type Finds struct {
	Day   Day      `json:"day"`
	Rooms []RoomID `json:"rooms"`
}
