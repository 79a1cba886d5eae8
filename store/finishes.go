package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"barnmud/world/record"
)

// lostMoves sorts a lost run after every win.
const lostMoves = highestID

func firstRunsPrefix(adventure string) string { return "first/" + adventure + ":" }

func partiesPrefix(adventure string) string { return "party/" + adventure + ":" }

const streaksPrefix = "streak/"

// finishEntries lists what a character's nights and shared wins put in the boards. Each
// member of a party has an entry, which differs from the others' only in its last id.
func finishEntries(c *record.Character) (entries []IndexEntry) {
	id := idKey(c.ID)
	for _, f := range slices.Concat(c.Nights, c.PartyBests) {
		prefix, moves := firstRunsPrefix(f.Adventure), int64(f.Moves)
		var with []byte
		for _, member := range f.With {
			prefix, with = partiesPrefix(f.Adventure), append(with, idKey(member)...)
		}
		if f.Lost {
			moves = lostMoves
		}
		if !f.Helped {
			entries = append(entries, IndexEntry{boards, fmt.Appendf(nil, "%s%010d:%019d:%s:%s", prefix, moves, f.At.UnixMilli(), with, id), id})
		}
	}
	if c.Streak.Longest > 0 {
		entries = append(entries, IndexEntry{boards, fmt.Appendf(nil, "%s%010d:%s", streaksPrefix, c.Streak.Longest, idKey(highestID-c.ID)), id})
	}
	return entries
}

func sameFinishes(a, b *record.Character) bool {
	return a.Streak == b.Streak && slices.EqualFunc(a.Nights, b.Nights, record.Finish.Equal) && slices.EqualFunc(a.PartyBests, b.PartyBests, record.Finish.Equal)
}

// Finishes returns the top of an adventure's boards of first runs and of parties. It
// reads only indexes.
func (v View) Finishes(adventure string) (record.Finishes, error) {
	return record.Finishes{FirstRuns: v.finishes(firstRunsPrefix(adventure)), Parties: v.finishes(partiesPrefix(adventure))}, nil
}

func (v View) finishes(prefix string) (places []record.Placing) {
	var previous string
	for key, id := range v.startingWith(boards, prefix) {
		rest := key[len(prefix):]
		fields := strings.Split(string(rest), ":")
		if len(fields) != 4 || len(places) == record.BoardLength {
			break
		}
		run, with := strings.Join(fields[:3], ":"), fields[2]
		if with != "" && run == previous {
			continue
		}
		placing := v.placing(rest, id)
		if previous = run; int64(placing.Score) == lostMoves {
			placing.Score = 0
		}
		var names []string
		for member := range slices.Chunk([]byte(with), idDigits) {
			names = append(names, v.boardName(member))
		}
		placing.Name = cmp.Or(strings.Join(names, ", "), placing.Name)
		places = append(places, placing)
	}
	return places
}

// Streaks returns the top of the board of longest streaks. It reads only indexes.
func (v View) Streaks() (places []record.Placing, _ error) {
	for key, id := range v.highestFirst(boards, streaksPrefix) {
		if len(places) == record.BoardLength {
			break
		}
		places = append(places, v.placing(key[len(streaksPrefix):], id))
	}
	return places, nil
}
