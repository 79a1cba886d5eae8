package store

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"barnmud/world/record"
)

// boardKey sorts a board by score, and a tie by who came first, when it is read
// backward.
func boardKey(board record.Board, c *record.Character) []byte {
	return fmt.Appendf(nil, "%s:%019d:%s", board, c.Score(board), idKey(highestID-c.ID))
}

// Rankings returns the top of every board. It reads only indexes.
func (v View) Rankings() ([]record.Ranking, error) {
	rankings := make([]record.Ranking, len(record.Boards))
	for i, board := range record.Boards {
		ranking, prefix := &rankings[i], string(board)+":"
		ranking.Board = board
		for key, id := range backward(v.Bucket(boards), []byte(board+";")) {
			if len(ranking.Places) == record.BoardLength || string(key[:min(len(key), len(prefix))]) != prefix {
				break
			}
			digits, _, _ := strings.Cut(string(key[len(prefix):]), ":")
			score, _ := strconv.Atoi(digits) // check reports a key that is not a boardKey
			_, shown := v.playerName(id)
			ranking.Places = append(ranking.Places, record.Placing{Name: cmp.Or(shown, record.HiddenName), Score: score})
		}
	}
	return rankings, nil
}
