package store

import (
	"errors"
	"fmt"

	"barnmud/world"
)

// boardKey sorts a board by score, and a tie by who came first, when it is read
// backward.
func boardKey(board world.Board, c *world.Character) []byte {
	return fmt.Appendf(nil, "%s:%019d:%s", board, c.Score(board), idKey(highestID-c.ID))
}

// rank moves a character's entries on the boards. Either record may be nil.
func (w writer) rank(old, now *world.Character) (err error) {
	for _, board := range world.Boards {
		if old != nil && now != nil && old.Score(board) == now.Score(board) {
			continue
		}
		if old != nil && old.Score(board) > 0 {
			err = errors.Join(err, w.bucket(boards).Delete(boardKey(board, old)))
		}
		if now != nil && now.Score(board) > 0 {
			err = errors.Join(err, w.bucket(boards).Put(boardKey(board, now), idKey(now.ID)))
		}
	}
	return err
}

// Rankings returns the top of every board.
func (v View) Rankings() ([]world.Ranking, error) {
	rankings := make([]world.Ranking, len(world.Boards))
	for i, board := range world.Boards {
		ranking, prefix := &rankings[i], string(board)+":"
		ranking.Board = board
		for key, id := range backward(v.bucket(boards), []byte(board+";")) {
			if len(ranking.Places) == world.BoardLength || string(key[:min(len(key), len(prefix))]) != prefix {
				break
			}
			c, err := v.indexedCharacter(id)
			if err != nil {
				return nil, err
			}
			ranking.Places = append(ranking.Places, world.Placing{Name: c.Name, Score: c.Score(board)})
		}
	}
	return rankings, nil
}
