package store

import (
	"fmt"
	"time"

	"barnmud/world/record"
)

// noAdventure files the wins that are in no result: see record.Character.EarlyWins.
const noAdventure = ""

func winnersPrefix(adventure string) string { return "won/" + adventure + ":" }

// winnerEntry sorts an adventure's winners by their latest win.
func winnerEntry(id record.PlayerID, r record.Result) IndexEntry {
	key := fmt.Appendf(nil, "%s%019d:%s:%d:%d", winnersPrefix(r.Adventure), max(0, r.Latest.UnixMilli()), idKey(id), r.Wins, r.Moves)
	return IndexEntry{boards, key, idKey(id)}
}

// Winners returns up to count of an adventure's winners, the latest first. It reads
// only indexes.
func (v View) Winners(adventure string, count int) (winners []record.Winner, _ error) {
	prefix := winnersPrefix(adventure)
	for key, id := range v.highestFirst(boards, prefix) {
		if len(winners) >= count {
			break
		}
		var w record.Winner
		var latest int64
		if _, err := fmt.Sscanf(string(key[len(prefix):]), "%d:%d:%d:%d", &latest, &w.Player, &w.Wins, &w.Moves); err != nil {
			return nil, badRecord(boards, key, err)
		}
		w.Name, w.Latest = v.boardName(id), time.UnixMilli(latest).UTC()
		winners = append(winners, w)
	}
	return winners, nil
}

// EarlyWinners is Winners for those whose wins of a lantern are in no result.
func (v View) EarlyWinners(count int) ([]record.Winner, error) { return v.Winners(noAdventure, count) }
