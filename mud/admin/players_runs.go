package admin

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"barnmud/world/record"
)

// runRow is an unfinished run.
type runRow struct {
	Adventure string `json:"adventure"`
	// Room is a title. It is empty for a run that was left at its start.
	Room    string   `json:"room,omitempty"`
	Playing bool     `json:"playing"`
	Moves   int      `json:"moves"`
	Items   []string `json:"items"`
	Flags   []string `json:"flags"`
	Helped  bool     `json:"helped"`
}

func (e *env) runRows(c *record.Character) []runRow {
	rows := []runRow{}
	for i, run := range c.Runs {
		row := runRow{
			Adventure: e.adventureName(run.Adventure), Room: e.title(run.Room), Moves: run.Moves, Helped: run.Helped,
			Items: append([]string{}, run.Items...), Flags: append([]string{}, run.Flags...),
		}
		if i == len(c.Runs)-1 {
			row.Moves = c.Moves
		}
		if room := e.atlas().Room(c.Room); room != nil && room.Adventure != nil && room.Adventure.Name == run.Adventure {
			row.Room, row.Playing = room.Title, true
		} else if strings.HasPrefix(string(c.Room), run.Adventure+"/") {
			row.Room, row.Playing = e.title(c.Room), true
		}
		rows = append(rows, row)
	}
	return rows
}

func (r runRow) String() string {
	parts := []string{
		r.Adventure + ": " + moves(r.Moves),
		either(r.Room != "", either(r.Playing, "now in ", "left in ")+r.Room, ""),
		either(len(r.Items) > 0, "holds "+strings.Join(r.Items, ", "), ""),
		either(len(r.Flags) > 0, "flags "+strings.Join(r.Flags, ", "), ""),
		either(r.Helped, "had help", ""),
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

// resultRow is a player's best win in one adventure. Moves is 0 if every win had help.
type resultRow struct {
	Adventure string    `json:"adventure"`
	Moves     int       `json:"moves"`
	At        time.Time `json:"at,omitzero"`
}

func (e *env) resultRows(c *record.Character) []resultRow {
	rows := []resultRow{}
	for _, result := range c.Results {
		rows = append(rows, resultRow{e.adventureName(result.Adventure), result.Moves, result.At})
	}
	return rows
}

func (r resultRow) String() string {
	return r.Adventure + ": " + either(r.Moves > 0, moves(r.Moves)+", "+when(r.At), "won with help")
}

func moves(count int) string { return fmt.Sprint(count, either(count == 1, " move", " moves")) }
