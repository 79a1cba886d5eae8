package world

import (
	"fmt"
	"strconv"

	"barnmud/world/msg"
)

// Board is one of the leader boards. Its value is part of the store's format.
type Board string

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

// Title is the board's heading.
func (b Board) Title() string {
	return map[Board]string{
		BoardWins: "Wins over the Ghost (one a day counts)", BoardBank: "Bank worth", BoardReleased: "Souls released",
	}[b]
}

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

func (w *World) score(p *player, _ string) {
	w.say(p, msg.Text(msg.Title, p.Name))
	for _, board := range Boards {
		w.say(p, line(span(msg.Faint, "  "+board.Title()+": "), plain(strconv.Itoa(p.Score(board)))))
	}
	w.say(p, line(span(msg.Faint, "  Worth of what you carry: "), plain(strconv.Itoa(w.worthOf(p.Treasure)))))
	w.showLantern(p)
	w.showHealth(p)
}

func (w *World) top(p *player, _ string) {
	readFor(w, p, Archive.Rankings, func(rankings []Ranking) {
		for _, ranking := range rankings {
			w.say(p, msg.Text(msg.Title, ranking.Board.Title()))
			if len(ranking.Places) == 0 {
				w.say(p, aside("  Nobody yet."))
			}
			for i, placing := range ranking.Places {
				w.say(p, line(plain(fmt.Sprintf("%3d. ", i+1)), span(msg.Name, placing.Name), plain(": "+strconv.Itoa(placing.Score))))
			}
		}
	})
}
