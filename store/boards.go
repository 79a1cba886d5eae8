package store

import (
	"cmp"
	"fmt"
	"slices"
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
		for key, id := range v.highestFirst(boards, prefix) {
			if len(ranking.Places) == record.BoardLength {
				break
			}
			ranking.Places = append(ranking.Places, v.placing(key[len(prefix):], id))
		}
	}
	return rankings, nil
}

// resultEntries lists what a character's results put in the indexes, but for those that
// are among unchanged. An adventure's board is sorted by moves, and a tie by who was first.
func resultEntries(c *record.Character, unchanged ...record.Result) (entries []IndexEntry) {
	for _, r := range c.Results {
		if slices.Contains(unchanged, r) {
			continue
		}
		if r.Moves > 0 {
			key := fmt.Appendf(nil, "%s%010d:%019d:%s", movesPrefix(r.Adventure), r.Moves, r.At.UnixMilli(), idKey(c.ID))
			entries = append(entries, IndexEntry{boards, key, idKey(c.ID)})
		}
		if r.Wins > 0 {
			entries = append(entries, winnerEntry(c.ID, r))
		}
	}
	return entries
}

func movesPrefix(adventure string) string { return "moves/" + adventure + ":" }

// FewestMoves returns the top of an adventure's board. It reads only indexes.
func (v View) FewestMoves(adventure string) (places []record.Placing, _ error) {
	prefix := movesPrefix(adventure)
	for key, id := range v.startingWith(boards, prefix) {
		if len(places) == record.BoardLength {
			break
		}
		places = append(places, v.placing(key[len(prefix):], id))
	}
	return places, nil
}

// placing reads an entry whose key, past its board's name, starts with the score.
func (v View) placing(key, id []byte) record.Placing {
	digits, _, _ := strings.Cut(string(key), ":")
	score, _ := strconv.Atoi(digits) // check reports a key that is not a board's
	return record.Placing{Name: v.boardName(id), Score: score}
}

// boardName has a stand-in for a name that is hidden or deleted.
func (v View) boardName(id []byte) string {
	_, shown := v.playerName(id)
	return cmp.Or(shown, record.HiddenName)
}
