package store

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"barnmud/world"
)

// boardKey sorts a board by score, and a tie by who came first, when it is read
// backward.
func boardKey(board world.Board, c *world.Character) []byte {
	return fmt.Appendf(nil, "%s:%019d:%s", board, c.Score(board), idKey(highestID-c.ID))
}

// Rankings returns the top of every board. It reads only indexes.
func (v View) Rankings() ([]world.Ranking, error) {
	rankings := make([]world.Ranking, len(world.Boards))
	for i, board := range world.Boards {
		ranking, prefix := &rankings[i], string(board)+":"
		ranking.Board = board
		for key, id := range backward(v.bucket(boards), []byte(board+";")) {
			if len(ranking.Places) == world.BoardLength || string(key[:min(len(key), len(prefix))]) != prefix {
				break
			}
			digits, _, _ := strings.Cut(string(key[len(prefix):]), ":")
			score, _ := strconv.Atoi(digits) // check reports a key that is not a boardKey
			ranking.Places = append(ranking.Places, world.Placing{Name: cmp.Or(v.playerName(id).shown(), world.HiddenName), Score: score})
		}
	}
	return rankings, nil
}
